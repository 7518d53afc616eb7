#include "runtime/impact/state.hpp"

namespace wreck {
namespace {

constexpr float impact_pause_s = 0.1F;  // a longer one starts a new impact

void transfer(Bits& io, Onset& onset) {
    auto& [first_speed, last_speed, age, held, is_hit] = onset;
    for (float* value : {&first_speed, &last_speed, &age, &held}) io.real(*value, 0, sane::amount);
    io.flag(is_hit);
}

void transfer(Bits& io, Impact& impact, const Asset& asset) {
    auto& [other, part, idle, age, closing, reported, touch, seated, resistance, energy, depth,
           onset, bending] = impact;
    io.real(idle, 0, Bounds::huge);
    if (!is_live(impact)) return;  // all that counts then is how long ago it ended
    io.wide(other);
    transfer_part_index(io, part, asset);
    io.real(age, 0, sane::amount);
    io.flag(closing);
    transfer(io, reported);
    io.vector(touch, sane::length);
    transfer(io, seated);
    transfer(io, resistance);
    io.real(energy, 0, sane::amount);
    io.real(depth, 0, sane::length);
    io.added_in<2>(bending, 0.0F, [](Bits& bits, float& x) { bits.real(x, 0, sane::amount); });
    io.added_in<2>(onset, {}, [](Bits& bits, Onset& own) { transfer(bits, own); });
}

void transfer(Bits& io, Ride& ride, const Asset& asset) {
    auto& [impact, pivot, direction, tip, mass, braking, lent, travel, left, first_depth,
           last_depth, last_energy, linger, grip] = ride;
    io.real(left, 0, sane::length);
    io.real(linger, 0, sane::length);
    if (!ride.is_in_use()) return;
    transfer(io, impact, asset);
    io.require(is_live(impact) && impact.part == 0);
    for (Vec3* point : {&pivot, &tip}) io.vector(*point, sane::length);
    io.vector(direction, sane::unit);
    for (float* value : {&mass, &braking, &lent, &travel, &first_depth, &last_depth})
        io.real(*value, 0, sane::length);
    io.real(last_energy, 0, sane::amount);
    auto& [pole, seat, seconds] = grip;
    for (Vec3* point : {&pole, &seat}) io.vector(*point, sane::length);
    io.real(seconds, 0, sane::length);
}

void transfer(Bits& io, Scrape& scrape, const Asset& asset) {
    auto& [other, part, idle, center, direction] = scrape;
    io.wide(other);
    transfer_part_index(io, part, asset);
    io.real(idle, 0, Bounds::huge);
    io.vector(center, sane::length);
    io.vector(direction, sane::unit);
}

}  // namespace

bool is_live(const Impact& impact) { return impact.idle <= impact_pause_s; }

void transfer(Bits& io, ImpactProgress& progress, const Body& body) {
    const auto slot = [&body](Bits& bits, auto& record) { transfer(bits, record, *body.asset); };
    [[maybe_unused]] auto& [impacts, scrapes, rides, is_blank] = progress;
    for (Impact& impact : impacts) io.unusual(impact, {}, slot);
    for (Scrape& scrape : scrapes) io.unusual(scrape, {}, slot);
    io.added_in<2>(rides, {}, [&slot](Bits& bits, std::array<Ride, max_rides>& all) {
        for (Ride& ride : all) bits.unusual(ride, {}, slot);
    });
}

}  // namespace wreck
