#include "cook/pack/render.hpp"

#include <map>
#include <tuple>

#include "runtime/asset/asset.hpp"

namespace wreck::cook {
namespace {

constexpr float slope_unit = 1.0F / 40;

struct Corner {
    uint32_t panel, vertex, brick;
    uint32_t cell;  // within the brick, along a Z curve, so that a block's vertices lie together
};

uint32_t cell_in_brick(const Grid& grid, Vec3 point) {
    static_assert(brick_cells == 4);
    const Index3 node = grid.locate(point, grid.box()).node;
    int32_t place = 0;
    for (size_t axis = 0; axis < 3; ++axis)
        place |= ((node[axis] & 1) | (node[axis] & 2) << 2) << axis;
    return static_cast<uint32_t>(place);
}

struct Packer {
    std::span<const Panel> panels;
    const Model& model;
    format::Lod header;
    std::vector<std::vector<uint32_t>> places;  // by panel and vertex: its place in the LOD

    std::vector<format::Group> groups;
    std::vector<format::Run> runs;
    std::vector<VertexBlock> blocks;
    std::vector<SignBlock> signs;
    std::array<std::vector<ShapeBlock>, max_shapes> shapes;
    std::vector<format::Draw> draws;
    std::vector<uint32_t> indices, sources;
    std::vector<Vec2> uv0, uv1;
    std::vector<format::Color> colors;
};

template <typename T>
void set_lane(T (&rows)[3][block_size], size_t lane, Vec3 value, float unit) {
    constexpr auto most = static_cast<float>(std::numeric_limits<T>::max());
    const auto steps = [&](float x) {
        return static_cast<T>(std::clamp(std::round(x / unit), -most, most));
    };
    // g++ 14 takes a loop over these for an overflow.
    rows[0][lane] = steps(value.x);
    rows[1][lane] = steps(value.y);
    rows[2][lane] = steps(value.z);
}

void set_lane(float (&rows)[3][block_size], size_t lane, Vec3 value) {
    // Nothing so small that a product of it could be denormal: some hosts flush those to zero.
    for (size_t axis = 0; axis < 3; ++axis) {
        rows[axis][lane] = std::abs(value[axis]) < 1e-12F ? 0 : value[axis];
    }
}

// A shader takes a vertex that no shape moves for a rigid part's, and leaves it off the frame. An
// artist's shapes can have such vertices, so those move by the least step.
void mark_as_soft(Packer& p, size_t lane) {
    for (size_t k = 0; k < p.model.shape_count; ++k) {
        if (lane_of(p.shapes[k].back().offset, lane) != Vec3{}) return;
    }
    if (p.model.shape_count == max_shapes) p.shapes[0].back().offset[0][lane] = 1;
}

void add_corner(Packer& p, const Corner& corner, size_t lane) {
    const Panel& panel = p.panels[corner.panel];
    const Mesh& mesh = panel.mesh;
    const size_t i = corner.vertex;
    if (lane == 0) {
        p.blocks.emplace_back();
        p.signs.emplace_back();
    }
    VertexBlock& block = p.blocks.back();
    // Spare lanes repeat the last position, so that they add nothing to the block's reach.
    for (size_t spare = lane; spare < block_size; ++spare) {
        set_lane(block.position, spare, mesh.positions[i]);
    }
    set_lane(block.normal, lane, mesh.normals[i]);
    set_lane(block.tangent, lane, {mesh.tangents[i].x, mesh.tangents[i].y, mesh.tangents[i].z});
    p.signs.back().bitangent[lane] = static_cast<int8_t>(mesh.tangents[i].w);
    for (size_t k = 0; k < p.model.shape_count; ++k) {
        if (lane == 0) p.shapes[k].emplace_back();
        ShapeBlock& shape = p.shapes[k].back();
        set_lane(shape.offset, lane, mesh.shapes[k][i], p.header.offset_unit);
        set_lane(shape.tangent_slope, lane, panel.tangent_slopes[i][k], slope_unit);
        set_lane(shape.bitangent_slope, lane, panel.bitangent_slopes[i][k], slope_unit);
    }
    if (p.model.steel.value_or(false) && !*p.model.parts[mesh.part].rigid) mark_as_soft(p, lane);
    p.places[corner.panel][i] = p.header.vertex_count++;
    p.sources.push_back(panel.sources[i]);
    p.uv0.push_back(mesh.uv0.empty() ? Vec2{} : mesh.uv0[i]);
    p.uv1.push_back(mesh.uv1.empty() ? Vec2{} : mesh.uv1[i]);
    const Vec4 color = mesh.colors.empty() ? Vec4{1, 1, 1, 1} : mesh.colors[i];
    const auto channel = [](float x) {
        return static_cast<uint16_t>(std::round(saturate(x) * 65535));
    };
    p.colors.push_back({channel(color.x), channel(color.y), channel(color.z), channel(color.w)});
}

void add_group(Packer& p, std::span<const Corner> corners) {
    if (corners.empty()) return;
    const auto count = [](const auto& list) { return static_cast<uint32_t>(list.size()); };
    format::Group group{p.panels[corners[0].panel].mesh.part,
                        {p.header.vertex_count, count(corners)},
                        count(p.blocks),
                        {count(p.runs), 0}};
    std::map<uint32_t, size_t> latest;  // each brick's last run
    for (uint32_t i = 0; i < corners.size(); ++i) {
        add_corner(p, corners[i], i % block_size);
        const uint32_t block = i / block_size;
        const auto [entry, fresh] = latest.try_emplace(corners[i].brick);
        if (fresh ||
            p.runs[entry->second].blocks.first + p.runs[entry->second].blocks.count < block) {
            entry->second = p.runs.size();
            p.runs.push_back({corners[i].brick, {block, 1}});
        }
        format::Slice& span = p.runs[entry->second].blocks;
        span.count = block + 1 - span.first;
    }
    group.runs.count = count(p.runs) - group.runs.first;
    p.groups.push_back(group);
}

// A draw's vertices are one group, sorted by brick unless they must keep the host's order.
void add_draw(Packer& p, std::span<const uint32_t> panels, uint32_t flags, bool keep_order,
              const Grid& grid) {
    std::vector<Corner> corners;
    for (const uint32_t panel : panels) {
        const Mesh& mesh = p.panels[panel].mesh;
        p.places[panel].resize(mesh.positions.size(), WRECK_NONE);
        std::vector<bool> used(mesh.positions.size(), keep_order);
        for (const uint32_t index : mesh.indices) used[index] = true;
        for (uint32_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
            if (!used[vertex]) continue;
            corners.push_back({panel, vertex, grid.brick_at(mesh.positions[vertex]),
                               cell_in_brick(grid, mesh.positions[vertex])});
        }
    }
    if (!keep_order) {
        std::ranges::stable_sort(corners, {},
                                 [](const Corner& c) { return std::pair(c.brick, c.cell); });
    }
    add_group(p, corners);
    const auto first = static_cast<uint32_t>(p.indices.size());
    for (const uint32_t panel : panels) {
        for (const uint32_t index : p.panels[panel].mesh.indices)
            p.indices.push_back(p.places[panel][index]);
    }
    const auto count = static_cast<uint32_t>(p.indices.size()) - first;
    if (count == 0) return;
    const Mesh& mesh = p.panels[panels[0]].mesh;
    p.draws.push_back({mesh.part,
                       mesh.material,
                       {first, count},
                       mesh.conditions,
                       flags,
                       p.groups.back().vertices});
}

// Meshes that are drawn alike are joined; or, to keep the host's order, each is its own draw.
void add_draws(Packer& p, std::span<const uint32_t> flags, bool keep_order, const Grid& grid) {
    const auto key = [&](uint32_t i) {
        const Mesh& mesh = p.panels[i].mesh;
        return std::tuple(keep_order ? i : 0, mesh.part, mesh.material, mesh.conditions, flags[i]);
    };
    std::map<decltype(key(0)), std::vector<uint32_t>> alike;
    for (uint32_t i = 0; i < p.panels.size(); ++i) alike[key(i)].push_back(i);
    p.places.resize(p.panels.size());
    for (const auto& [shared, panels] : alike)
        add_draw(p, panels, flags[panels[0]], keep_order, grid);
}

}  // namespace

uint32_t attribute_flags(const Mesh& mesh) {
    const auto flag = [](const auto& values, uint32_t bit) { return values.empty() ? 0 : bit; };
    return flag(mesh.tangents, WRECK_DRAW_HAS_TANGENTS) | flag(mesh.uv0, WRECK_DRAW_HAS_UV0) |
           flag(mesh.uv1, WRECK_DRAW_HAS_UV1) | flag(mesh.colors, WRECK_DRAW_HAS_COLORS);
}

uint32_t add_name(std::string& names, const std::string& name) {
    const auto start = static_cast<uint32_t>(names.size());
    names += name;
    names += '\0';
    return start;
}

void write_materials(ContainerWriter& file, const Preview& preview) {
    std::string names;
    std::vector<format::Material> records;
    for (const Material& material : preview.materials) {
        records.push_back({add_name(names, material.name), material.surface, material.source,
                           material.base_color, material.metallic, material.roughness});
    }
    file.add(format::Material::tag, records);
    file.add(format::material_names_tag, names);
}

void write_lod(ContainerWriter& file, uint32_t lod, std::span<const Panel> panels,
               std::span<const uint32_t> flags, const Model& model, const Grid& grid) {
    Vec3 largest;
    for (const Panel& panel : panels) {
        for (const std::vector<Vec3>& shape : panel.mesh.shapes) {
            for (const Vec3 offset : shape) largest = max(largest, abs(offset));
        }
    }
    Packer p{panels,
             model,
             {0, offset_unit_for(std::max({largest.x, largest.y, largest.z})), slope_unit}};
    add_draws(p, flags, model.keep_vertices, grid);
    for (size_t k = 1; k < max_shapes; ++k) {
        p.shapes[0].insert(p.shapes[0].end(), p.shapes[k].begin(), p.shapes[k].end());
    }
    file.add(format::Lod::tag, std::array{p.header}, lod);
    file.add(format::Group::tag, p.groups, lod);
    file.add(format::Run::tag, p.runs, lod);
    file.add(format::vertices_tag, p.blocks, lod);
    file.add(format::signs_tag, p.signs, lod);
    file.add(format::shapes_tag, p.shapes[0], lod);
    file.add(format::sources_tag, p.sources, lod);
    uint32_t any = 0;
    for (const uint32_t own : flags) any |= own;
    if ((any & WRECK_DRAW_HAS_UV0) != 0) file.add(format::uv0_tag, p.uv0, lod);
    if ((any & WRECK_DRAW_HAS_UV1) != 0) file.add(format::uv1_tag, p.uv1, lod);
    if ((any & WRECK_DRAW_HAS_COLORS) != 0) file.add(format::colors_tag, p.colors, lod);
    file.add(format::Draw::tag, p.draws, lod);
    file.add(format::indices_tag, p.indices, lod);
}

}  // namespace wreck::cook
