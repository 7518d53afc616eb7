#include "cook/rig/rig.hpp"

#include "cook/model/classes.hpp"
#include "cook/rig/outline.hpp"

namespace wreck::cook {
namespace {

constexpr float typical_mass = figures_of(VehicleClass::car).mass;
constexpr float most_mass_in_parts = 0.5F;  // of the whole, for guessed masses
constexpr float generated_share = 0.05F;    // a panel's or the body's mass takes in its insides

// A typical car's part: its mass in kg, and the largest face of its box in square metres.
struct TypicalPart {
    float mass, face;
};

// By WRECK_PART_*. A "body" part other than the first is a fixture such as a brake or a seat.
constexpr std::array<TypicalPart, WRECK_PART_SPINNER + 1> typical_parts{{{10, 0.2F},
                                                                         {24, 1.1F},
                                                                         {14, 1.6F},
                                                                         {13, 1},
                                                                         {7, 0.9F},
                                                                         {1, 0.03F},
                                                                         {3, 0.35F},
                                                                         {7, 0.25F},
                                                                         {4, 0.6F},
                                                                         {5, 0.5F},
                                                                         {1.5F, 0.06F},
                                                                         {19, 0.42F},
                                                                         {1.5F, 0.14F}}};

float volume(Vec3 size) { return size.x * size.y * size.z; }

// The point at these fractions of a box: 0 is its right, bottom and tail.
Vec3 within(const Bounds& box, Vec3 fractions) { return box.low + multiply(box.size(), fractions); }

Bounds bounds_of_kind(const Model& model, const Outline& outline, uint32_t kind) {
    Bounds all;
    for (size_t i = 0; i < model.parts.size(); ++i) {
        const Bounds& part = outline.parts[i].bounds;
        if (model.parts[i].kind != kind || part.empty()) continue;
        all.add(part.low);
        all.add(part.high);
    }
    return all;
}

// By WRECK_COMPONENT_*, as fractions of the vehicle's box.
std::array<Vec3, 4> component_places(const Model& model, const Bounds& car) {
    const Vec3 size = car.size();
    const float gauge = gauge_of(model.vehicle_class, size) / size.z;
    // A tall van's engine is no higher than a car's.
    const float height = std::min(1.0F, 0.33F * gauge * size.z / size.y);
    const auto at = [height](float y, float z) { return Vec3{0.5F, y * height, z}; };
    const auto behind_nose = [gauge](float share) { return 1 - share * gauge; };
    if (model.vehicle_class == VehicleClass::open_wheel)
        return {at(0.3F, 0.28F), at(0.3F, 0.45F), at(0.25F, 0.14F), at(0.25F, 0.8F)};
    if (model.vehicle_class == VehicleClass::motorbike)
        return {
            {{0.5F, 0.35F, 0.52F}, {0.5F, 0.45F, 0.68F}, {0.5F, 0.3F, 0.42F}, {0.5F, 0.7F, 0.75F}}};
    if (model.vehicle_class == VehicleClass::bus && !model.has_nose) {
        return {at(0.4F, 0.16F * gauge), at(0.5F, 0.05F * gauge), at(0.3F, 0.32F * gauge),
                at(0.25F, behind_nose(0.2F))};
    }
    if (model.vehicle_class != VehicleClass::car) {  // under the cab, or just ahead of it
        return {at(0.45F, behind_nose(0.18F)), at(0.45F, behind_nose(0.05F)),
                at(0.3F, behind_nose(0.34F)), at(0.25F, behind_nose(0.2F))};
    }
    const float firewall = std::clamp((model.cabin->high.z - car.low.z) / size.z, 0.55F, 0.84F);
    return {at(0.4F, std::min(mix(firewall, 1, 0.5F), 0.82F)), at(0.36F, 0.94F),
            at(0.25F, std::min(firewall + 0.02F, 0.72F)), at(0.25F, 0.8F)};
}

void place_components(Model& model, const Outline& outline) {
    std::array<Vec3, 4> places = component_places(model, outline.bounds);
    for (Vec3& place : places) place = within(outline.bounds, place);
    const Bounds wheels = bounds_of_kind(model, outline, WRECK_PART_WHEEL);
    if (!wheels.empty())
        places[WRECK_COMPONENT_STEERING].z = wheels.high.z - 0.6F * wheels.size().y;
    for (size_t i = 0; i < places.size(); ++i) {
        if (!model.components[i]) model.components[i] = places[i];
    }
}

// A part's share of the car's mass goes with its share of the car's surface. A long vehicle counts
// as several cars in a row, each `gauge` long.
float guess_mass(uint32_t kind, const Bounds& part, float gauge, float car_mass) {
    const TypicalPart typical =
        typical_parts[kind < typical_parts.size() ? kind : uint32_t{WRECK_PART_PANEL}];
    const Vec3 size = part.empty() ? Vec3{} : part.size();
    const float face = std::max({size.x * size.y, size.y * size.z, size.z * size.x});
    const float relative_face = face / square(gauge / typical_length) / typical.face;
    return car_mass / typical_mass * typical.mass * std::clamp(relative_face, 0.05F, 2.0F);
}

// The body has what the other parts leave.
void share_mass(Model& model, const Outline& outline) {
    std::vector<float> guesses(model.parts.size());
    const float gauge = gauge_of(model.vehicle_class, outline.bounds.size());
    const float car_mass = *model.mass * (gauge / outline.bounds.size().z);
    float guessed = 0;
    float given = 0;
    for (size_t i = 1; i < model.parts.size(); ++i) {
        const Part& part = model.parts[i];
        if (!part.mass) {
            guesses[i] = guess_mass(part.kind, outline.parts[i].bounds, gauge, car_mass);
            if (part.source == PartSource::generated && part.kind == WRECK_PART_BODY)
                guesses[i] *= generated_share;
        }
        guessed += guesses[i];
        given += part.mass.value_or(0);
    }
    if (given >= *model.mass) {
        throw Error("the parts weigh " + std::to_string(std::lround(given)) +
                    " kg, which leaves nothing of the vehicle's " +
                    std::to_string(std::lround(*model.mass)) +
                    " kg for the body; raise its mass or lower theirs");
    }
    const float room = most_mass_in_parts * (*model.mass - given);
    float total = 0;
    for (size_t i = 1; i < model.parts.size(); ++i) {
        std::optional<float>& mass = model.parts[i].mass;
        if (!mass) mass = guessed > room ? guesses[i] * room / guessed : guesses[i];
        total += *mass;
    }
    if (!model.parts[0].mass) model.parts[0].mass = *model.mass - total;
}

// One at each end of the exhaust parts that reach furthest back; without any, under the tail.
void add_tailpipes(Model& model, const Outline& outline) {
    const Bounds& car = outline.bounds;
    const Bounds exhausts = bounds_of_kind(model, outline, WRECK_PART_EXHAUST);
    const float tip_length = 0.01F * car.size().z;
    size_t count = 0;
    const auto add = [&](uint32_t part, Vec3 position) {
        const std::string number = ++count == 1 ? "" : "_" + std::to_string(count);
        model.points.push_back({"tailpipe" + number, part, position, {0, 0, -1}});
    };
    for (uint32_t i = 0; i < model.parts.size(); ++i) {
        const PartOutline& part = outline.parts[i];
        if (model.parts[i].kind != WRECK_PART_EXHAUST || part.bounds.empty()) continue;
        if (part.bounds.low.z > exhausts.low.z + 4 * tip_length) continue;
        const Bounds tips = edge_of(part.points, {0, 0, -1}, tip_length);
        const Vec3 middle = within(tips, {0.5F, 0.5F, 0});
        const Vec3 apart{0.5F * (tips.size().x - tips.size().y), 0, 0};
        if (apart.x > 0.1F * car.size().x) {
            add(i, middle + apart);
            add(i, middle - apart);
        } else {
            add(i, middle);
        }
    }
    if (count == 0) add(0, within(car, {0.25F, 0.18F, 0.02F}));
}

// Such as "hub_front_left". Each faces outwards.
void add_hub_points(Model& model) {
    const std::vector<Hub>& bare = model.hubs;
    for (const Hub& hub : bare) {
        size_t ahead = 0;
        size_t behind = 0;
        for (const Hub& other : bare) {
            if (other.center.x * hub.center.x < 0) continue;
            ahead += other.center.z > hub.center.z;
            behind += other.center.z < hub.center.z;
        }
        const bool alone = ahead + behind == 0;
        std::string name = (alone ? hub.center.z > 0 : ahead == 0) ? "hub_front"
                           : behind == 0                           ? "hub_rear"
                                                                   : "hub_middle";
        name += hub.center.x > 0 ? "_left" : hub.center.x < 0 ? "_right" : "";
        if (ahead > 1 && behind > 0) name += "_" + std::to_string(ahead);
        if (std::ranges::count(model.points, name, &Point::name) == 0)
            model.points.push_back({name, 0, hub.center, {hub.center.x < 0 ? -1.0F : 1.0F, 0, 0}});
    }
}

}  // namespace

// A car's cabin is under the windows or, without any, under the roof. Both ends of the car are kept
// free to crumple, even where the glass runs to the tail.
Bounds guess_cabin(const Model& model, const Outline& outline) {
    const Bounds& car = outline.bounds;
    const Vec3 size = car.size();
    const auto between = [&car](float side, float rear, float front) {
        return Bounds{within(car, {side, 0.15F, rear}), within(car, {1 - side, 0.92F, front})};
    };
    const float gauge = gauge_of(model.vehicle_class, size) / size.z;
    const float dash = 1 - (model.has_nose ? 0.27F : 0.05F) * gauge;
    switch (model.vehicle_class) {
        case VehicleClass::car: break;
        case VehicleClass::van: return between(0.12F, 0.22F, 0.93F);
        case VehicleClass::truck: return between(0.12F, dash - 0.3F * gauge, dash);
        case VehicleClass::bus: return between(0.08F, 0.22F * gauge, dash);
        case VehicleClass::open_wheel: return between(0.34F, 0.38F, 0.74F);  // the survival cell
        case VehicleClass::motorbike: return between(0.3F, 0.3F, 0.65F);     // the frame
        case VehicleClass::trailer: return between(0.08F, 0.15F * gauge, 1 - 0.15F * gauge);
    }
    Bounds top = bounds_of_kind(model, outline, WRECK_PART_GLASS);
    if (top.empty() || top.size().z < 0.25F * size.z) {
        top = edge_of(outline.parts[0].points, {0, 1, 0}, 0.2F * size.y);
        if (top.empty()) top = car;
        top.high.z += 0.1F * size.z;  // the windscreen's rake
        top.low.z = std::min(top.low.z, top.high.z - 0.35F * size.z);
    }
    const float front = std::clamp((top.high.z - car.low.z) / size.z - 0.03F, 0.55F, 0.84F);
    const float rear = std::clamp((top.low.z - car.low.z) / size.z + 0.05F, 0.22F, front - 0.25F);
    return between(0.12F, rear, front);
}

void complete_rig(Model& model) {
    const Outline outline = outline_of(model);
    const Vec3 size = outline.bounds.size();
    if (outline.bounds.empty() || !is_finite(size) || !(volume(size) > 0)) {
        throw Error("the model is empty or flat, so it is no vehicle");
    }
    const ClassFigures& usual = figures_of(model.vehicle_class);
    if (!model.mass) model.mass = usual.mass * volume(size) / volume(usual.size);
    if (!model.cabin) model.cabin = guess_cabin(model, outline);
    place_components(model, outline);
    share_mass(model, outline);
    for (size_t i = 0; i < model.parts.size(); ++i) {
        Part& part = model.parts[i];
        if (!part.joint) {
            part.joint = guess_joint(part.kind, outline.parts[i], outline.bounds, *model.cabin);
        }
        if (!part.rigid)
            part.rigid = part.kind == WRECK_PART_WHEEL || part.kind == WRECK_PART_SPINNER;
    }
    const auto is_tailpipe = [](const Point& point) { return point.name.starts_with("tailpipe"); };
    if (has_engine(model.vehicle_class) && std::ranges::none_of(model.points, is_tailpipe))
        add_tailpipes(model, outline);
    add_hub_points(model);
}

}  // namespace wreck::cook
