#include "overlay.hpp"

#include <wreck/mask.h>

#include <cstring>
#include <godot_cpp/classes/resource_loader.hpp>

namespace wreck_godot {
namespace {

constexpr int layer_side = 512;
constexpr const char* layer_names[]{"damage_color", "damage_surface", "damage_creases"};
constexpr uint8_t faintest_mark = 4;  // of 255

Ref<ImageTexture> layer_texture(uint32_t layer) {
    static std::array<std::vector<uint8_t>, 3> generated;  // slow to make, so it outlives scenes
    std::vector<uint8_t>& texels = generated[layer];
    if (texels.empty()) {
        texels.resize(size_t{4} * layer_side * layer_side);
        succeeded(wreck_generate_damage_texture(layer, layer_side, 1, texels.data(), texels.size()),
                  "make the damage textures");
    }
    const Ref<Image> image =
        Image::create_empty(layer_side, layer_side, false, Image::FORMAT_RGBA8);
    std::memcpy(image->ptrw(), texels.data(), texels.size());
    image->generate_mipmaps();
    return ImageTexture::create_from_image(image);
}

// From a rest position to texel coordinates.
Transform3D to_texels(const wreck_field_info& field, const wreck_part_state& state) {
    Transform3D result;
    for (int i = 0; i < 3; ++i) {
        const float* row = field.to_texel[i];
        result.basis[i] = {row[0], row[1], row[2]};
        result.origin[i] = row[3] + float(state.field_offset[i]);
    }
    return result;
}

}  // namespace

Ref<ShaderMaterial> material_with_shader(const String& name) {
    Ref<ShaderMaterial> material;
    material.instantiate();
    material->set_shader(
        ResourceLoader::get_singleton()->load("res://addons/wreck/shaders/" + name + ".gdshader"));
    return material;
}

struct Overlay::Shared {
    Ref<ShaderMaterial> first = material_with_shader("damage");  // keeps the shader loaded
    std::array<Ref<ImageTexture>, 3> layers{layer_texture(0), layer_texture(1), layer_texture(2)};
};

Overlay::Overlay(const Car& car)
    : car_(car),
      field_(fetch<wreck_field_info>(wreck_asset_get_field, car.model->asset.get())),
      target_(fetch<wreck_field_target>(wreck_field_target_defaults)),
      image_(Image::create_empty(int(field_.extent[0]), int(field_.extent[1] * field_.extent[2]),
                                 false, Image::FORMAT_RGBA8)),
      texture_(ImageTexture::create_from_image(image_)),
      is_marked_(car.parts.size()) {
    static std::weak_ptr<const Shared> in_use;
    shared_ = in_use.lock();
    if (!shared_) in_use = shared_ = std::make_shared<const Shared>();
}

bool Overlay::has_marks(uint32_t part) const {
    const AABB box = to_texels(field_, car_.parts[part]).xform(car_.model->bounds(part));
    const Vector3i size(int(field_.extent[0]), int(field_.extent[1]), int(field_.extent[2]));
    const Vector3i low = Vector3i(box.position.floor()).clamp({}, size);
    const Vector3i high = Vector3i(box.get_end().floor() + Vector3(2, 2, 2)).clamp(low, size);
    for (int z = low.z; z < high.z; ++z) {
        for (int y = low.y; y < high.y; ++y) {
            const uint8_t* row = target_.paint + ptrdiff_t{4} * size.x * (y + size.y * z);
            if (std::any_of(row + 4 * low.x, row + 4 * high.x,
                            [](uint8_t weight) { return weight >= faintest_mark; })) {
                return true;
            }
        }
    }
    return false;
}

bool Overlay::update() {
    target_.paint = image_->ptrw();
    target_.paint_capacity = size_t(image_->get_data_size());
    {
        const Stopwatch watch(profile.wreck);
        succeeded(wreck_vehicle_write_field(car_.handle(), &target_), "write the paint");
    }
    if (target_.texels_written == 0) return false;
    texture_->update(image_);
    bool has_changed = false;
    for (uint32_t part = 0; part < is_marked_.size(); ++part) {
        const uint8_t is_marked = has_marks(part) ? 1 : 0;
        has_changed |= std::exchange(is_marked_[part], is_marked) != is_marked;
    }
    return has_changed;
}

Ref<ShaderMaterial> Overlay::make_material(Finish finish) const {
    Ref<ShaderMaterial> material;
    material.instantiate();
    material->set_shader(shared_->first->get_shader());
    material->set_render_priority(finish == Finish::glass ? 1 : -1);
    for (size_t i = 0; i < shared_->layers.size(); ++i)
        material->set_shader_parameter(layer_names[i], shared_->layers[i]);
    material->set_shader_parameter("paint_field", texture_);
    material->set_shader_parameter(
        "field_extent",
        Vector3(float(field_.extent[0]), float(field_.extent[1]), float(field_.extent[2])));
    material->set_shader_parameter("vehicle_length", car_.model->length());
    material->set_shader_parameter("chips", finish == Finish::paint ? 1.0 : 0.0);
    return material;
}

bool Overlay::dress(const Piece& piece, Dressing& dressing) const {
    const wreck_part_state& state = car_.parts[piece.part];
    const bool is_cracked = piece.finish == Finish::glass && state.condition != WRECK_INTACT;
    std::array<wreck_hole, WRECK_MAX_HOLES> listed;
    uint32_t hole_count = 0;
    wreck_vehicle_read_holes(car_.handle(), piece.part, listed.data(), listed.size(),
                             sizeof(wreck_hole), &hole_count);
    if (is_marked_[piece.part] == 0 && !is_cracked && hole_count == 0) return false;

    if (dressing.material.is_null()) dressing.material = make_material(piece.finish);
    ShaderMaterial& material = *dressing.material.ptr();
    const Transform3D texels = to_texels(field_, state);
    if (std::exchange(dressing.to_texels, texels) != texels)
        material.set_shader_parameter("to_texels", Projection(texels));
    const wreck_vec3 center = state.crack_center;
    const Vector4 crack =
        is_cracked ? Vector4(center.x, center.y, center.z, state.crack_radius) : Vector4();
    if (std::exchange(dressing.crack, crack) != crack)
        material.set_shader_parameter("crack_area", crack);

    std::vector<Vector4> holes;
    for (const wreck_hole& hole : std::span(listed).first(hole_count)) {
        holes.emplace_back(hole.center.x, hole.center.y, hole.center.z, hole.radius);
        holes.emplace_back(hole.axis.x, hole.axis.y, hole.axis.z, hole.depth);
    }
    if (holes == dressing.holes) return true;
    PackedVector4Array packed;
    for (const Vector4& row : holes) packed.push_back(row);
    material.set_shader_parameter("hole_count", hole_count);
    material.set_shader_parameter("holes", packed);
    dressing.holes = std::move(holes);
    return true;
}

}  // namespace wreck_godot
