// What the docs' shader code takes as given.
uniform vec4 to_texel[3];
uniform vec3 extent, field_offset;
uniform sampler3D crush_texture;
in vec3 position, normal;
in vec4 tangent;
uniform vec3 offsets[3], tangent_slopes[3], bitangent_slopes[3];
