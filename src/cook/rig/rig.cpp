#include "cook/rig/rig.hpp"

#include "cook/rig/outline.hpp"

namespace wreck::cook {
namespace {

constexpr float typical_mass = 1400;                        // kg
constexpr Vec3 typical_size{1.82F, 1.42F, typical_length};  // m
constexpr float most_mass_in_parts = 0.5F;                  // of the whole, for guessed masses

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

void place_components(Model& model, const Outline& outline) {
    const Bounds& car = outline.bounds;
    const float firewall =
        std::clamp((model.cabin->high.z - car.low.z) / car.size().z, 0.55F, 0.84F);
    const Bounds wheels = bounds_of_kind(model, outline, WRECK_PART_WHEEL);
    // A tall van's engine is no higher than a car's.
    const float height = std::min(1.0F, 0.33F * car.size().z / car.size().y);
    Vec3 rack = within(car, {0.5F, 0.25F * height, 0.8F});
    if (!wheels.empty()) rack.z = wheels.high.z - 0.6F * wheels.size().y;
    const std::array<Vec3, 4> places{
        within(car, {0.5F, 0.4F * height, std::min(mix(firewall, 1, 0.5F), 0.82F)}),
        within(car, {0.5F, 0.36F * height, 0.94F}),
        within(car, {0.5F, 0.25F * height, std::min(firewall + 0.02F, 0.72F)}), rack};
    for (size_t i = 0; i < places.size(); ++i) {
        if (!model.components[i]) model.components[i] = places[i];
    }
}

// A part's share of the car's mass goes with its share of the car's surface.
float guess_mass(uint32_t kind, const Bounds& part, const Bounds& car, float car_mass) {
    const TypicalPart typical =
        typical_parts[kind < typical_parts.size() ? kind : uint32_t{WRECK_PART_PANEL}];
    const Vec3 size = part.empty() ? Vec3{} : part.size();
    const float face = std::max({size.x * size.y, size.y * size.z, size.z * size.x});
    const float relative_face = face / square(car.size().z / typical_length) / typical.face;
    return car_mass / typical_mass * typical.mass * std::clamp(relative_face, 0.05F, 2.0F);
}

// The body has what the other parts leave.
void share_mass(Model& model, const Outline& outline) {
    std::vector<float> guesses(model.parts.size());
    float guessed = 0;
    float given = 0;
    for (size_t i = 1; i < model.parts.size(); ++i) {
        const Part& part = model.parts[i];
        if (!part.mass) {
            guesses[i] =
                guess_mass(part.kind, outline.parts[i].bounds, outline.bounds, *model.mass);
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

}  // namespace

// The cabin is under the windows or, without any, under the roof. Both ends of the car are kept
// free to crumple, even where the glass runs to the tail.
Bounds guess_cabin(const Model& model, const Outline& outline) {
    const Bounds& car = outline.bounds;
    const Vec3 size = car.size();
    Bounds top = bounds_of_kind(model, outline, WRECK_PART_GLASS);
    if (top.empty() || top.size().z < 0.25F * size.z) {
        top = edge_of(outline.parts[0].points, {0, 1, 0}, 0.2F * size.y);
        if (top.empty()) top = car;
        top.high.z += 0.1F * size.z;  // the windscreen's rake
        top.low.z = std::min(top.low.z, top.high.z - 0.35F * size.z);
    }
    const float front = std::clamp((top.high.z - car.low.z) / size.z - 0.03F, 0.55F, 0.84F);
    const float rear = std::clamp((top.low.z - car.low.z) / size.z + 0.05F, 0.22F, front - 0.25F);
    return {within(car, {0.12F, 0.15F, rear}), within(car, {0.88F, 0.92F, front})};
}

void complete_rig(Model& model) {
    const Outline outline = outline_of(model);
    const Vec3 size = outline.bounds.size();
    if (outline.bounds.empty() || !is_finite(size) || !(volume(size) > 0)) {
        throw Error("the model is empty or flat, so it is no vehicle");
    }
    if (!model.mass) model.mass = typical_mass * volume(size) / volume(typical_size);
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
    if (std::ranges::none_of(model.points, is_tailpipe)) add_tailpipes(model, outline);
}

}  // namespace wreck::cook
