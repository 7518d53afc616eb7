#include "cook/pack/structure.hpp"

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

}  // namespace

void write_structure(ContainerWriter& file, const Simulation& simulation) {
    if (!simulation.model.steel.value_or(!simulation.offsets.is_authored())) return;
    file.add(format::Steel::tag, std::array{steel_record(simulation)});
}

}  // namespace wreck::cook
