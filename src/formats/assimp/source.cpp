#include "formats/assimp/source.hpp"

#include <assimp/MemoryIOWrapper.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>

#include <assimp/IOSystem.hpp>
#include <assimp/Importer.hpp>
#include <deque>
#include <nlohmann/json.hpp>
#include <span>

#include "cook/model/limits.hpp"
#include "formats/assimp/fbx.hpp"
#include "formats/assimp/obj.hpp"
#include "formats/files/references.hpp"

namespace wreck::formats::assimp {
namespace {

namespace fs = std::filesystem;
using cook::Error;

constexpr size_t max_file_bytes = 1024 * cook::mebibyte;
constexpr size_t max_library_bytes = 16 * cook::mebibyte;
constexpr size_t max_libraries = 256;
constexpr size_t max_polygon_corners = 4096;  // ear clipping takes their cube at worst

// All that Assimp can open. Whatever it asks for besides the model is a material library.
class Files final : public Assimp::IOSystem {
public:
    Files(std::string name, Bytes model, std::vector<fs::path>& paths, cook::Warnings& warnings)
        : name_(std::move(name)), paths_(paths), warnings_(warnings) {
        contents_.push_back(std::move(model));
    }

    bool Exists(const char* name) const override { return name == name_; }
    char getOsSeparator() const override { return '/'; }
    void Close(Assimp::IOStream* stream) override { delete stream; }

    Assimp::IOStream* Open(const char* name, const char* /*mode*/) override {
        const Bytes& bytes = name == name_ ? contents_[0] : contents_.emplace_back(library(name));
        return new Assimp::MemoryIOStream(bytes.data(), bytes.size());
    }

    std::string refusal;  // Assimp would reword an exception

private:
    Bytes library(const std::string& name) try {
        if (!refusal.empty()) return {};
        cook::check_limit(contents_.size(), max_libraries, "material libraries");
        const fs::path folder = paths_[0].parent_path();
        const std::string label = "the material library " + in_quotes(name);
        std::optional<fs::path> path = search(folder, reference_by_path(name));
        // A model and its library are often renamed together.
        if (!path) path = follow(folder, {text_of(paths_[0].stem()) + ".mtl"});
        if (!path) {
            warnings_.push_back(label + " is missing, so the model has no colours; supply it " +
                                "beside the model");
            return {};
        }
        paths_.push_back(*path);
        return plain_mtl(read_whole(*path, max_library_bytes, label), label);
    } catch (const Error& error) {
        refusal = error.what();
        return {};
    }

    std::string name_;
    std::deque<Bytes> contents_;
    std::vector<fs::path>& paths_;
    cook::Warnings& warnings_;
};

struct Counts {
    size_t nodes = 0, primitives = 0, triangles = 0;
};

void count(const aiScene& scene, const aiNode& node, Counts& counts) {
    if (!is_pivot_helper(node.mName.C_Str())) {
        cook::check_limit(counts.nodes++, cook::max_nodes, "nodes");
    }
    for (const unsigned index : std::span(node.mMeshes, node.mNumMeshes)) {
        const aiMesh& mesh = *scene.mMeshes[index];
        for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
            cook::check_limit(face.mNumIndices, max_polygon_corners, "corners in a polygon");
            counts.triangles += std::max(face.mNumIndices, 2U) - 2;
        }
        cook::check_limit(counts.triangles, cook::max_triangles, "triangles");
        cook::check_limit(++counts.primitives, cook::max_primitives, "primitives");
        cook::check_limit(mesh.mNumAnimMeshes, cook::max_morph_targets, "morph targets in a mesh");
    }
    for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
        count(scene, *child, counts);
    }
}

}  // namespace

Source open_source(const fs::path& path, Format format, cook::Warnings& warnings) {
    Bytes bytes = read_whole(path, max_file_bytes, "the file");
    if (bytes.empty()) throw Error("the file is empty");
    const std::string kind = format == Format::fbx ? check_fbx(bytes) : "OBJ";
    if (format == Format::obj) bytes = plain_obj(bytes);

    Source source{std::make_shared<Assimp::Importer>(), nullptr, {path}};
    Assimp::Importer& importer = *source.importer;
    const std::string name = format == Format::fbx ? "model.fbx" : "model.obj";
    Files files(name, std::move(bytes), source.files, warnings);
    for (const char* unused :
         {AI_CONFIG_IMPORT_FBX_READ_ANIMATIONS, AI_CONFIG_IMPORT_FBX_READ_CAMERAS,
          AI_CONFIG_IMPORT_FBX_READ_LIGHTS}) {
        importer.SetPropertyBool(unused, false);
    }
    importer.SetIOHandler(&files);
    source.scene = importer.ReadFile(name, 0);
    importer.SetIOHandler(nullptr);  // or the importer would delete it
    if (!files.refusal.empty()) throw Error(files.refusal);

    const auto require_read = [&] {
        if (source.scene != nullptr && source.scene->mRootNode != nullptr) return;
        throw Error("this is " + kind +
                    ", but Assimp cannot read it: " + in_quotes(importer.GetErrorString()) +
                    "; copy it again, or export binary FBX 7.4 or glTF 2.0");
    };
    require_read();
    Counts counts;
    count(*source.scene, *source.scene->mRootNode, counts);
    cook::check_limit(source.scene->mNumMaterials - std::min(source.scene->mNumMaterials, 1U),
                      cook::max_materials, "materials");  // one is Assimp's own
    if (counts.triangles == 0) {
        throw Error("the scene has no triangles; export the car's meshes with it");
    }
    source.scene = importer.ApplyPostProcessing(aiProcess_Triangulate);
    require_read();
    return source;
}

std::string name_of(const aiString& name) {
    using Json = nlohmann::json;
    return Json::parse(Json(name.C_Str()).dump(-1, ' ', false, Json::error_handler_t::replace));
}

}  // namespace wreck::formats::assimp
