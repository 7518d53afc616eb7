#include "formats/gltf/fixtures.hpp"

#include <fstream>
#include <map>
#include <numeric>
#include <random>

#include "runtime/base/random.hpp"

namespace wreck::test {

namespace fs = std::filesystem;

Folder::Folder() {
    do {
        path =
            fs::temp_directory_path() / ("wreck_formats_" + std::to_string(std::random_device()()));
    } while (!fs::create_directory(path));
}

Folder::~Folder() {
    std::error_code error;
    fs::remove_all(path, error);
}

fs::path Folder::write(const std::string& name, std::string_view bytes) const {
    std::ofstream(path / name, std::ios::binary) << bytes;
    return path / name;
}

fs::path Folder::write(const std::string& name, std::span<const std::byte> bytes) const {
    return write(name, std::string_view(reinterpret_cast<const char*>(bytes.data()), bytes.size()));
}

int File::add(const char* list, Json item) {
    json[list].push_back(std::move(item));
    return static_cast<int>(json[list].size()) - 1;
}

int File::add_view(std::span<const std::byte> bytes) {
    const size_t offset = binary.size();
    binary.append(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    binary.resize((binary.size() + 3) / 4 * 4);
    return add("bufferViews",
               {{"buffer", 0}, {"byteOffset", offset}, {"byteLength", bytes.size()}});
}

int File::add_mesh(const cook::Mesh& mesh) {
    Json primitive;
    primitive["attributes"]["POSITION"] = add_accessor(mesh.positions, "VEC3");
    if (!mesh.normals.empty())
        primitive["attributes"]["NORMAL"] = add_accessor(mesh.normals, "VEC3");
    if (!mesh.uv0.empty()) primitive["attributes"]["TEXCOORD_0"] = add_accessor(mesh.uv0, "VEC2");
    if (!mesh.indices.empty()) primitive["indices"] = add_accessor(mesh.indices, "SCALAR", 5125);
    return add("meshes", {{"primitives", Json::array({primitive})}});
}

int File::add_node(Json node, int parent) {
    const int index = add("nodes", std::move(node));
    (parent < 0 ? json["scenes"][0]["nodes"]
                : json["nodes"][static_cast<size_t>(parent)]["children"])
        .push_back(index);
    return index;
}

int File::add_part(const std::string& name, const cook::Mesh& mesh, int parent) {
    return add_node({{"name", name}, {"mesh", add_mesh(mesh)}}, parent);
}

void File::add_morph_target(int mesh, const std::string& name, const std::vector<Vec3>& offsets) {
    const int accessor = add_accessor(offsets, "VEC3");
    primitive(static_cast<size_t>(mesh))["targets"].push_back({{"POSITION", accessor}});
    json["meshes"][static_cast<size_t>(mesh)]["extras"]["targetNames"].push_back(name);
}

std::string File::glb() const {
    Json root = json;
    if (!root.contains("buffers")) root["buffers"].push_back({{"byteLength", binary.size()}});
    std::string text = root.dump();
    text.resize((text.size() + 3) / 4 * 4, ' ');
    const auto word = [](size_t value) { return std::string(reinterpret_cast<char*>(&value), 4); };
    return "glTF" + word(2) + word(28 + text.size() + binary.size()) + word(text.size()) + "JSON" +
           text + word(binary.size()) + std::string("BIN\0", 4) + binary;
}

fs::path File::save(const Folder& folder, const std::string& name) const {
    return folder.write(name, glb());
}

fs::path File::save_text(const Folder& folder) const {
    Json root = json;
    root.emplace("buffers", Json::array({{{"byteLength", binary.size()}, {"uri", "model.bin"}}}));
    folder.write("model.bin", binary);
    return folder.write("model.gltf", root.dump(1));
}

cook::Mesh box(Vec3 center, Vec3 size, uint32_t cells) {
    cook::Mesh mesh;
    for (size_t face = 0; face < 6; ++face) {
        const float sign = face < 3 ? 1 : -1;
        Vec3 normal;
        Vec3 across;
        normal[face % 3] = sign;
        across[(face + 1) % 3] = 1;
        const Vec3 up = cross(normal, across);
        for (uint32_t j = 0; j <= cells; ++j) {
            for (uint32_t i = 0; i <= cells; ++i) {
                // Whole numbers first, so that faces agree on their shared edges to the bit.
                const auto n = static_cast<float>(cells);
                const Vec2 step{static_cast<float>(i), static_cast<float>(j)};
                const Vec3 grid = normal * n + across * (2 * step.x - n) + up * (2 * step.y - n);
                const auto v = static_cast<uint32_t>(mesh.positions.size());
                mesh.positions.push_back(center + multiply(grid / (2 * n), size));
                mesh.normals.push_back(normal);
                mesh.uv0.push_back(
                    {(static_cast<float>(face) + 0.9F * step.x / n) / 6, step.y / n});
                if (i == cells || j == cells) continue;
                const uint32_t above = v + cells + 1;
                mesh.indices.insert(mesh.indices.end(), {v, v + 1, above + 1, v, above + 1, above});
            }
        }
    }
    return mesh;
}

cook::Mesh moved(cook::Mesh mesh, const std::function<Vec3(Vec3)>& offset_at) {
    for (Vec3& position : mesh.positions) position += offset_at(position);
    return mesh;
}

cook::Mesh shuffled(const cook::Mesh& mesh, uint64_t seed) {
    Random random{seed};
    std::vector<uint32_t> order(mesh.indices.size() / 3);
    std::iota(order.begin(), order.end(), 0);
    for (uint32_t i = 1; i < order.size(); ++i) std::swap(order[i], order[random.below(i + 1)]);
    cook::Mesh result;
    std::map<uint32_t, uint32_t> copies;
    for (const uint32_t triangle : order) {
        const uint32_t turn = random.below(3);
        for (uint32_t c = 0; c < 3; ++c) {
            const uint32_t old = mesh.indices[3 * triangle + (c + turn) % 3];
            if (!copies.contains(old) || random.below(4) == 0) {
                copies[old] = static_cast<uint32_t>(result.positions.size());
                result.positions.push_back(mesh.positions[old]);
            }
            result.indices.push_back(copies[old]);
        }
    }
    return result;
}

File file_of(const cook::Model& model) {
    File file;
    for (const cook::Material& material : model.preview.materials)
        file.add("materials", {{"name", material.name}});
    for (const cook::Part& part : model.parts) file.add_node({{"name", part.name}});
    for (const cook::Mesh& mesh : model.meshes) {
        if (mesh.lod != 0 || (mesh.conditions & 1U) == 0) continue;
        file.add_part("", mesh, static_cast<int>(mesh.part));
        file.json["meshes"].back()["primitives"][0]["material"] = mesh.material;
    }
    return file;
}

Bounds bounds_of(std::span<const cook::Mesh> meshes) {
    Bounds bounds;
    for (const cook::Mesh& mesh : meshes) {
        for (const Vec3 position : mesh.positions) bounds.add(position);
    }
    return bounds;
}

double volume_of(const cook::Mesh& mesh) {
    double volume = 0;
    const auto corner = [&mesh](size_t i) {
        return mesh.positions[mesh.indices[i]] - mesh.positions[0];
    };
    for (size_t i = 0; i < mesh.indices.size(); i += 3) {
        volume += dot(corner(i), cross(corner(i + 1), corner(i + 2))) / 6.0;
    }
    return volume;
}

}  // namespace wreck::test
