// The dashboard and the seats. The driver sits on the left.
#include "cook/fill/insides.hpp"

namespace wreck::cook {
namespace {

using namespace modelling;

// Of the fitments, from the floor and from the dashboard's face.
constexpr float belt_height_m = 0.68F, dash_depth_m = 0.3F, dash_half_width_m = 0.8F;
constexpr float legroom_m = 0.52F, row_pitch_m = 0.85F, seat_back_m = 0.45F;
constexpr float head_height_m = 0.9F;
constexpr int most_rows = 2, most_bus_rows = 7;

}  // namespace

void add_furniture(Filler& f) {
    const Cavity& c = f.cavity;
    const Anatomy& car = c.car;
    const float width = car.half_width / dash_half_width_m;
    const float height = std::min((car.belt - c.floor) / belt_height_m, 1.15F * c.unit);
    const float depth =
        std::min(c.unit, (c.firewall - c.bulkhead) / (dash_depth_m + legroom_m + seat_back_m));
    if (std::min(height, depth) < 0.3F * c.unit) return;
    const std::vector<uint32_t> covers = openings_of(f.model);
    const float seat_x = 0.45F * car.half_width;

    const Vec3 dash{0, car.belt - belt_height_m * height, c.firewall - dash_depth_m * depth};
    const float size = std::min({width, height, depth});
    const Vec3 hub{seat_x, car.belt - 0.12F * size, dash.z - 0.2F * depth};
    f.add("dashboard", Finish::vinyl,
          c.fit(joined({two_faced(sized(dashboard(f.detail), {0.93F * width, height, depth}, dash),
                                  0.002F * c.unit),
                        sized(steering_wheel(f.detail), {size, size, size}, hub)})))
        .covered_by = covers;

    Shape seats;
    float z = dash.z - legroom_m * depth;
    const bool is_bus = f.model.vehicle_class == VehicleClass::bus;
    const float pitch =
        std::max(row_pitch_m * depth, is_bus ? (z - c.bulkhead) / most_bus_rows : 0);
    for (int row = 0;
         row < (is_bus ? most_bus_rows : most_rows) && z - 0.99F * seat_back_m * depth > c.bulkhead;
         ++row, z -= pitch) {
        const float roof = top_at(c.shell, seat_x, z - seat_back_m * depth, car.roof);
        const float tall =
            std::min(std::max(roof, car.belt) - c.floor, head_height_m * 1.2F * c.unit) /
            head_height_m;
        const float x = std::min(seat_x, 0.5F * c.half_width_at(c.floor, z - 0.3F * depth));
        const Vec3 scale{std::min(c.unit, x / 0.27F), std::min(tall, 1.15F * height), depth};
        seats = joined({seats, on_both_sides(sized(seat(f.detail), scale, {x, c.floor, z}))});
    }
    f.add("seats", Finish::upholstery, c.fit(seats)).covered_by = covers;
}

}  // namespace wreck::cook
