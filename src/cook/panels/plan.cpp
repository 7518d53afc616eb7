#include "cook/panels/plan.hpp"

namespace wreck::cook {

Seam Planner::settle(const std::string& name, Seam guess, uint32_t side, float least_m,
                     float most_m) {
    if (const auto given = seams.find(name); given != seams.end()) {
        guess.knots = given->second;
        return guess;
    }
    if (least_m < most_m) {
        const auto view =
            lines.try_emplace(side, model, shell, side_directions[side], car.unit, color_at).first;
        guess = view->second.follow(std::move(guess), least_m * car.unit, most_m * car.unit);
    }
    seams[name] = guess.knots;
    return guess;
}

const PartOutline* Planner::own(uint32_t kind, float end) const {
    const PartOutline* best = nullptr;
    for (size_t i = 0; i < model.parts.size(); ++i) {
        const PartOutline& part = outline.parts[i];
        if (model.parts[i].kind != kind || part.bounds.empty() || part.bounds.high.x < 0) continue;
        if (best == nullptr || end * (part.bounds.center().z - best->bounds.center().z) > 0)
            best = &part;
    }
    return best;
}

void Planner::add(const std::string& name, uint32_t kind, std::vector<Zone::Limit> limits) {
    panels.push_back(
        {{.name = name, .kind = kind, .source = PartSource::cut}, {std::move(limits)}});
}

void Planner::add_pair(const std::string& name, uint32_t kind, std::vector<Zone::Limit> limits) {
    add(name + "_left", kind, limits);
    panels.back().zone.side = 1;
    add(name + "_right", kind, std::move(limits));
    panels.back().zone.side = -1;
}

Seam sampled(Axis axis, Axis along, float from, float to, int segments,
             const std::function<float(float)>& value) {
    Seam seam{axis, along};
    for (int i = 0; i <= (to > from ? segments : 0); ++i) {
        const float place = mix(from, to, static_cast<float>(i) / static_cast<float>(segments));
        seam.knots.push_back({place, value(place)});
    }
    return seam;
}

void plan_panels(Planner& planner) {
    const VehicleClass kind = planner.model.vehicle_class;
    plan_bumper(planner, 1);
    if (kind != VehicleClass::truck) plan_bumper(planner, -1);
    if (kind == VehicleClass::bus) return;
    const Seam door_front = plan_doors(planner);
    if (planner.car.has_nose && kind != VehicleClass::van) plan_nose(planner, door_front);
    if (kind != VehicleClass::truck) plan_trunk(planner);
}

}  // namespace wreck::cook
