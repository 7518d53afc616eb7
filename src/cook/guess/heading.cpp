// Telling the nose of a car from its tail.
#include "cook/guess/orient.hpp"

namespace wreck::cook {
namespace {

constexpr size_t slices = 24;

float clamp_unit(float x) { return std::clamp(x, -1.0F, 1.0F); }

// -1 at the tail end of the basis to 1 at the other.
float along(const Bounds& car, float z) { return 2 * (z - car.center().z) / car.size().z; }

float end_named(Words words) {
    using namespace word;
    const auto has = [words](Words meaning) { return (words & meaning) != 0 ? 1.0F : 0.0F; };
    // A front seat or a front door may be anywhere near the middle.
    if ((words & (inside | door)) != 0) return 0;
    if ((words & (front | rear)) != 0) return has(front) - has(rear);
    return has(at_nose) - has(at_tail);
}

float name_votes(const Survey& survey, const Basis& basis) {
    const std::vector<Node>& nodes = survey.scene.nodes;
    std::vector<Bounds> of_node(nodes.size());
    std::vector<Bounds> of_material(survey.material_words.size());
    for (const Piece& piece : survey.pieces) {
        of_node[piece.node] = united(of_node[piece.node], piece.bounds);
        of_material[piece.material] = united(of_material[piece.material], piece.bounds);
    }
    for (size_t i = nodes.size(); i-- > 0;) {
        const uint32_t parent = nodes[i].parent;
        if (parent != WRECK_NONE) of_node[parent] = united(of_node[parent], of_node[i]);
    }
    const Bounds car = basis(survey.bounds);
    const auto vote = [&](float end, const Bounds& box) {
        return box.empty() ? 0 : end * clamp_unit(2 * along(car, basis(box).center().z));
    };
    float votes = 0;
    for (size_t i = 0; i < nodes.size(); ++i)
        votes += vote(end_named(survey.node_words[i]), of_node[i]);
    for (size_t i = 0; i < of_material.size(); ++i) {
        const Material& material = survey.scene.preview.materials[i];
        const Words words = survey.material_words[i];
        const bool lit =
            (words & (word::light | word::glass)) != 0 || largest(material.emissive) > 0;
        const float end = end_named(words);
        votes += vote(end == 0 && lit && is_red(material) ? -1 : end, of_material[i]);
    }
    return votes;
}

// For each slice of the car from tail to nose, as fractions of its height and half-width.
struct Profile {
    std::array<float, slices> height{};
    std::array<float, slices> upper_width{};
};

Profile profile_of(const Survey& survey, const Basis& basis) {
    const Bounds car = basis(survey.bounds);
    const Vec3 size = car.size();
    Profile profile;
    for (const Piece& piece : survey.pieces) {
        if (is_wire(piece)) continue;
        sample(survey.scene, piece, size.z / (4 * slices), [&](Vec3 point) {
            const Vec3 p = basis(point) - car.low;
            const size_t slice =
                std::min(slices - 1, static_cast<size_t>(saturate(p.z / size.z) * slices));
            const float out = std::abs(2 * p.x / size.x - 1);
            profile.height[slice] = std::max(profile.height[slice], p.y / size.y);
            if (p.y > 0.45F * size.y)
                profile.upper_width[slice] = std::max(profile.upper_width[slice], out);
        });
    }
    return profile;
}

float slice_place(size_t slice) { return (2 * static_cast<float>(slice) + 1) / slices - 1; }

// The roof is usually behind the middle.
float roof_vote(const Profile& profile) {
    float moment = 0;
    float weight = 1e-6F;
    for (size_t i = 0; i < slices; ++i) {
        const float above = std::max(0.0F, profile.height[i] - 0.7F);
        moment += above * slice_place(i);
        weight += above;
    }
    return clamp_unit(-6 * moment / weight);
}

// A car rises gently from the nose, and ends in steps: the back of a cab, a high tail.
float step_vote(const Profile& profile) {
    float rises = 0;
    float total = 1e-6F;
    for (size_t i = 0; i <= slices; ++i) {
        const float step =
            (i < slices ? profile.height[i] : 0) - (i > 0 ? profile.height[i - 1] : 0);
        rises += step * std::abs(step);
        total += square(step);
    }
    return clamp_unit(4 * rises / total);
}

// Mirrors are a short, high place that is wider than the rest, ahead of the middle.
float mirror_vote(const Profile& profile, bool flat_fronted) {
    const auto& widths = profile.upper_width;
    const auto widest = std::ranges::max_element(widths);
    const auto rivals = std::ranges::count_if(widths, [&](float w) { return w > 0.95F * *widest; });
    if (rivals > 3 || *widest < 0.95F) return 0;
    const float place = slice_place(static_cast<size_t>(widest - widths.begin()));
    return std::abs(place) > 0.8F && !flat_fronted ? 0 : clamp_unit(6 * place);
}

// More of the body usually hangs behind the wheels than ahead of them.
float overhang_vote(const Build& build) {
    if (build.axles.empty()) return 0;
    const float middle = (build.axles.front().center.z + build.axles.back().center.z) / 2;
    return clamp_unit(12 * along(build.shape.bounds, middle));
}

// Axles come in pairs, and tyres in twins, under the load.
float axle_vote(const Build& build) {
    if (build.axles.size() < 2) return 0;
    const Hub& front = build.axles.front();
    const Hub& rear = build.axles.back();
    float inner = 0;
    for (const Hub& axle : build.axles)
        inner += (front.center.z + rear.center.z) / 2 - axle.center.z;
    const float wider = (rear.width - front.width) / (rear.width + front.width);
    return clamp_unit(8 * inner / build.shape.length() + 4 * wider);
}

// How much higher a stretch is than its mirror image at the other end, as a share of the height.
float high_end(const Silhouette& shape, float from, float to) {
    return (shape.quantile(&Slice::top, 0.9F, from, to) -
            shape.quantile(&Slice::top, 0.9F, 1 - to, 1 - from)) /
           shape.height;
}

// Handlebars are high, and wider than anything else up there.
float handlebar_vote(const Profile& profile) {
    const auto& widths = profile.upper_width;
    const auto widest = static_cast<size_t>(std::ranges::max_element(widths) - widths.begin());
    return clamp_unit(5 * slice_place(widest));
}

float shape_votes(const Profile& profile, const Build& build) {
    const Silhouette& shape = build.shape;
    const VehicleClass kind = classify(build);
    const auto ends = [&shape](bool (*test)(const Silhouette&, bool)) {
        return (test(shape, false) ? 1.0F : 0.0F) - (test(shape, true) ? 1.0F : 0.0F);
    };
    if (kind == VehicleClass::motorbike)
        return 0.6F * handlebar_vote(profile) + 0.6F * clamp_unit(5 * high_end(shape, 0.55F, 0.9F));
    if (kind == VehicleClass::trailer) return 2 * ends(has_drawbar) - overhang_vote(build);
    if (kind == VehicleClass::open_wheel)
        return 0.6F * axle_vote(build) - clamp_unit(4 * high_end(shape, 0.55F, 1));
    const bool boxy = is_long(kind) || kind == VehicleClass::van;
    const float common = 0.8F * mirror_vote(profile, boxy) + 0.5F * axle_vote(build);
    if (boxy) {
        return common + 1.5F * ends(has_low_deck) + 0.5F * overhang_vote(build) +
               0.3F * step_vote(profile) + 0.8F * ends(has_cab_at);
    }
    return common + 0.3F * roof_vote(profile) + 0.4F * step_vote(profile) +
           0.3F * overhang_vote(build);
}

}  // namespace

bool is_red(const Material& material) {
    const Vec4 base = material.base_color;
    const Vec3 color =
        largest(material.emissive) > 0 ? material.emissive : Vec3{base.x, base.y, base.z};
    return color.x > 0 && std::max(color.y, color.z) < 0.4F * color.x &&
           color.y - color.z < 0.13F * color.x;
}

Heading heading_of(const Survey& survey, const Basis& basis, const Build& build) {
    return {name_votes(survey, basis), shape_votes(profile_of(survey, basis), build)};
}

}  // namespace wreck::cook
