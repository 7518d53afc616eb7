#include "smash/autopilot.hpp"

namespace smash {

// Each act returns true when it is over.
bool Autopilot::tap(Game& game) const {
    const Stand& stand = game.stands().front();
    const Vec3 touching = stand.center - Vec3{stand.size.x / 2 + tool_radius, 0.05F, 0};
    const Vec3 place = touching + Vec3{std::min(time_ * 0.4F, 0.15F) - 0.13F, 0, 0};
    if (time_ == 0) game.put_hand(place);
    game.move_hand(place);
    return time_ > 0.6F;
}

bool Autopilot::toss(Game& game) const {
    const Stand& stand = game.stands().back();
    if (time_ == 0) {
        const Vec3 reach{0, 0, stand.size.z};
        game.put_hand(stand.center + reach + Vec3{0, 0, tool_radius});
        if (!game.grab(stand.center + reach, stand.center - reach)) return true;
    }
    const bool lifting = time_ < 0.5F;
    game.move_hand(stand.center + (lifting ? Vec3{0, 1.1F, 0.2F} : Vec3{-0.5F, -1, 1.2F}));
    if (time_ < 0.62F) return false;
    game.release();
    game.move_hand(stand.center + Vec3{0, stand.size.y + 1, 0});
    return time_ > 1.15F;
}

// Each swing comes from behind and above, so that the pieces fall toward the camera.
bool Autopilot::swing(Game& game) {
    const size_t count = game.stands().size();
    for (size_t tried = 0; time_ == 0 && tried < count; ++tried) {
        const size_t target = next_++ % count;
        const example::Body* whole = game.breakables().all()[target].whole;
        if (whole == nullptr) continue;
        const Vec3 size = game.stands()[target].size;
        aim_ = whole->state().center + Vec3{0, 0.25F * size.y, 0};
        game.put_hand(*aim_ + Vec3{0, 0.15F, -0.6F - size.z / 2});
        break;
    }
    if (!aim_) return false;
    game.move_hand(*aim_ + (time_ < 0.25F ? Vec3{0, -0.08F, 0.45F} : Vec3{0, 0.9F, 0}));
    if (time_ < 0.5F) return false;
    aim_.reset();
    return true;
}

void Autopilot::steer(Game& game, float seconds) {
    const bool over = act_ == 0 ? tap(game) : act_ == 1 ? toss(game) : swing(game);
    time_ = over ? 0 : time_ + seconds;
    act_ += over ? 1 : 0;
}

}  // namespace smash
