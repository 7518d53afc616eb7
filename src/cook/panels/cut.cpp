#include "cook/panels/cut.hpp"

#include "cook/geometry/boxes.hpp"
#include "cook/geometry/mesh_tools.hpp"
#include "cook/geometry/split.hpp"
#include "cook/panels/parts.hpp"

namespace wreck::cook {
namespace {

constexpr float snap_m = 0.006F;        // a vertex this near a seam is on it
constexpr float probe_step_m = 0.03F;   // of the search for where a seam bounds its zone
constexpr float longest_trim_m = 0.7F;  // a separate piece this small is never cut
constexpr float smallest_panel_m2 = 0.05F;
constexpr float mostly = 0.8F;           // of a piece's area: it goes whole
constexpr float some_of_pane = 0.2F;     // of a window's area: the door takes its share
constexpr float mirror_reach_m = 0.12F;  // from its foot to its door

// A triangle's tag is the index of its panel, or one of these.
constexpr uint32_t stays = WRECK_NONE, by_zone = WRECK_NONE - 1;

uint32_t panel_at(std::span<const PlannedPanel> panels, Vec3 point) {
    const auto found = std::ranges::find_if(
        panels, [point](const PlannedPanel& panel) { return panel.zone.margin(point) > 0; });
    return found == panels.end() ? stays : static_cast<uint32_t>(found - panels.begin());
}

// How some triangles are shared among the panels.
struct Shares {
    Bounds bounds;
    float whole = 0;
    std::map<uint32_t, float> areas;

