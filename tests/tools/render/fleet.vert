// Dents one draw of many vehicles at once, in GLSL ES 3.00. It follows wreck.glsl, with
// WRECK_FLAT_WIDTH defined. A game would go on to apply each instance's pose and the camera.
uniform highp sampler2D crush_texture, paint_texture, shape_texture;
uniform vec4 to_texel[3];
uniform vec3 extent;

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 tangent;
// For each instance: its part's field_offset, and the vehicle's first node in the textures.
layout(location = 3) in ivec4 place;

out vec3 dented_position, dented_normal, dented_tangent, paint;

void main() {
    WreckGrid grid = WreckGrid(to_texel, extent, vec3(place.xyz), place.w);
    WreckVertex dented = wreck_deform(WreckVertex(position, normal, tangent),
                                      wreck_read_shapes(shape_texture, gl_VertexID),
                                      wreck_sample(crush_texture, grid, position), grid);
    dented_position = dented.position;
    dented_normal = dented.normal;
    dented_tangent = dented.tangent;
    paint = wreck_sample_paint(paint_texture, grid, position);
}
