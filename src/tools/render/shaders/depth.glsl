// Depth, for shadows, and with NORMALS for the occlusion.
#include "vertex.glsl"
#ifndef VERTEX
uniform float alpha_cutoff;

void main() {
#ifdef CUTOUT
    if (base_color.a * vertex_color.a * read_map(color_map, color_uv).a < alpha_cutoff) discard;
#endif
#ifdef NORMALS
    result = vec4(facing_normal() * 0.5 + 0.5, 1);
#endif
}
#endif
