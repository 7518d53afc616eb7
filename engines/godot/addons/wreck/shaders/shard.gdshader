// Metal, glass and mud, which tumble until they land.
shader_type spatial;
render_mode cull_disabled, skip_vertex_transform;

#include "particle.gdshaderinc"

varying vec4 tint; // and how shiny it is

// By bisection, since the height has no inverse. It is the particle's age while it still flies.
float time_aloft(mat4 data, Particle particle) {
	if (flight(data, particle.age).y > particle.ground) {
		return particle.age;
	}
	vec2 range = vec2(0.0, min(particle.age, 8.0));
	for (int i = 0; i < 12; i++) {
		float middle = 0.5 * (range.x + range.y);
		range = flight(data, middle).y > particle.ground ? vec2(middle, range.y) : vec2(range.x, middle);
	}
	return range.x;
}

void vertex() {
	Particle particle = particle_of(MODEL_MATRIX);
	float aloft = time_aloft(MODEL_MATRIX, particle);
	vec3 place = flight(MODEL_MATRIX, aloft);
	float radius = 0.5 * particle.size * (1.0 - smoothstep(0.9, 1.0, particle.spent));
	place.y = max(place.y, particle.ground + 0.3 * radius);

	float tumble = aloft < particle.age ? 0.4 * particle.variety : aloft * mix(8.0, 30.0, particle.variety);
	vec2 heading = turned(vec2(1.0, 0.0), 50.0 * particle.variety);
	vec3 side = vec3(heading.x, 0.0, heading.y);
	vec3 ahead = cross(vec3(0.0, 1.0, 0.0), side) * cos(tumble) + vec3(0.0, sin(tumble), 0.0);
	vec2 corner = VERTEX.xy * (0.25 + 0.75 * fract(particle.variety * (VERTEX.xy * 13.0 + VERTEX.yx * 31.0 + 71.0)));
	tint = vec4(COLOR.rgb, particle.kind == MUD ? 0.0 : 1.0);
	VERTEX = (VIEW_MATRIX * vec4(place + (side * corner.x + ahead * corner.y) * radius, 1.0)).xyz;
	NORMAL = mat3(VIEW_MATRIX) * cross(side, ahead);
}

void fragment() {
	ALBEDO = to_albedo(tint.rgb);
	METALLIC = 0.4 * tint.a;
	ROUGHNESS = mix(0.9, 0.25, tint.a);
}
