// A row of props, a steel ball that follows the hand, and what the hand feels.
#pragma once

#include <wreck/haptics.h>

#include <deque>
#include <optional>

#include "glue/bullet_host.hpp"
#include "smash/exhibits.hpp"

namespace smash {

using namespace wreck::math;

constexpr float step_seconds = 0.008F;
constexpr int samples_per_step = 8;  // 1 kHz
constexpr size_t plotted_samples = 1500;
constexpr float tool_radius = 0.07F;  // m
constexpr float device_limit = 8;     // N

// Where a prop stood at the start.
struct Stand {
    Vec3 center, size;
};

struct Tally {
    int shattered = 0, pieces = 0;
    int moving = 0;      // pieces faster than 5 cm/s
    float fastest = 0;   // m/s, of any piece at any time
    float farthest = 0;  // m, of any piece from where its prop broke
    float lowest = 0;    // m, of any piece's centre
    int haptic_events = 0;
    float peak_force = 0;  // N
};

class Game {
public:
    explicit Game(std::vector<Exhibit> exhibits);

    void step(float seconds);

    // The ball is pulled toward the hand, and so is what the hand holds.
    void move_hand(Vec3 place) { hand_ = place; }
    void put_hand(Vec3 place);  // at once, hitting nothing on the way
    // Takes hold of the first loose thing along the line, and says where.
    std::optional<Vec3> grab(Vec3 from, Vec3 to);
    void release() { held_ = 0; }  // what was held flies on as it was moving

    const std::vector<Exhibit>& exhibits() const { return exhibits_; }
    const std::vector<Stand>& stands() const { return stands_; }
    const example::Breakables& breakables() const { return breakables_; }
    Vec3 tool() const { return tool_.pose().position; }
    bool holding() const { return held_ != 0; }
    // The ball is put away while the hand holds something, and until that has flown clear.
    bool has_tool() const { return stowed_seconds_ <= 0; }
    float width() const { return width_; }
    const std::deque<wreck_haptic_sample>& felt() const { return felt_; }  // oldest first
    Tally tally() const;

private:
    void pull(example::Body& body, float seconds) const;
    void feel(std::span<const example::Shattering> shattered, float seconds);

    std::vector<Exhibit> exhibits_;
    example::BulletWorld world_;
    example::Breakables breakables_{world_};
    example::Body& tool_;
    std::vector<Stand> stands_;
    std::vector<Vec3> last_whole_at_;
    float width_ = 0;
    Vec3 hand_;
    uint64_t held_ = 0;
    float stowed_seconds_ = 0;
    Vec3 grip_;  // from the hand to the held body's centre
    wreck::Handle<wreck_haptics> haptics_;
    std::deque<wreck_haptic_sample> felt_{plotted_samples};
    Tally tally_;
};

}  // namespace smash
