#include "cook/fracture/fracture.hpp"
#include "cook/pack/container_writer.hpp"

namespace wreck::cook::fracture {
namespace {

template <typename T>
uint32_t count_of(const std::vector<T>& values) {
    return static_cast<uint32_t>(values.size());
}

template <typename T>
void append_all(std::vector<T>& all, const std::vector<T>& more) {
    all.insert(all.end(), more.begin(), more.end());
}

struct Tables {
    Mesh all;
    std::vector<format::Draw> draws;
    std::vector<Vec3> hulls;

    format::Look add(std::span<const Mesh> meshes, const std::vector<Vec3>& hull) {
        const format::Look look{{count_of(draws), static_cast<uint32_t>(meshes.size())},
                                {count_of(hulls), count_of(hull)}};
        append_all(hulls, hull);
        for (const Mesh& mesh : meshes) {
            draws.push_back({mesh.material, {count_of(all.indices), count_of(mesh.indices)}});
            for (const uint32_t i : mesh.indices)
                all.indices.push_back(count_of(all.positions) + i);
            append_all(all.positions, mesh.positions);
            append_all(all.normals, mesh.normals);
            append_all(all.tangents, mesh.tangents);
            append_all(all.uv0, mesh.uv0);
            append_all(all.uv1, mesh.uv1);
            append_all(all.colors, mesh.colors);
        }
        return look;
    }
};

}  // namespace

std::vector<std::byte> encode(const Prop& prop) {
    Tables tables;
    format::Header header = prop.header;
    header.whole = tables.add(prop.whole, prop.hull);
    std::vector<format::Mass> masses;
    std::vector<format::Look> looks;
    for (const Piece& piece : prop.pieces) {
        masses.push_back(piece.mass);
        looks.push_back(tables.add(piece.meshes, piece.hull));
    }
    std::vector<format::Material> materials;
    std::string names;
    for (const Material& material : prop.preview.materials) {
        materials.push_back({static_cast<uint32_t>(names.size()), material.surface});
        names += material.name.c_str();
        names += '\0';
    }
    ContainerWriter writer;
    writer.add(format::header_tag, std::array{header});
    writer.add(format::masses_tag, masses);
    writer.add(format::looks_tag, looks);
    writer.add(format::hulls_tag, tables.hulls);
    writer.add(format::materials_tag, materials);
    writer.add(format::names_tag, names);
    writer.add(format::draws_tag, tables.draws);
    writer.add(format::indices_tag, tables.all.indices);
    writer.add(format::positions_tag, tables.all.positions);
    writer.add(format::normals_tag, tables.all.normals);
    writer.add(format::tangents_tag, tables.all.tangents);
    writer.add(format::uv0_tag, tables.all.uv0);
    writer.add(format::uv1_tag, tables.all.uv1);
    writer.add(format::colors_tag, tables.all.colors);
    writer.add(format::preview_tag, encode_preview(prop.preview));
    return writer.finish(format::magic, format::version);
}

}  // namespace wreck::cook::fracture
