#include "cook/host/scene.hpp"

#include <map>
#include <tuple>

#include "cook/crash_mesh/pairing.hpp"
#include "cook/host/meshes.hpp"
#include "cook/model/limits.hpp"
#include "cook/scene/levels.hpp"
#include "cook/scene/place.hpp"
#include "cook/scene/repairs.hpp"

namespace wreck::cook_api {
namespace {

constexpr size_t largest_picture = 2048;  // pixels a side that are kept
constexpr uint32_t material_flags = 2 * WRECK_COOK_MATERIAL_GREEN_IS_ALONG_V - 1;

std::string text_of(const char* text) { return text != nullptr ? text : ""; }

// A lent image's bytes are its width and height as two ints, and then its RGB.
using PictureSize = std::array<int, 2>;

cook::Image lend_image(const wreck_cook_look& host) {
    const size_t width = std::min<size_t>(host.width, largest_picture);
    const size_t height = std::min<size_t>(host.height, largest_picture);
    const PictureSize size{static_cast<int>(width), static_cast<int>(height)};
    cook::Image image{.bytes = std::vector<uint8_t>(sizeof size)};
    std::memcpy(image.bytes.data(), &size, sizeof size);
    for (size_t y = 0; y < height; ++y) {
        for (size_t x = 0; x < width; ++x) {
            const uint8_t* pixel =
                host.pixels + 4 * (y * host.height / height * host.width + x * host.width / width);
            image.bytes.insert(image.bytes.end(), pixel, pixel + 3);
        }
    }
    return image;
}

// A config's images have a type, and are not guessed from.
cook::Picture open_lent_image(const cook::Image& image) {
    if (!image.mime_type.empty()) return {};
    PictureSize size;
    std::memcpy(&size, image.bytes.data(), sizeof size);
    return {size[0], size[1], {image.bytes.begin() + sizeof size, image.bytes.end()}};
}

// Exporters mark opaque materials as blending, which would make them glass.
bool has_alpha(const wreck_cook_look& host) {
    constexpr uint8_t opaque = 250;
    const size_t count = host.pixels == nullptr ? 0 : size_t{host.width} * host.height;
    for (size_t i = 0; i < count; ++i) {
        if (host.pixels[4 * i + 3] < opaque) return true;
    }
    return host.color[3] * 255 < opaque;
}

cook::Material read_look(const wreck_cook_look& host, const std::string& where) {
    check_kind(host.surface, cook::surface_names, where + ".surface");
    check_that(host.flags <= material_flags, where + ".flags", "they are unknown");
    check_that(host.pixels == nullptr ||
                   (std::min(host.width, host.height) >= 1 &&
                    std::max(host.width, host.height) <= uint32_t{cook::max_image_side}),
               where + ".width", "each side must be from 1 to 16,384");
    const auto number = [&](float value, const char* field) {
        check(std::isfinite(value) ? WRECK_OK : WRECK_ERROR_NOT_FINITE, where + field);
        return value;
    };
    const auto rgb = [&](const float* values, const char* field) {
        return Vec3{number(values[0], field), number(values[1], field), number(values[2], field)};
    };
    const auto has = [&host](uint32_t flag) { return (host.flags & flag) != 0; };
    const Vec3 color = rgb(host.color, ".color");
    cook::Material material{
        .name = text_of(host.name),
        .surface = host.surface,
        .base_color = {color.x, color.y, color.z, number(host.color[3], ".color")},
        .metallic = number(host.metallic, ".metallic"),
        .roughness = number(host.roughness, ".roughness"),
        .clearcoat = number(host.clearcoat, ".clearcoat"),
        .transmission = number(host.transmission, ".transmission"),
        .emissive = rgb(host.emissive, ".emissive"),
        .double_sided = has(WRECK_COOK_MATERIAL_IS_DOUBLE_SIDED)};
    if (has(WRECK_COOK_MATERIAL_CUTS_OUT)) material.alpha_mode = cook::AlphaMode::mask;
    if (has(WRECK_COOK_MATERIAL_BLENDS) && has_alpha(host))
        material.alpha_mode = cook::AlphaMode::blend;
    if (has(WRECK_COOK_MATERIAL_HAS_NORMAL_MAP))
        material.host_normal_map = has(WRECK_COOK_MATERIAL_GREEN_IS_ALONG_V) ? 1 : -1;
    return material;
}

void read_materials(const wreck_cook_scene& host, cook::Preview& preview) {
    std::map<std::tuple<const uint8_t*, uint32_t, uint32_t>, int> textures;
    size_t bytes = 0;
    for (const wreck_cook_look& look :
         read_list(host.materials, host.material_count, host.material_stride, cook::max_materials,
                   "materials")) {
        const auto index = static_cast<uint32_t>(preview.materials.size());
        const std::string where = item("materials", index);
        cook::Material& material = preview.materials.emplace_back(read_look(look, where));
        material.source = index;
        if (look.pixels == nullptr) continue;
        const auto [texture, is_new] = textures.try_emplace({look.pixels, look.width, look.height},
                                                            static_cast<int>(textures.size()));
        material.base_color_map.texture = texture->second;
        if (!is_new) continue;
        preview.textures.push_back({texture->second});
        bytes += preview.images.emplace_back(lend_image(look)).bytes.size();
        cook::check_limit(bytes, cook::max_image_bytes, "bytes of images");
    }
    if (preview.materials.empty())
        preview.materials.push_back({"default", WRECK_SURFACE_UNKNOWN, {0.6F, 0.6F, 0.6F, 1}});
}

// Returns each node's transform to glTF's axes and metres.
std::vector<cook::Affine> read_nodes(const wreck_cook_scene& host, const Space& space,
                                     cook::Scene& scene) {
    auto nodes = read_list(host.nodes, host.node_count, host.node_stride, cook::max_nodes, "nodes");
    if (nodes.empty()) nodes.push_back({.parent = WRECK_NONE});
    const cook::Affine root{space.vector_in({1, 0, 0}), space.vector_in({0, 1, 0}),
                            space.vector_in({0, 0, 1})};
    std::vector<cook::Affine> world;
    std::vector<size_t> depths;
    for (uint32_t i = 0; i < nodes.size(); ++i) {
        const wreck_cook_node& node = nodes[i];
        const bool is_root = node.parent == WRECK_NONE;
        if (!is_root) check(api::check_index(node.parent, i), item("nodes", i) + ".parent");
        depths.push_back(is_root ? 1 : depths[node.parent] + 1);
        cook::check_limit(depths[i], cook::max_depth, "levels of nested nodes");
        cook::Affine transform = is_root ? root : world[node.parent];
        if (std::ranges::any_of(node.matrix, [](float number) { return number != 0; }))
            transform = transform * cook::from_matrix(node.matrix);
        check(is_finite(transform.point({1, 1, 1})) ? WRECK_OK : WRECK_ERROR_NOT_FINITE,
              item("nodes", i) + ".matrix");
        world.push_back(transform);
        scene.nodes.push_back({text_of(node.name), node.parent, transform.origin,
                               text_of(node.extras), host.node_count > 0 ? i : WRECK_NONE});
    }
    return world;
}

// Returns the meshes that are flagged as crashed.
std::vector<cook::Mesh> read_meshes(const wreck_cook_scene& host, const Space& space,
                                    std::span<const cook::Affine> world, cook::Scene& scene,
                                    cook::Warnings& warnings) {
    // place() turns over what is mirrored, but left-handed axes do not change how a triangle looks.
    const uint32_t winding = host.winding ^ (space.handedness < 0 ? 1U : 0U);
    const std::vector<wreck_cook_mesh> list =
        list_meshes(host.meshes, host.mesh_count, host.mesh_stride, world.size(),
                    scene.preview.materials.size());
    std::vector<cook::Mesh> crashed;
    cook::Repairs repairs;
    for (size_t i = 0; i < list.size(); ++i) {
        cook::Mesh mesh = copy_mesh(list[i], winding, false, item("meshes", i));
        const std::string& name = scene.nodes[mesh.part].name;
        repairs.repair(mesh, name.empty() ? mesh.name : "node " + cook::in_quotes(name));
        const cook::Affine& transform = world[mesh.part];
        if (cook::hides(transform)) continue;
        (list[i].flags == 0 ? scene.meshes : crashed)
            .push_back(cook::place(std::move(mesh), transform));
    }
    repairs.warn(warnings);
    check_that(std::ranges::count(scene.meshes, 0U, &cook::Mesh::lod) > 0, "meshes",
               "there must be some for LOD 0");
    return crashed;
}

}  // namespace

cook::Scene read_scene(const wreck_cook_scene& host, cook::ImportOptions& options,
                       cook::Warnings& warnings) {
    check_axes(host.space, host.winding);
    const Space space(host.space);
    for (std::optional<uint32_t>* axis : {&options.forward, &options.up}) {
        if (!*axis) continue;
        const size_t ours = space.source[**axis / 2];
        *axis = static_cast<uint32_t>(2 * ours) + (**axis % 2 ^ (space.sign[ours] < 0 ? 1U : 0U));
    }
    cook::Scene scene{.extras = text_of(host.extras), .decode_image = open_lent_image};
    read_materials(host, scene.preview);
    const std::vector<cook::Affine> world = read_nodes(host, space, scene);
    std::vector<cook::Mesh> flagged = read_meshes(host, space, world, scene, warnings);
    if (std::ranges::max_element(scene.meshes, {}, &cook::Mesh::lod)->lod == 0)
        cook::assign_lods(scene);
    cook::apply_crash_meshes(scene, cook::take_crash_nodes(scene), warnings);
    if (!flagged.empty())
        cook::apply_crash_meshes(scene, {scene.nodes, std::move(flagged)}, warnings);
    return scene;
}

void hand_back(cook::Model& model, const Space& space, size_t pictures) {
    start_from(space, model);
    cook::Preview& preview = model.preview;
    const auto lent = static_cast<int>(pictures);
    preview.images.erase(preview.images.begin(), preview.images.begin() + lent);
    preview.textures.clear();
    for (cook::Material& material : preview.materials) {
        material.base_color_map = {};
        for (int* image : {&material.damage_color_image, &material.damage_normal_image,
                           &material.damage_roughness_image}) {
            if (*image >= 0) *image -= lent;
        }
    }
}

}  // namespace wreck::cook_api
