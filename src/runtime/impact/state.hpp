// The state of the crashes and slides in progress, and how it is saved.
#pragma once

#include "runtime/impact/contact.hpp"
#include "runtime/impact/press.hpp"
#include "runtime/paint/brush.hpp"

namespace wreck {

// A crash in progress, so that its ticks add up to one dent.
struct Impact {
    uint64_t other = 0;
    uint32_t part = 0;
    float idle = Bounds::huge;  // s since it last did work; huge for a free slot
    float age = 0;              // s
    bool closing = false;
    Footprint reported;  // as the host first gave it
    Vec3 touch;          // the rest position of that contact
    Footprint seated;
    Resistance resistance;
    float energy = 0;  // J so far
    float depth = 0;   // m pressed in so far
};

// True while more contacts could join it.
bool is_live(const Impact& impact);

// A slide in progress, so that its ticks join into one streak.
struct Scrape {
    uint64_t other = 0;
    uint32_t part = 0;
    float idle = Bounds::huge;
    Vec3 center, direction;
};

struct ImpactProgress {
    std::array<Impact, 6> impacts;
    std::array<Scrape, 4> scrapes;
};

void transfer(Bits& io, ImpactProgress& progress, const Body& body);

// The contacts that wait for the next update.
struct ContactQueue {
    std::span<Contact> slots;
    size_t count = 0;
};

// What a blow can change.
struct Struck {
    Body& body;
    Parts& parts;
    Painter& painter;
    ImpactProgress& progress;
};

}  // namespace wreck