    void add(std::span<const PlannedPanel> panels, const Mesh& mesh, size_t triangle, float unit) {
        const Triple corners = triangle_of(mesh, triangle);
        Bounds box;
        for (const uint32_t corner : corners) box.add(mesh.positions[corner]);
        bounds.merge(box);
        const float area = length(area_vector(mesh.positions, corners));
        whole += area;
        const int rows = std::min(1 + static_cast<int>(span_of(box) / (0.12F * unit)), 8);
        const auto count = static_cast<float>(rows);
        for (int i = 0; i < rows; ++i) {
            for (int j = 0; i + j < rows; ++j) {
                const float u = (static_cast<float>(i) + 1.0F / 3) / count;
                const float v = (static_cast<float>(j) + 1.0F / 3) / count;
                const Vec3 point = blend(mesh.positions, {corners, {u, v, 1 - u - v}});
                areas[panel_at(panels, point)] += 2 * area / (count * (count + 1));
            }
        }
    }
    float of(uint32_t panel) const {
        return areas.contains(panel) && whole > 0 ? areas.at(panel) / whole : 0;
    }
    uint32_t most() const {
        if (areas.empty()) return stays;
        return std::ranges::max_element(areas, {}, [](const auto& entry) { return entry.second; })
            ->first;
    }
};

std::vector<Shares> shares_of_parts(const Model& model, std::span<const PlannedPanel> panels,
                                    float unit) {
    std::vector<Shares> shares(model.parts.size());
    for (const Mesh& mesh : model.meshes) {
        if (mesh.lod != 0 || model.parts[mesh.part].kind == WRECK_PART_WHEEL) continue;
        for (size_t t = 0; t < mesh.indices.size() / 3; ++t)
            shares[mesh.part].add(panels, mesh, t, unit);
    }
    return shares;
}

// A zone that holds little of the body, or more of the artist's own panels, is left alone; and so
// is its twin on the other side.
std::vector<PlannedPanel> worth_cutting(const Model& model, std::span<const PlannedPanel> panels,
                                        float unit) {
    const std::vector<Shares> shares = shares_of_parts(model, panels, unit);
    const auto is_worth = [&](uint32_t panel) {
        float taken = 0;
        for (size_t part = 1; part < shares.size(); ++part) {
            if (is_sheet(model.parts[part].kind))
                taken += shares[part].of(panel) * shares[part].whole;
        }
        const float area = shares[0].of(panel) * shares[0].whole;
        return area > std::max(taken, smallest_panel_m2 * square(unit));
    };
    std::vector<PlannedPanel> kept;
    for (uint32_t i = 0; i < panels.size(); ++i) {
        const float side = panels[i].zone.side;
        const uint32_t twin = side > 0 ? i + 1 : side < 0 ? i - 1 : i;
        const bool paired = twin < panels.size() && panels[twin].zone.side == -side;
        if (is_worth(i) && (!paired || is_worth(twin))) kept.push_back(panels[i]);
    }
    return kept;
}

// Handles, badges and what lies all but wholly in one zone go whole; the shell is cut.
void tag_body(std::span<TaggedMesh> meshes, std::span<const PlannedPanel> panels, float unit) {
    std::vector<Vec3> corners;
    for (const auto& [mesh, tags] : meshes) {
        if (mesh.part != 0) continue;
        for (const uint32_t index : mesh.indices) corners.push_back(mesh.positions[index]);
    }
    const std::vector<uint32_t> points = weld(corners);
    Groups pieces(points.size());
    for (size_t i = 0; i < points.size(); ++i) pieces.join(points[i], points[i - i % 3]);
    const auto each_triangle = [&](const auto& visit) {
        size_t corner = 0;
        for (TaggedMesh& tagged : meshes) {
            for (size_t t = 0; t < tagged.tags.size() && tagged.mesh.part == 0; ++t, corner += 3)
                visit(tagged, t, pieces.of(points[corner]));
        }
    };
    std::map<uint32_t, Shares> shares;
    each_triangle([&](const TaggedMesh& tagged, size_t t, uint32_t piece) {
        shares[piece].add(panels, tagged.mesh, t, unit);
    });
    each_triangle([&](TaggedMesh& tagged, size_t t, uint32_t piece) {
        const Shares& share = shares[piece];
        const uint32_t most = share.most();
        const bool whole = span_of(share.bounds) < longest_trim_m * unit ||
                           (most != stays && share.of(most) > mostly);
        tagged.tags[t] = whole ? most : by_zone;
    });
}

// Along the stretch of one plane that lies between two places along its seam.
void cut_stretch(std::span<TaggedMesh> meshes, const Zone& zone, const Seam& seam, Vec2 from,
                 Vec2 to, float side, float unit) {
    const float slope = to.y == from.y ? 0 : (to.y - from.y) / (to.x - from.x);
    Vec3 normal;
    normal[seam.axis] = 1;
    normal[seam.along] = -slope;
    normal.x *= side;
    const float offset = (slope == 0 ? from.y : from.y - slope * from.x) / length(normal);
    const float step = probe_step_m * unit;
    const auto bounds_zone = [&](uint32_t tag, Vec3 a, Vec3 b) {
        if (tag != by_zone) return false;
        const auto count = static_cast<int>(distance(a, b) / step) + 1;
        for (int i = 0; i <= count; ++i) {
            const Vec3 p = mix(a, b, static_cast<float>(i) / static_cast<float>(count));
            const float place = seam.along == axis_x ? side * p.x : p[seam.along];
            if (side * p.x > -step && place > from.x - step && place < to.x + step &&
                zone.margin(p) > -step * (1 + std::abs(slope))) {
                return true;
            }
        }
        return false;
    };
    split_at_plane(meshes, {normalize(normal), offset}, snap_m * unit, bounds_zone);
}

void cut_round(std::span<TaggedMesh> meshes, const Zone& zone, float unit) {
    for (const auto& [seam, sign] : zone.limits) {
        std::vector<Vec2> knots{{-Bounds::huge, seam.knots.front().y}};
        for (const Vec2 knot : seam.knots) {
            if (knots.size() > 1 && knots.back().y == knot.y && knots[knots.size() - 2].y == knot.y)
                knots.pop_back();
            knots.push_back(knot);
        }
        if (knots[knots.size() - 2].y == knots.back().y) knots.pop_back();
        knots.push_back({Bounds::huge, seam.knots.back().y});
        for (const float side : {1.0F, -1.0F}) {
            for (size_t i = 1; i < knots.size() && side != -zone.side; ++i)
                cut_stretch(meshes, zone, seam, knots[i - 1], knots[i], side, unit);
        }
    }
}

// The panel that a part of the model's own is mounted on.
uint32_t carrier_of(const Part& part, const Shares& share, std::span<const PlannedPanel> panels,
                    float unit) {
    const uint32_t most = share.most();
    switch (part.kind) {
        case WRECK_PART_GLASS: {
            const bool opens = most != stays && panels[most].part.kind != WRECK_PART_PANEL;
            return opens && share.of(most) > mostly - some_of_pane ? most : stays;
        }
        case WRECK_PART_LIGHT:
        case WRECK_PART_PANEL: return share.of(most) > 0.5F ? most : stays;
        case WRECK_PART_MIRROR:
        case WRECK_PART_SPOILER: break;
        default: return stays;
    }
    const bool mirror = part.kind == WRECK_PART_MIRROR;
    const Vec3 foot{share.bounds.center().x, share.bounds.low.y, share.bounds.center().z};
    for (uint32_t i = 0; i < panels.size(); ++i) {
        if (panels[i].part.kind == (mirror ? WRECK_PART_DOOR : WRECK_PART_TRUNK) &&
            panels[i].zone.margin(foot) > -mirror_reach_m * unit) {
            return i;
        }
    }
    return stays;
}

// A window that runs on past its door is cut with it.
bool spans_doors(const Part& part, const Shares& share, std::span<const PlannedPanel> panels) {
    if (part.kind != WRECK_PART_GLASS || share.of(share.most()) > mostly) return false;
    return std::ranges::any_of(share.areas, [&](const auto& entry) {
        return entry.first != stays && panels[entry.first].part.kind == WRECK_PART_DOOR &&
               share.of(entry.first) > some_of_pane / 2;
    });
}

}  // namespace

void cut_panels(Model& model, std::span<const PlannedPanel> planned, float unit) {
    const std::vector<PlannedPanel> panels = worth_cutting(model, planned, unit);
    if (panels.empty()) return;
    const std::vector<Shares> shares = shares_of_parts(model, panels, unit);
    const auto first = static_cast<uint32_t>(model.parts.size());
    std::vector<uint32_t> parts;  // by panel
    const auto add_cut = [&](Part part, uint32_t from, uint32_t panel) {
        // As if each of the source's nodes gave it the same share.
        part.nodes = model.parts[from].nodes;
        for (SourceNode& node : part.nodes) node.share *= shares[from].of(panel);
        return add_part(model, std::move(part));
    };
    for (uint32_t i = 0; i < panels.size(); ++i)
        parts.push_back(panels[i].left_on ? 0 : add_cut(panels[i].part, 0, i));
    std::vector<bool> is_cut(first);
    for (uint32_t part = 1; part < first; ++part) {
        Part& own = model.parts[part];
        if (own.parent != 0 || shares[part].bounds.empty()) continue;
        is_cut[part] = spans_doors(own, shares[part], panels);
        const uint32_t carrier = is_cut[part] ? stays : carrier_of(own, shares[part], panels, unit);
        if (carrier != stays) own.parent = parts[carrier];
    }
    std::map<uint32_t, uint32_t> windows;  // by panel
    const auto part_for = [&](uint32_t own, uint32_t panel) {
        if (panel == stays || panels[panel].left_on) return own;
        if (own == 0) return parts[panel];
        if (panels[panel].part.kind != WRECK_PART_DOOR) return own;
        if (!windows.contains(panel)) {
            windows[panel] = add_cut({.name = "glass_" + panels[panel].part.name,
                                      .kind = WRECK_PART_GLASS,
                                      .parent = parts[panel],
                                      .source = PartSource::cut},
                                     own, panel);
        }
        return windows[panel];
    };

    redivide(model, [&](std::span<TaggedMesh> meshes) {
        for (auto& [mesh, tags] : meshes)
            std::ranges::fill(tags, is_cut[mesh.part] ? by_zone : stays);
        tag_body(meshes, panels, unit);
        for (const PlannedPanel& panel : panels) cut_round(meshes, panel.zone, unit);
        for (auto& [mesh, tags] : meshes) {
            for (size_t t = 0; t < tags.size(); ++t) {
                const Vec3 center =
                    blend(mesh.positions, {triangle_of(mesh, t), Vec3{1, 1, 1} / 3});
                tags[t] =
                    part_for(mesh.part, tags[t] == by_zone ? panel_at(panels, center) : tags[t]);
            }
        }
    });
}

}  // namespace wreck::cook
