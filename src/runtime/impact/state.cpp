#include "runtime/impact/state.hpp"

namespace wreck {
namespace {

constexpr float impact_pause_s = 0.1F;  // a longer one starts a new impact

void transfer(Bits& io, Impact& impact, const Asset& asset) {
    auto& [other, part, idle, age, closing, reported, touch, seated, resistance, energy, depth] =
        impact;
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
    auto& [impacts, scrapes] = progress;
    for (Impact& impact : impacts) io.unusual(impact, {}, slot);
    for (Scrape& scrape : scrapes) io.unusual(scrape, {}, slot);
}

}  // namespace wreck
