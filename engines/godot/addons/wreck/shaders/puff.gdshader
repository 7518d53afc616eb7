// Dust, spray, smoke, steam and exhaust, as lit billows that swell and thin.
shader_type spatial;
render_mode cull_disabled, depth_draw_never, skip_vertex_transform, diffuse_lambert_wrap,
		specular_disabled, shadows_disabled;

#include "particle.gdshaderinc"

varying vec2 corner;
varying vec2 pattern;
varying vec4 tint;
varying float clearance; // above the ground, in radii

void vertex() {
	Particle particle = particle_of(MODEL_MATRIX);
	bool is_water = particle.kind == WATER;
	vec3 place = flight(MODEL_MATRIX, particle.age);
	float radius = 0.5 * particle.size * (is_water ? 1.0 + particle.spent : 0.7 + 2.6 * sqrt(particle.spent));
	vec2 reach = turned(VERTEX.xy, 40.0 * particle.variety + (particle.variety - 0.5) * particle.age);
	corner = VERTEX.xy;
	pattern = VERTEX.xy * 1.3 + 30.0 * particle.variety + 0.4 * particle.age;
	tint = vec4(COLOR.rgb, COLOR.a * smoothstep(0.0, 0.08, particle.spent) * pow(1.0 - particle.spent, 1.5));
	clearance = is_water ? (place.y - particle.ground) / max(radius, 1e-6) : 1.0;
	VERTEX = (VIEW_MATRIX * vec4(place, 1.0)).xyz + vec3(reach * radius, 0.0);
	// Rounded, and leaning to the sky, which lights a cloud from most sides.
	NORMAL = normalize(vec3(0.5 * reach, 0.5) + VIEW_MATRIX[1].xyz);
}

void fragment() {
	float core = max(1.0 - dot(corner, corner), 0.0);
	float blotch = billow(pattern);
	ALBEDO = to_albedo(tint.rgb * (0.8 + 0.4 * blotch));
	ROUGHNESS = 1.0;
	ALPHA = tint.a * core * core * (0.35 + 0.9 * blotch) * clamp(clearance, 0.0, 1.0);
}
