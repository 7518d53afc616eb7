// Sparks and nitro as streaks along their paths, and fire as tongues. They are mixed and not
// added, which would turn them white against anything bright.
shader_type spatial;
render_mode unshaded, cull_disabled, depth_draw_never, skip_vertex_transform;

#include "particle.gdshaderinc"

const float STREAK_SECONDS = 0.025;

varying vec2 corner;
varying vec4 tint;
varying vec2 flame; // 1 for fire, and where it is in the noise

vec3 seen(mat4 data, mat4 view, Particle particle, float time) {
	vec3 place = flight(data, max(time, 0.0));
	if (particle.kind == SPARKS && place.y < particle.ground) {
		place.y = particle.ground + 0.25 * (particle.ground - place.y) * (1.0 - particle.spent);
	}
	return (view * vec4(place, 1.0)).xyz;
}

void vertex() {
	Particle particle = particle_of(MODEL_MATRIX);
	bool is_fire = particle.kind == FIRE;
	vec3 head = seen(MODEL_MATRIX, VIEW_MATRIX, particle, particle.age);
	vec3 tail = seen(MODEL_MATRIX, VIEW_MATRIX, particle, particle.age - STREAK_SECONDS);
	vec2 along = normalize(head.xy - tail.xy + vec2(0.0, 1e-6));
	float radius = 0.5 * particle.size * (is_fire ? 1.4 - particle.spent : 1.0);
	// Never under about a pixel, or it would flicker.
	float width = max(radius, 0.0015 * abs(head.z)) * sign(particle.size);

	corner = VERTEX.xy;
	flame = vec2(is_fire ? 1.0 : 0.0, 50.0 * particle.variety - 4.0 * particle.age);
	vec3 hue = COLOR.rgb / max(max(COLOR.r, COLOR.g), max(COLOR.b, 1e-3));
	float strength = (1.0 - particle.spent * particle.spent) * radius / max(width, 1e-6);
	tint = vec4(hue * mix(vec3(2.0), vec3(1.0, 0.35, 0.2), particle.spent),
			strength * (is_fire ? 0.75 * smoothstep(0.0, 0.15, particle.spent) : 1.0));
	vec2 reach = vec2(along.y, -along.x) * corner.x + along * corner.y * (is_fire ? 1.6 : 1.0);
	VERTEX = (corner.y > 0.0 ? head : tail) + vec3(reach * width, 0.0);
}

void fragment() {
	float core = max(1.0 - dot(corner, corner), 0.0);
	float tongue = smoothstep(0.15, 0.8, core * billow(corner * 1.5 + vec2(0.0, flame.y)) * 1.3);
	float density = mix(core, tongue, flame.x);
	// Hotter, and so paler, in the middle.
	ALBEDO = to_albedo(tint.rgb * mix(vec3(0.8, 0.5, 0.4), vec3(1.0, 1.3, 1.3), density * density));
	ALPHA = tint.a * min(1.5 * density, 1.0);
}
