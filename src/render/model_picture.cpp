#include "render/model_picture.hpp"

#include <deque>

namespace wreck::render {

Vec3 key_light(Vec3 from) {
    const Axes level = axes_facing({from.x, 0, from.z});
    return level.back * 0.3F - level.right * 0.8F + level.up * 0.52F;
}

Image picture_model(Renderer& renderer, const cook::Model& model, Vec3 from, int width,
                    int height) {
    const std::vector<Material> materials = upload_materials(model.preview);
    std::deque<Geometry> meshes;
    std::vector<Vec3> points;
    Scene scene{.sun = key_light(from)};
    for (const cook::Mesh& mesh : model.meshes) {
        if (mesh.lod != 0 || (mesh.conditions & 1U << WRECK_INTACT) == 0) continue;
        scene.instances.push_back({&meshes.emplace_back(mesh), &materials.at(mesh.material)});
        points.insert(points.end(), mesh.positions.begin(), mesh.positions.end());
    }
    if (!points.empty() && from.y >= 0) scene.ground = std::ranges::min(points, {}, &Vec3::y).y;
    scene.camera =
        frame_points(points, from, static_cast<float>(width) / static_cast<float>(height));
    return renderer.picture(scene, width, height);
}

}  // namespace wreck::render
