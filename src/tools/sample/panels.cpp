// Cuts the skin into the shell's outer panels, the doors and lids, and the glass.
#include "cook/modelling/solids.hpp"
#include "runtime/base/functions.hpp"
#include "tools/sample/skin.hpp"
#include "tools/sample/stages.hpp"

namespace wreck::sample {
namespace {

constexpr float gap_m = 0.006F;
constexpr float door_depth_m = 0.075F;

enum Edge : unsigned { rear = 1, front = 2, lower = 4, upper = 8, all_round = 15 };

struct Panel {
    Steps stations, levels;
    unsigned flanges = 0;  // Edge bits: where a wall joins the skin to the inner face
    unsigned gaps = 0;     // Edge bits: where it stops short of its neighbour
    float depth = 0.035F;  // m to the inner face
    Field keep;
    std::optional<Finish> lining;  // on the inner face, within a frame of primer
};

float outside_flares(Vec3 p) { return arch_distance(p) - flare_width_m; }

Steps every_other(Steps list) {
    list.erase(std::unique(list.begin(), list.end()), list.end());
    Steps result;
    for (size_t i = 0; i + 1 < list.size(); i += 2) result.push_back(list[i]);
    result.push_back(list.back());
    return result;
}

// The gap is a groove: the skin stops short, and the flange slopes out to meet its neighbour's.
Panel with_gaps(Panel panel) {
    const float middle = panel.stations[panel.stations.size() / 2];
    const auto shorten = [&](float& end, float next) {
        end = mix(end, next, gap_m / distance(skin(middle, end), skin(middle, next)));
    };
    if (panel.gaps & rear) panel.stations.front() += gap_m;
    if (panel.gaps & front) panel.stations.back() -= gap_m;
    if (panel.gaps & lower) shorten(panel.levels.front(), panel.levels[1]);
    if (panel.gaps & upper) shorten(panel.levels.back(), panel.levels[panel.levels.size() - 2]);
    return panel;
}

Shape flange(const Panel& whole, const Panel& outer, Edge edge) {
    const bool upright = edge == rear || edge == front;
    const auto point = [&](const Panel& panel, float along) {
        if (upright) {
            return skin(edge == rear ? panel.stations.front() : panel.stations.back(), along);
        }
        return skin(along, edge == lower ? panel.levels.front() : panel.levels.back());
    };
    const Steps& fine = upright ? outer.levels : outer.stations;
    const Steps coarse = every_other(upright ? whole.levels : whole.stations);
    std::vector<Path> rows;
    for (const float along : fine) {
        const float nearest =
            std::ranges::min(coarse, {}, [&](float other) { return std::abs(other - along); });
        rows.push_back({point(outer, along), beneath(point(whole, nearest), whole.depth)});
    }
    return edge == front || edge == lower ? loft(rows) : flipped(loft(rows));
}

// Lines all but the cells round the edge of an untrimmed grid, and a rib across a long one.
Shape lined(Finish lining, Patch inner, size_t row_count, size_t cells_in_row) {
    for (size_t i = 0; i < inner.triangles.size(); ++i) {
        const size_t row = i / 2 / cells_in_row;
        const size_t cell = i / 2 % cells_in_row;
        const bool border =
            row == 0 || row + 1 == row_count || cell == 0 || cell + 1 == cells_in_row;
        const bool rib = row_count > 10 && row == row_count / 2;
        if (!border && !rib) inner.triangles[i].finish = lining;
    }
    return {inner};
}

// Returns the outer face.
Shape add_panel(Assembly& car, Twin twin, const Panel& panel) {
    const Panel outer = with_gaps(panel);
    Shape face = with_stripes(skin_patch(outer.levels, outer.stations, panel.keep));
    car.add_both(twin, Finish::paint, face);
    const Steps rows = every_other(panel.stations);
    const Steps columns = every_other(panel.levels);
    Shape inner = surface([&](float z, float s) { return beneath(skin(z, s), panel.depth); }, rows,
                          columns, panel.keep);
    if (panel.lining) inner = lined(*panel.lining, inner[0], rows.size() - 1, columns.size() - 1);
    car.add_both(twin, Finish::primer, inner);
    for (const Edge edge : {rear, front, lower, upper}) {
        if (panel.flanges & edge) car.add_both(twin, Finish::underseal, flange(panel, outer, edge));
    }
    return face;
}

// The vertices at which a field trimmed a patch, in the given order.
std::vector<Vertex> trimmed_edge(const Patch& patch, const Field& keep, const Field& order) {
    std::vector<Vertex> edge;
    for (const Vertex& vertex : patch.vertices) {
        if (std::abs(keep(vertex.position)) < 1e-5F) edge.push_back(vertex);
    }
    std::ranges::sort(edge, {}, [&](const Vertex& vertex) { return order(vertex.position); });
    return edge;
}

// The flare grows from the very vertices at which the panel was trimmed, and turns in to a liner.
void add_arch(Assembly& car, Twin twin, const Axle& axle, const Patch& panel) {
    const Vec3 hub{0, axle.arch_y, axle.z};
    const std::vector<Vertex> edge = trimmed_edge(
        panel, outside_flares, [&](Vec3 p) { return exact::atan2(p.z - hub.z, p.y - hub.y); });

    std::vector<Path> flare;
    std::vector<Path> liner;
    for (size_t i = 0; i < edge.size(); ++i) {
        const Vec3 outward = normalize(multiply(edge[i].position - hub, {0, 1, 1}));
        const auto at = [&](float from_edge, float proud) {
            const Vec3 p = hub + outward * (axle.arch_radius + from_edge);
            return Vec3{flank_x(p.y, p.z) + proud, p.y, p.z};
        };
        const Vec3 crest = at(0.017F, 0.022F);
        const Vec3 lip = at(0, 0.023F);
        const Vec3 tuck = at(0, -0.015F);
        flare.push_back({edge[i].position, at(0.036F, 0.006F), crest, crest, lip, lip, tuck});
        if (i % 2 != 0 && i + 1 < edge.size()) continue;
        const Vec3 start = at(0.004F, -0.005F);
        liner.emplace_back();
        for (const float x : steps(start.x, wheel_well_x, 3)) {
            liner.back().push_back({x, start.y, start.z});
        }
    }
    car.add_both(twin, Finish::paint, blended_into({panel}, loft(flare)));
    car.add_both(twin, Finish::underseal, loft(liner));
}

// A bright ridge along a line of the skin.
Shape moulding(const std::vector<Vertex>& line) {
    std::vector<Path> rows;
    for (size_t i = 0; i < line.size(); ++i) {
        const auto& [p, up, uv] = line[i];
        const Vec3 along =
            line[std::min(i + 1, line.size() - 1)].position - line[i == 0 ? 0 : i - 1].position;
        const Vec3 side = normalize(cross(up, along)) * 0.012F;
        rows.push_back({p - side, p + up * 0.008F, p + side});
        for (Vec3& point : rows.back()) point.x = p.x == 0 ? 0 : point.x;
    }
    return loft(rows);
}

void add_moulding(Assembly& car, const std::vector<Vertex>& line) {
    car.add_both(body, Finish::chrome, moulding(line));
}

// One of the two lists has a single entry.
std::vector<Vertex> skin_line(const Steps& at_stations, const Steps& at_levels) {
    std::vector<Vertex> line;
    for (const float z : at_stations) {
        for (const float s : at_levels) line.push_back({skin(z, s), skin_normal(z, s), {}});
    }
    return line;
}

void add_screen(Assembly& car, const char* name, float from, float to) {
    const Steps across = levels(level::roof_edge, level::center);
    car.add_both(car.part(name, WRECK_PART_GLASS), Finish::glass,
                 skin_patch(across, stations(from, to)));
    add_moulding(car, skin_line(stations(from, to), {level::roof_edge}));
    add_moulding(car, skin_line({from}, across));
    add_moulding(car, skin_line({to}, across));
}

void add_side_glass(Assembly& car, Twin door) {
    using namespace station;
    const Steps rows = levels(level::window_base, level::window_top);
    car.add_both(car.pair("window", WRECK_PART_GLASS, door), Finish::glass,
                 skin_patch(rows, stations(door_rear, window_front)));
    car.add_both(body, Finish::paint, skin_patch(rows, stations(window_front, cowl)));

    // The quarter window's rear edge slopes with the fastback.
    const Vec3 foot = skin(quarter_window_rear, level::window_base);
    const Vec3 head = skin(roof_rear, level::window_top);
    const Field in_window = [&](Vec3 p) {
        const float ahead = cross(head - foot, p - foot).x;
        return std::abs(ahead) < 1e-6F ? 0 : ahead;
    };
    const Steps columns = stations(tail, door_rear);
    const Shape glass = skin_patch(rows, columns, in_window);
    car.add_both(car.pair("quarter_window", WRECK_PART_GLASS), Finish::glass, glass);
    car.add_both(body, Finish::paint,
                 skin_patch(rows, columns, [&](Vec3 p) { return -in_window(p); }));

    add_moulding(car, trimmed_edge(glass[0], in_window, [](Vec3 p) { return p.y; }));
    add_moulding(car, skin_line(stations(roof_rear, window_front), {level::window_top}));
    add_moulding(car, skin_line(stations(quarter_window_rear, door_rear), {level::window_base}));
    add_moulding(car, skin_line({door_rear}, rows));
    add_moulding(car, skin_line({window_front}, {level::window_base, level::window_top}));
    car.add_both(door, Finish::chrome,
                 moulding(skin_line(stations(door_rear, window_front), {level::window_base})));
}

void add_fixed_panels(Assembly& car) {
    using namespace station;
    const Shape quarter = add_panel(car, body,
                                    {.stations = stations(tail, door_rear),
                                     .levels = levels(level::bottom, level::window_base),
                                     .flanges = front,
                                     .depth = door_depth_m,
                                     .keep = outside_flares});
    add_arch(car, body, rear_axle, quarter[0]);

    const Steps rail = levels(level::window_top, level::roof_edge);
    add_panel(car, body, {stations(tail, rear_window_base), rail, upper});
    add_panel(car, body, {stations(rear_window_base, cowl), rail, lower | upper});
    const Steps across = levels(level::roof_edge, level::center);
    add_panel(car, body, {stations(tail, trunk_rear), across, front});
    add_panel(car, body, {stations(trunk_front, rear_window_base), across, rear | front});
    add_panel(car, body, {stations(roof_rear, roof_front), across, rear | front});
    add_panel(car, body, {stations(cowl, hood_rear), across, rear | front | lower});
}

void set_hinge(Assembly& car, Twin twin, Vec3 anchor, Vec3 axis, float max_angle) {
    car.set_joint(
        twin, {.type = WRECK_JOINT_HINGE, .anchor = anchor, .axis = axis, .max_angle = max_angle});
}

}  // namespace

void add_panels(Assembly& car) {
    using namespace station;
    add_fixed_panels(car);

    const Steps across = levels(level::roof_edge, level::center);
    const auto lid = [&](float from, float to) {
        constexpr unsigned edges = rear | front | lower;
        return Panel{.stations = stations(from, to),
                     .levels = across,
                     .flanges = edges,
                     .gaps = edges,
                     .lining = Finish::vinyl};
    };
    const Twin hood = car.part("hood", WRECK_PART_HOOD);
    add_panel(car, hood, lid(hood_rear, hood_front));
    set_hinge(car, hood, skin(hood_rear, level::center), {-1, 0, 0}, 1.15F);
    const Twin trunk = car.part("trunk", WRECK_PART_TRUNK);
    add_panel(car, trunk, lid(trunk_rear, trunk_front));
    set_hinge(car, trunk, skin(trunk_front, level::center), {1, 0, 0}, 1.3F);

    const Twin door = car.pair("door", WRECK_PART_DOOR);
    add_panel(car, door,
              {.stations = stations(door_rear, cowl),
               .levels = levels(level::sill, level::window_base),
               .flanges = all_round,
               .gaps = rear | front | lower,
               .depth = door_depth_m,
               .lining = Finish::upholstery});
    set_hinge(car, door, skin(cowl, level::bumper), {0, -1, 0}, 1.2F);
    add_panel(
        car, car.pair("sill", WRECK_PART_PANEL),
        {stations(door_rear, cowl), levels(level::bottom, level::sill), all_round, rear | front});

    const Twin fender = car.pair("fender", WRECK_PART_PANEL);
    const Shape face = add_panel(car, fender,
                                 {.stations = stations(cowl, nose),
                                  .levels = fender_levels(level::bottom),
                                  .flanges = rear | upper,
                                  .keep = outside_flares});
    add_arch(car, fender, front_axle, face[0]);
    add_panel(car, car.part("nose_panel", WRECK_PART_PANEL),
              {stations(hood_front, nose), across, rear | lower});

    add_screen(car, "windscreen", roof_front, cowl);
    add_screen(car, "rear_window", rear_window_base, roof_rear);
    add_side_glass(car, door);
}

}  // namespace wreck::sample
