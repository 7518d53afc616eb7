#include "render/field_textures.hpp"

#include "render/queries.hpp"

namespace wreck::render {
namespace {

Object make_volume(const wreck_field_info& info, GLint format) {
    Object texture = make_texture(GL_TEXTURE_3D, GL_NEAREST, GL_CLAMP_TO_EDGE);
    glTexImage3D(GL_TEXTURE_3D, 0, format, info.extent[0], info.extent[1], info.extent[2], 0,
                 GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    return texture;
}

}  // namespace

FieldTextures::FieldTextures(const wreck_asset* asset)
    : info(host::get<wreck_field_info>(wreck_asset_get_field, asset)),
      vehicle_length(bounds_of(asset).size().z),
      crush_texels(size_t{4} * info.extent[0] * info.extent[1] * info.extent[2]),
      paint_texels(crush_texels.size()),
      crush(make_volume(info, GL_RGBA16)),
      paint(make_volume(info, GL_RGBA8)) {}

size_t FieldTextures::update(const wreck_vehicle* vehicle) {
    std::array<wreck_box, 256> boxes{};
    auto target = host::get<wreck_field_target>(wreck_field_target_defaults);
    target.revision = revision;
    target.crush = crush_texels.data();
    target.crush_capacity = crush_texels.size() * sizeof(uint16_t);
    target.paint = paint_texels.data();
    target.paint_capacity = paint_texels.size();
    target.boxes = boxes.data();
    target.box_capacity = boxes.size();
    host::check(wreck_vehicle_write_field(vehicle, &target));
    revision = target.revision;

    size_t bytes = 0;
    glPixelStorei(GL_UNPACK_ROW_LENGTH, static_cast<GLint>(info.extent[0]));
    glPixelStorei(GL_UNPACK_IMAGE_HEIGHT, static_cast<GLint>(info.extent[1]));
    for (const wreck_box& box : std::span(boxes).first(target.box_count)) {
        const size_t first =
            4 * (box.first[0] +
                 info.extent[0] * (box.first[1] + size_t{info.extent[1]} * box.first[2]));
        const auto upload = [&](GLuint texture, GLenum type, const auto* texels) {
            glBindTexture(GL_TEXTURE_3D, texture);
            glTexSubImage3D(GL_TEXTURE_3D, 0, box.first[0], box.first[1], box.first[2],
                            box.count[0], box.count[1], box.count[2], GL_RGBA, type,
                            texels + first);
            bytes += 4 * sizeof *texels * box.count[0] * box.count[1] * box.count[2];
        };
        upload(crush, GL_UNSIGNED_SHORT, crush_texels.data());
        upload(paint, GL_UNSIGNED_BYTE, paint_texels.data());
    }
    glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
    glPixelStorei(GL_UNPACK_IMAGE_HEIGHT, 0);
    return bytes;
}

void FieldTextures::apply(const Program& program) const {
    program.bind("crush_field", crush, GL_TEXTURE_3D);
    program.bind("paint_field", paint, GL_TEXTURE_3D);
    glUniform4fv(program.find("to_texel"), 3, &info.to_texel[0][0]);
    program.set("field_extent",
                Vec3{static_cast<float>(info.extent[0]), static_cast<float>(info.extent[1]),
                     static_cast<float>(info.extent[2])});
    program.set("vehicle_length", vehicle_length);
}

}  // namespace wreck::render
