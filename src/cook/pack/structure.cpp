#include "cook/pack/structure.hpp"

#include "runtime/frame/table.hpp"

namespace wreck::cook {
namespace {

// The barrier tests' medians are 0.25 m at 40 km/h and 0.49 m at 56. Both absorb about 250 J/kg in
// each metre, so the front's force is nearly constant: that of Campbell's line at this speed.
constexpr float plateau_m_s = 9.3F;
constexpr float knee_m_s = 2.2F;  // over b1, the crush at which the front reaches that force

format::Steel steel_record(const Simulation& s) {
    format::Steel steel =
        s.car.shape_count == max_shapes ? sheet_steel(s.car.scale) : format::Steel{};
    const float b1 = s.car.zones[WRECK_ZONE_FRONT].b1;
    steel.plateaus[WRECK_ZONE_FRONT] = {plateau_m_s * b1, knee_m_s / b1};
    return steel;
}

// Estimates, in N m for each kg of car, which scale leaves alone. By format::FrameMode.
constexpr std::array<float, format::frame_modes> yield_n_m_kg{250, 83, 40, 0.8F};
constexpr std::array<size_t, format::frame_modes> yield_faces{WRECK_ZONE_FRONT, WRECK_ZONE_LEFT,
                                                              WRECK_ZONE_LEFT, WRECK_ZONE_ROOF};
constexpr float rail_drop_m = 0.55F;
constexpr float waist_share = 0.6F;  // of the structure's height

// Only the cabin bends, as the ends crumple first.
format::Frame frame_record(const Simulation& s) {
    const Bounds& car = s.dimensions.structure;
    format::Frame frame{.tail = {car.center().x, s.car.center_of_mass.y, car.low.z},
                        .spacing = car.size().z / (format::station_count - 1),
                        .half_width = car.size().x / 2,
                        .waist = mix(car.low.y, car.high.y, waist_share),
                        .roof = car.high.y,
                        .rail_drop = rail_drop_m * s.dimensions.scale};
    // The surface kinks at a station, so shaders must find each exactly where the runtime does.
    const Grid& grid = s.car.grid;
    const auto snapped = [&grid](float metres, float range) {
        const float step = range * grid.cell / table_steps;
        return std::round(metres / step) * step;
    };
    frame.tail.z = grid.origin.z + snapped(frame.tail.z - grid.origin.z, table_place_cells);
    frame.spacing = snapped(frame.spacing, table_spacing_cells);
    for (size_t mode = 0; mode < format::frame_modes; ++mode) {
        frame.yield[mode] = yield_n_m_kg[mode] * std::sqrt(s.model.stiffness[yield_faces[mode]]);
    }
    const Bounds& cabin = *s.model.cabin;
    for (size_t i = 2; i + 1 < format::station_count; ++i) {
        const float z = car.low.z + (static_cast<float>(i) - 0.5F) * frame.spacing;
        const float outside = std::max(z - cabin.high.z, cabin.low.z - z);
        frame.pliancy[i] = 1 - saturate(outside / (2 * frame.spacing));
    }
    return frame;
}

}  // namespace

bool is_steel(const Simulation& s) { return s.model.steel.value_or(!s.offsets.is_authored()); }

void write_structure(ContainerWriter& file, const Simulation& simulation) {
    if (!is_steel(simulation)) return;
    const format::Steel steel = steel_record(simulation);
    file.add(format::Steel::tag, std::array{steel});
    // A bend would move a protected volume, which is a roll cage as far as the frame goes.
    if (steel.fold_knee == 0 || !simulation.model.protected_volumes.empty()) return;
    file.add(format::Frame::tag, std::array{frame_record(simulation)});
}

}  // namespace wreck::cook
