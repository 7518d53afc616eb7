#include "runtime/frame/yield.hpp"

#include "runtime/base/functions.hpp"

namespace wreck {
namespace {

constexpr float station_mass = 1.0F / format::station_count;  // of the car's
constexpr float least_bend_rad = 0.005F;                      // over all hinges
constexpr float rail_spread = 0.55F;  // of the distance from the axis at which a push lands
constexpr float lean_reach = 6;       // stations from a blow at which the roof bears half as much

constexpr float from_middle(size_t station) {
    return static_cast<float>(station) - (format::station_count - 1) / 2.0F;
}

float past_yield(float load) { return std::max(0.0F, std::abs(load) - 1); }

// A hinge stiffens towards its limit L: da = (1 - a / L) dx, so the room that is left falls as
// exp(-x / L). Many small steps then end where one would. It straightens freely.
float harden(float steps, float more, float limit) {
    const float straightening = std::clamp(-steps, 0.0F, more);
    return limit - (limit - steps - straightening) * exact::exp((straightening - more) / limit);
}

}  // namespace

void Bearing::add(Vec3 rest, float share) {
    const auto [i, fraction] = locate_station(record_, rest.z);
    const Vec3 arm{rest.x - record_.tail.x, rest.y - record_.tail.y, 0};
    const std::array parts{share * (1 - fraction), share * fraction};
    for (size_t k = 0; k < 2; ++k) {
        shares_[i + k] += parts[k];
        arms_[i + k] += arm * parts[k];
    }
    above_waist_ += std::max(0.0F, rest.y - record_.waist) * share;
    total_ += share;
}

Bearing::Loads Bearing::loads(Vec3 force) const {
    Loads loads{};
    if (total_ <= 0) return loads;
    // A push along the car goes through the rails, which are lower and nearer the axis than it.
    const auto couple = [&](Vec3 arm) {
        const Vec3 moment = cross(arm / total_, {force.x, force.y, force.z * rail_spread});
        return Vec3{0, moment.y, moment.z};
    };
    const auto ahead = [this](float stations) { return Vec3{0, 0, stations * record_.spacing}; };
    Vec3 center;  // of the pressure; z is in stations from the middle
    float inertia = 0;
    for (size_t i = 0; i < format::station_count; ++i) {
        center += arms_[i] + Vec3{0, 0, from_middle(i) * shares_[i]};
        inertia += station_mass * square(from_middle(i) * record_.spacing);
    }
    const Vec3 torque = couple({center.x, center.y, 0}) + cross(ahead(center.z / total_), force);
    center = center / total_;
    const float racking = force.x * above_waist_ / total_;

    // From the nose back, the sums of the forces and moments on all that is ahead.
    Vec3 shear;
    Vec3 moment;
    for (size_t i = format::station_count; i-- > 0;) {
        const Vec3 acceleration = force + cross(torque / inertia, ahead(from_middle(i)));
        shear += force * (shares_[i] / total_) - acceleration * station_mass;
        moment += couple(arms_[i]) - Vec3{0, 0, torque.z * station_mass};
        Vec3 at_hinge = moment + cross(ahead(0.5F), shear);
        at_hinge.x += std::max(0.0F, -shear.z) * record_.rail_drop;
        moment += cross(ahead(1), shear);
        for (size_t axis = 0; axis < 3; ++axis) {
            loads[i][axis] = at_hinge[axis] * record_.pliancy[i] / record_.yield[axis];
        }
        const float near = 1 / (1 + square((from_middle(i) - center.z) / lean_reach));
        loads[i][format::lean_mode] =
            racking * station_mass * near / record_.yield[format::lean_mode];
    }
    return loads;
}

float frame_share(const Bearing::Loads& loads) {
    float greatest = 1;
    for (const auto& station : loads) {
        for (const float load : station) greatest = std::max(greatest, std::abs(load));
    }
    return 1 - 1 / std::sqrt(greatest);
}

bool absorb(const format::Frame& record, const Bearing::Loads& loads, float work, Bends& bends) {
    // In rad, for each unit of work over the excess of all.
    const auto turn_of = [&](float past, size_t mode) {
        return past / (record.yield[mode] * std::sqrt(1 + past));
    };
    float excess = 0;
    float turns = 0;
    for (const auto& station : loads) {
        for (size_t mode = 0; mode < format::frame_modes; ++mode) {
            excess += past_yield(station[mode]);
            turns += turn_of(past_yield(station[mode]), mode);
        }
    }
    const float turn = excess > 0 ? work / excess * turns : 0;
    if (!std::isfinite(turn) || turn < least_bend_rad) return false;
    for (size_t i = 0; i < format::station_count; ++i) {
        for (size_t mode = 0; mode < format::frame_modes; ++mode) {
            const float past = past_yield(loads[i][mode]);
            if (past == 0) continue;
            const float way = loads[i][mode] > 0 ? 1 : -1;
            const float steps = harden(way * static_cast<float>(bends.steps[i][mode]),
                                       work / excess * turn_of(past, mode) / bend_step,
                                       static_cast<float>(most_bend_steps[mode]));
            bends.steps[i][mode] = static_cast<int16_t>(way * std::floor(steps + 0.5F));
        }
    }
    return true;
}

}  // namespace wreck
