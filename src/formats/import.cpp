#include "formats/import.hpp"

#include "cook/crash_mesh/pairing.hpp"
#include "cook/crash_mesh/shapes.hpp"
#include "cook/guess/back_faces.hpp"
#include "cook/guess/surfaces.hpp"
#include "cook/model/names.hpp"
#include "cook/scene/levels.hpp"
#include "formats/assimp/read.hpp"
#include "formats/gltf/read.hpp"
#include "formats/lods/lods.hpp"
#include "formats/meshes/blending.hpp"

namespace wreck::formats {

cook::Scene read_scene(const std::filesystem::path& path, cook::Warnings& warnings) {
    const std::string type = cook::lower_case(path.extension().string());
    if (type != ".fbx" && type != ".obj") return gltf::read_scene(path, warnings);
#ifndef WRECK_NO_ASSIMP
    return assimp::read_scene(path, type == ".fbx" ? assimp::Format::fbx : assimp::Format::obj,
                              warnings);
#else
    throw cook::Error(
        "this wreck was built without Assimp, which reads FBX and OBJ; export glTF 2.0, or install "
        "Assimp and build wreck again");
#endif
}

void apply_crash_file(cook::Scene& scene, const std::filesystem::path& path,
                      cook::Warnings& warnings) try {
    cook::Warnings about_its_looks;
    cook::Scene crashed = read_scene(path, about_its_looks);
    scene.files.insert(scene.files.end(), crashed.files.begin(), crashed.files.end());
    assign_lods(crashed);
    if (cook::Scene marked = cook::take_crash_nodes(crashed); !marked.meshes.empty()) {
        crashed = std::move(marked);
    }
    for (cook::Mesh& mesh : crashed.meshes) {
        for (const std::vector<Vec3>& shape : mesh.shapes) {
            for (size_t i = 0; i < shape.size(); ++i) mesh.positions[i] += shape[i];
        }
    }
    cook::Warnings left_over;
    if (cook::apply_crash_meshes(scene, crashed, left_over) == 0) {
        throw cook::Error(
            "it fits nothing on the car; export it with the same axes, unit and origin, and name "
            "the nodes of single parts as the model does");
    }
    warnings.insert(warnings.end(), left_over.begin(), left_over.end());
} catch (const cook::Error& error) {
    throw cook::Error("the crash mesh " + path.string() + ": " + error.what());
}

cook::Scene import_scene(const std::filesystem::path& path,
                         const std::filesystem::path& crash_mesh_path, cook::Warnings& warnings) {
    cook::Scene scene = read_scene(path, warnings);
    assign_lods(scene);
    drop_needless_blending(scene);
    cook::apply_crash_meshes(scene, cook::take_crash_nodes(scene), warnings);
    if (!crash_mesh_path.empty()) apply_crash_file(scene, crash_mesh_path, warnings);
    return scene;
}

cook::Model import_model(cook::Scene scene, const cook::ImportOptions& options,
                         cook::Warnings& warnings) {
    cook::Model model = cook::build_model(std::move(scene), options, warnings);
    cook::settle_shapes(model);
    generate_lods(model);
    return model;
}

cook::Model import_model(const std::filesystem::path& path, const cook::ImportOptions& options,
                         const std::filesystem::path& crash_mesh_path, cook::Warnings& warnings) {
    return import_model(import_scene(path, crash_mesh_path, warnings), options, warnings);
}

cook::Scene import_prop(const std::filesystem::path& path, float scale, cook::Warnings& warnings) {
    cook::Scene scene = read_scene(path, warnings);
    assign_lods(scene);
    cook::drop_back_faces(scene);
    for (cook::Mesh& mesh : scene.meshes) {
        for (Vec3& position : mesh.positions) position *= scale;
    }
    for (cook::Material& material : scene.preview.materials) {
        if (material.surface != WRECK_SURFACE_UNKNOWN) continue;
        material.surface = cook::surface_by_name(material, cook::words_in(material.name));
    }
    return scene;
}

}  // namespace wreck::formats
