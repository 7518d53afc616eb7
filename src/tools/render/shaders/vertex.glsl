// An instance's vertices, and its base colour.
#include "view.glsl"
VARYING vec3 world_position, world_normal;
VARYING vec4 world_tangent, uvs, vertex_color;

#if defined(DAMAGE) || defined(DENT)
#include "wreck.glsl"
#endif
#ifdef DAMAGE
VARYING vec3 rest_position, rest_normal;
VARYING vec4 weights;  // scratch, dirt, soot and crush
#endif

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 tangent;
layout(location = 3) in vec2 uv0;
layout(location = 4) in vec2 uv1;
layout(location = 5) in vec4 color;
uniform vec4 rotation;
uniform vec3 translation, scale;
invariant gl_Position;

vec3 rotate(vec3 v) { return v + 2.0 * cross(rotation.xyz, cross(rotation.xyz, v) + rotation.w * v); }

#if defined(DAMAGE) || defined(DENT)
uniform sampler3D crush_field, paint_field;
uniform vec4 to_texel[3];
uniform vec3 field_extent, field_offset;
#endif

#if defined(DENT)
layout(location = 6) in vec3 offsets[3];
layout(location = 9) in vec3 tangent_slopes[3];
layout(location = 12) in vec3 bitangent_slopes[3];
#elif defined(DAMAGE)
layout(location = 6) in vec3 pristine_position;
layout(location = 7) in vec3 pristine_normal;
layout(location = 8) in vec3 paint;
#endif

void place(vec3 p, vec3 n, vec3 t) {
    world_position = rotate(p * scale) + translation;
    world_normal = rotate(n / scale);
    world_tangent = vec4(rotate(t * scale), tangent.w);
}

void main() {
#if defined(DENT)
    WreckGrid grid = WreckGrid(to_texel, field_extent, field_offset);
    WreckSample crush = wreck_sample(crush_field, grid, position);
    WreckVertex dented = wreck_deform(WreckVertex(position, normal, tangent.xyz),
                                      WreckShapes(offsets, tangent_slopes, bitangent_slopes), crush, grid);
    place(dented.position, dented.normal, dented.tangent);
#ifdef DAMAGE
    rest_position = position;
    rest_normal = normal;
    weights.xyz = wreck_sample(paint_field, grid, position).value.rgb;
    weights.w = wreck_bent(crush, weights.x);
#endif
#else
    place(position, normal, tangent.xyz);
#ifdef DAMAGE
    WreckGrid grid = WreckGrid(to_texel, field_extent, field_offset);
    rest_position = pristine_position;
    rest_normal = pristine_normal;
    weights = vec4(paint, wreck_bent(wreck_sample(crush_field, grid, rest_position), paint.x));
#endif
#endif
    uvs = vec4(uv0, uv1);
    vertex_color = color;
    gl_Position = project(world_position);
}
#else
out vec4 result;
uniform vec4 base_color;
uniform sampler2D color_map;
// A map's transform. The first row ends in whether it is present, and the second in its UV set.
uniform vec4 color_uv[2];

vec2 map_place(vec4 rows[2]) {
    vec3 uv = vec3(rows[1].w == 0.0 ? uvs.xy : uvs.zw, 1);
    return vec2(dot(rows[0].xyz, uv), dot(rows[1].xyz, uv));
}

vec4 read_map(sampler2D map, vec4 rows[2]) {
    return mix(vec4(1), texture(map, map_place(rows)), rows[0].w);
}

vec3 facing_normal() {
    return normalize(world_normal + vec3(0, 1e-9, 0)) * (gl_FrontFacing ? 1.0 : -1.0);
}
#endif
