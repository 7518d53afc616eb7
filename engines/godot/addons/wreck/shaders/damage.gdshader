// Chips, dirt, soot, cracks and bullet holes, as an overlay: it is clear where the user's own
// material is unharmed. CUSTOM0 and CUSTOM1 are the undamaged position and normal.
shader_type spatial;
render_mode cull_disabled, depth_draw_never;

#include "wreck.gdshaderinc"
#include "color.gdshaderinc"

uniform sampler2D damage_color : filter_linear_mipmap, repeat_enable;
uniform sampler2D damage_surface : filter_linear_mipmap, repeat_enable;
uniform sampler2D damage_creases : filter_linear_mipmap, repeat_enable;
uniform sampler2D paint_field : filter_linear, repeat_disable;
uniform vec3 field_extent;
uniform mat4 to_texels;
uniform float vehicle_length;
uniform float chips; // 1 for paintwork
uniform vec4 crack_area; // centre and radius
uniform int hole_count;
uniform vec4 holes[32]; // centre and radius, then axis and depth

varying vec3 rest_position;
varying vec3 rest_normal;
varying float dent_depth;

// The field's slices lie one below another.
vec3 paint_weights(vec3 place) {
	vec3 texel = clamp((to_texels * vec4(place, 1.0)).xyz, vec3(0.0), field_extent - 1.001);
	vec2 size = vec2(field_extent.x, field_extent.y * field_extent.z);
	vec2 uv = (texel.xy + vec2(0.5, 0.5 + floor(texel.z) * field_extent.y)) / size;
	return mix(textureLod(paint_field, uv, 0.0).rgb,
			textureLod(paint_field, uv + vec2(0.0, 1.0 / field_extent.z), 0.0).rgb, fract(texel.z));
}

// Lays an opaque colour over a share of the pixel.
WreckSurface lay_over(WreckSurface under, float share, vec3 color, float metallic, float roughness) {
	return WreckSurface(mix(under.color, color, share), mix(under.metallic, metallic, share),
			mix(under.roughness, roughness, share), under.coat * (1.0 - share), under.slope);
}

void vertex() {
	rest_position = CUSTOM0.xyz;
	rest_normal = CUSTOM1.xyz;
	dent_depth = distance(VERTEX, CUSTOM0.xyz) / vehicle_length;
}

void fragment() {
	vec3 weights = paint_weights(rest_position);
	vec3 place = rest_position * 3.0 / vehicle_length;
	vec2 uv = wreck_damage_uv(place, rest_normal);
	// Sharper than the hardware would choose: averaged heights would lose the finest scratches.
	vec2 uv_dx = 0.6 * wreck_damage_uv(dFdx(place), rest_normal);
	vec2 uv_dy = 0.6 * wreck_damage_uv(dFdy(place), rest_normal);
	vec4 steel = textureGrad(damage_color, uv, uv_dx, uv_dy);
	WreckDamage damage = WreckDamage(vec4(pow(steel.rgb, vec3(2.2)), steel.a),
			textureGrad(damage_surface, uv, uv_dx, uv_dy), textureGrad(damage_creases, uv, uv_dx, uv_dy),
			0.7, 0.45, 0.65, 0.5 * fwidth(steel.a));

	// Over black, the result is premultiplied, and `coat` is how much of the user's material shows.
	WreckSurface worn = WreckSurface(vec3(0.0), 0.0, 0.0, 1.0, vec2(0.0));
	float bent = min(4.0 * dent_depth, 1.0) * 0.3 * smoothstep(0.3, 0.9, weights.r);
	worn = wreck_chip_paint(worn, damage, weights.r * chips, bent * chips);
	worn = wreck_soil(worn, damage, weights.g, weights.b);

	float pixel = 0.5 * length(fwidth(rest_position));
	if (crack_area.w > 0.0) {
		WreckCrack web = wreck_crack(rest_position, normalize(rest_normal), crack_area.xyz,
				crack_area.w, pixel);
		worn = lay_over(worn, web.cover, vec3(0.62, 0.7, 0.7), 0.0, 0.6);
	}
	for (int i = 0; i < hole_count; i++) {
		vec2 hole = wreck_hole_cover(rest_position, holes[2 * i].xyz, holes[2 * i].w,
				holes[2 * i + 1].xyz, holes[2 * i + 1].w, pixel);
		worn = lay_over(worn, hole.y, vec3(0.45), 0.5 * chips, 0.5);
		worn = lay_over(worn, hole.x, vec3(0.0), 1.0, 1.0);
	}

	float cover = 1.0 - worn.coat;
	NORMAL = wreck_tilt_normal(NORMAL, worn.slope, dFdx(VERTEX), dFdy(VERTEX), uv_dx, uv_dy);
	if (cover < 0.004) {
		discard;
	}
	ALBEDO = to_albedo(min(worn.color / cover, vec3(1.0)));
	METALLIC = min(worn.metallic / cover, 1.0);
	ROUGHNESS = min(worn.roughness / cover, 1.0);
	ALPHA = cover;
}
