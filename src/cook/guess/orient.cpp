#include "cook/guess/orient.hpp"

#include "cook/guess/size.hpp"
#include "cook/model/names.hpp"
#include "cook/rig/outline.hpp"
#include "runtime/base/functions.hpp"

namespace wreck::cook {
namespace {

// glTF asks for +Y up and +Z forward. Most files keep the first rule, and about half the second.
constexpr float claimed_up_prior = 1.5F, usual_up_prior = 0.4F, z_forward_prior = 0.25F;
constexpr float sure_margin = 0.75F;  // between the best basis and the next
constexpr float sure_names = 1.5F;

constexpr size_t coarse_cells = 80;  // few enough points to try many bases on

Vec3 direction_of(uint32_t axis) {
    Vec3 direction;
    direction[axis / 2] = axis % 2 == 0 ? 1 : -1;
    return direction;
}

Basis frame_of(uint32_t forward, uint32_t up) {
    return {cross(direction_of(up), direction_of(forward)), direction_of(up),
            direction_of(forward)};
}

void transform(Survey& survey, const Basis& basis, Vec3 origin, float scale) {
    for (Mesh& mesh : survey.scene.meshes) {
        for (Vec3& position : mesh.positions) position = (basis(position) - origin) * scale;
        for (Vec3& normal : mesh.normals) normal = basis(normal);
        for (Vec4& tangent : mesh.tangents) {
            const Vec3 turned = basis(Vec3{tangent.x, tangent.y, tangent.z});
            tangent = {turned.x, turned.y, turned.z, tangent.w};
        }
        for (std::vector<Vec3>& shape : mesh.shapes) {
            for (Vec3& offset : shape) offset = basis(offset) * scale;
        }
    }
    for (Node& node : survey.scene.nodes) node.origin = (basis(node.origin) - origin) * scale;
    Affine& moved = survey.to_vehicle;
    moved = {basis(moved.x) * scale, basis(moved.y) * scale, basis(moved.z) * scale,
             (basis(moved.origin) - origin) * scale};
    measure(survey);
}

Bounds bounds_in(std::span<const Vec3> cloud, const Basis& basis) {
    Bounds box;
    for (const Vec3 p : cloud) box.add(basis(p));
    return box;
}

// The share of the surface that has a twin across the basis's middle.
float symmetry(std::span<const Vec3> cloud, const Basis& basis) {
    constexpr size_t cells = 32;
    const Bounds box = bounds_in(cloud, basis);
    const float cell = std::max(largest(box.size()), 1e-12F) / (cells - 1);
    std::vector<uint8_t> sides(cells * cells * cells);
    for (const Vec3 point : cloud) {
        const Vec3 p = basis(point);
        const float x = p.x - box.center().x;
        const auto index = [cell](float offset) { return static_cast<size_t>(offset / cell); };
        sides[(index(std::abs(x)) * cells + index(p.y - box.low.y)) * cells +
              index(p.z - box.low.z)] |= x < 0 ? 1 : 2;
    }
    const auto used =
        static_cast<float>(sides.size()) - static_cast<float>(std::ranges::count(sides, 0));
    return static_cast<float>(std::ranges::count(sides, 3)) / used;
}

// The turn about `up` that brings the surface's principal axes onto the file's, within 45 degrees.
// One of them is at right angles to a plane of symmetry, if there is one.
float principal_angle(const Survey& survey, size_t up) {
    double total = 0, su = 0, sv = 0, suu = 0, svv = 0, suv = 0;
    for (const Piece& piece : survey.pieces) {
        for (const uint32_t index : piece.triangles) {
            const Triangle t = positions_of(survey.scene.meshes[piece.mesh], index);
            const double area = length(area_vector(t));
            for (size_t i = 0; i < 3; ++i) {  // the edges' middles integrate a quadratic exactly
                const Vec3 p = mix(t[i], t[(i + 1) % 3], 0.5F) - survey.bounds.center();
                const double u = p[(up + 1) % 3];
                const double v = p[(up + 2) % 3];
                total += area;
                su += area * u;
                sv += area * v;
                suu += area * u * u;
                svv += area * v * v;
                suv += area * u * v;
            }
        }
    }
    const double spread = (suu - svv - (su * su - sv * sv) / total) / total;
    const double skew = 2 * (suv - su * sv / total) / total;
    return exact::atan2(static_cast<float>(spread < 0 ? -skew : skew),
                        static_cast<float>(std::abs(spread))) /
           2;
}

// A car posed at an angle for a picture is turned square, if that makes it far more symmetric.
void straighten(Survey& survey, std::vector<Vec3>& cloud, Warnings& warnings) {
    // A turn does nothing for the symmetry along its own axis.
    const auto best_symmetry = [&cloud](const Basis& f, size_t turned_about = 3) {
        const std::array<Basis, 3> across{f, Basis{f.up, f.forward, f.left},
                                          Basis{f.forward, f.left, f.up}};
        float best = 0;
        for (size_t axis = 0; axis < 3; ++axis) {
            if (axis != turned_about) best = std::max(best, symmetry(cloud, across[axis]));
        }
        return best;
    };
    const float needed = std::max(0.7F, best_symmetry({}) + 0.15F);
    if (needed >= 1) return;
    for (const uint32_t up : {WRECK_AXIS_POSITIVE_Y, WRECK_AXIS_POSITIVE_Z}) {
        const float angle = principal_angle(survey, up / 2);
        const Quat q = from_axis_angle(direction_of(up), angle);
        const Basis turned{rotate(q, {1, 0, 0}), rotate(q, {0, 1, 0}), rotate(q, {0, 0, 1})};
        if (best_symmetry(turned, up / 2) < needed) continue;
        transform(survey, turned, {}, 1);
        for (Vec3& p : cloud) p = turned(p);
        warnings.push_back(
            "the vehicle stands at an angle to the file's axes, so it was turned by " +
            text_of(std::abs(angle) / radians(1)) + " degrees; export it square to keep it exact");
        return;
    }
}

// The footprint of the lower part of the basis less that of the upper, over their sum.
float taper(std::span<const Vec3> cloud, const Basis& basis) {
    const Bounds all = bounds_in(cloud, basis);
    std::array<Bounds, 2> ends;
    for (const Vec3 point : cloud) {
        const Vec3 p = basis(point);
        const float off = p.y - all.center().y;
        if (std::abs(off) >= 0.25F * all.size().y) ends[off < 0 ? 0 : 1].add(p);
    }
    const auto footprint = [](const Bounds& box) {
        return box.empty() ? 0 : box.size().x * box.size().z;
    };
    const float sum = footprint(ends[0]) + footprint(ends[1]);
    return sum > 0 ? (footprint(ends[0]) - footprint(ends[1])) / sum : 0;
}

// A car is the same on both sides, longer than it is wide or high, wider below than above, and
// stands on wheels, or has arches for them.
float likeness(const Survey& survey, std::span<const Vec3> cloud, std::span<const Vec3> fine,
               const Basis& basis) {
    const Vec3 size = basis(survey.bounds).size();
    const float wide = std::max(size.x, size.y);
    const auto axles = std::ranges::count_if(
        survey.pieces, [&](const Piece& p) { return is_axle(survey, p, basis); });
    auto wheels =
        static_cast<float>(find_tyres(survey, basis).size()) + 2 * static_cast<float>(axles);
    if (wheels == 0 && size.z >= wide && find_arches(silhouette_of(fine, basis)).size() >= 2)
        wheels = 2;
    return 4 * symmetry(cloud, basis) + 4 * (size.z - wide) / (size.z + wide) +
           3 * taper(cloud, basis) + 0.9F * std::min(wheels, 4.0F);
}

// Sets both axes; a guessed forward axis may still point at the tail.
void choose_axes(const Survey& survey, std::span<const Vec3> cloud, std::span<const Vec3> fine,
                 Placement& placement, Warnings& warnings) {
    struct Choice {
        float score;
        uint32_t forward, up;
    };
    std::vector<Choice> choices;
    for (uint32_t up = 0; up < axis_names.size(); ++up) {
        for (uint32_t forward = 0; forward < axis_names.size(); ++forward) {
            const bool allowed = up / 2 != forward / 2 && placement.up.value_or(up) == up &&
                                 placement.forward.value_or(forward & ~1U) == forward;
            if (!allowed) continue;
            const float prior =
                (up == survey.scene.up                                        ? claimed_up_prior
                 : up == WRECK_AXIS_POSITIVE_Y || up == WRECK_AXIS_POSITIVE_Z ? usual_up_prior
                                                                              : 0) +
                (forward == WRECK_AXIS_POSITIVE_Z ? z_forward_prior : 0);
            choices.push_back(
                {prior + likeness(survey, cloud, fine, frame_of(forward, up)), forward, up});
        }
    }
    std::ranges::stable_sort(choices, std::greater{}, &Choice::score);
    const Choice best = choices[0];
    const auto rival =
        std::ranges::find_if(choices, [&](const Choice& c) { return c.up != best.up; });
    if (rival != choices.end() &&
        (best.up != survey.scene.up || best.score - rival->score < sure_margin)) {
        warnings.push_back("took " + name_of(axis_names, best.up) +
                           " as up, by the vehicle's shape; if that is wrong, give --up");
    }
    placement.forward = best.forward;
    placement.up = best.up;
}

void choose_nose(const Survey& survey, std::span<const Vec3> fine, Placement& placement,
                 Warnings& warnings) {
    uint32_t& forward = *placement.forward;
    const Basis basis = frame_of(forward, *placement.up);
    const Heading heading = heading_of(survey, basis, build_of(survey, fine, basis));
    const float prior = forward == WRECK_AXIS_POSITIVE_Z ? z_forward_prior : 0;
    const float sign = heading.by_names + heading.by_shape + prior < 0 ? -1 : 1;
    if (sign < 0) forward ^= 1;
    if (sign * heading.by_names >= sure_names) return;
    warnings.push_back("guessed that the vehicle faces " + name_of(axis_names, forward) +
                       ", as its names do not settle it; if that is wrong, give --forward=" +
                       name_of(axis_names, forward ^ 1) + " or another axis");
}

// The middle of the largest piece that reaches across the car, because one mirror or an open door
// makes the whole outline lopsided.
float center_line(const Survey& survey, const Basis& basis) {
    const Bounds car = basis(survey.bounds);
    const auto area_if_across = [&](const Piece& piece) {
        const Bounds box = basis(piece.bounds);
        const bool across = box.size().x > 0.5F * car.size().x &&
                            std::abs(box.center().x - car.center().x) < 0.2F * box.size().x;
        return across ? piece.area : 0;
    };
    const Piece& widest = *std::ranges::max_element(survey.pieces, {}, area_if_across);
    return (area_if_across(widest) > 0 ? basis(widest.bounds) : car).center().x;
}

}  // namespace

Placement orient(Survey& survey, Placement given, std::optional<VehicleClass> given_class,
                 Warnings& warnings) {
    if (given.forward.value_or(0) >= axis_names.size() ||
        given.up.value_or(0) >= axis_names.size()) {
        throw Error("forward and up must each be one of +x, -x, +y, -y, +z and -z");
    }
    if (given.forward && given.up && *given.forward / 2 == *given.up / 2) {
        throw Error("forward (" + name_of(axis_names, *given.forward) + ") and up (" +
                    name_of(axis_names, *given.up) + ") lie on one axis; change one of them");
    }
    if (given.length && !(*given.length >= 0.01F && *given.length <= 100)) {
        throw Error("the length is " + text_of(*given.length) +
                    "; give it in metres, from 0.01 to 100");
    }
    std::vector<Vec3> cloud = cloud_of(survey.scene, survey.pieces, coarse_cells);
    straighten(survey, cloud, warnings);
    const std::vector<Vec3> fine = fine_cloud_of(survey.scene, survey.pieces);
    Placement used = given;
    if (!given.forward || !given.up) choose_axes(survey, cloud, fine, used, warnings);
    if (!given.forward) choose_nose(survey, fine, used, warnings);

    const Basis basis = frame_of(*used.forward, *used.up);
    const Bounds car = basis(survey.bounds);
    const Build build = build_of(survey, fine, basis);
    survey.vehicle_class = given_class.value_or(classify(build));
    survey.has_nose = has_hood_room(survey.vehicle_class, build.shape);
    if (!used.length) {
        const Vec3 size{build.shape.width, build.shape.height, car.size().z};
        used.length = choose_length(survey.vehicle_class, size, warnings);
    }
    transform(survey, basis, {center_line(survey, basis), car.low.y, car.center().z},
              used.length.value_or(car.size().z) / car.size().z);
    return used;
}

}  // namespace wreck::cook
