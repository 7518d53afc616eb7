#include <deque>

#include "cook/panels/parts.hpp"
#include "render/queries.hpp"
#include "tools/render/pictures.hpp"

namespace wreck::render {
namespace {

constexpr Vec3 quarter_view{0.75F, 0.48F, 0.7F};

// Steps of the golden ratio round the colour wheel keep neighbours in the list far apart.
Vec3 part_color(uint32_t part) {
    if (part == 0) return {0.42F, 0.43F, 0.45F};
    Vec3 color;
    for (size_t i = 0; i < 3; ++i) {
        const float turns = static_cast<float>(part) * 0.618034F + static_cast<float>(i) / 3;
        color[i] =
            0.02F + square(0.5F + 0.5F * std::cos(2 * pi * turns)) * (part % 3 == 0 ? 0.4F : 0.8F);
    }
    return color;
}

// Every line gets a dark edge, so that it shows on any colour.
void add_lines(Scene& scene, std::span<const std::pair<Vec3, Vec3>> ends, Vec4 color, float width) {
    for (const auto& [from, to] : ends)
        scene.lines.push_back({from, to, {0, 0, 0, 0.8F}, width + 3});
    for (const auto& [from, to] : ends) scene.lines.push_back({from, to, color, width});
}

// A hinge is its axis, with an arc on which the part's centre swings; a ball is a dot.
void add_joint(Scene& scene, const wreck_joint& joint, const wreck_part_info& part, Vec3 color,
               float pixel) {
    const Vec3 anchor = from_c(joint.anchor);
    const Vec4 bright{std::sqrt(color.x) * 0.6F + 0.4F, std::sqrt(color.y) * 0.6F + 0.4F,
                      std::sqrt(color.z) * 0.6F + 0.4F, 1};
    if (joint.type == WRECK_JOINT_HINGE) {
        const Vec3 axis = from_c(joint.axis);
        const Vec3 size = from_c(part.bounds_max) - from_c(part.bounds_min);
        const Vec3 half = axis * (0.35F * dot(abs(axis), size));
        add_lines(scene, {{{anchor - half, anchor + half}}}, bright, 3.5F * pixel);
        std::vector<std::pair<Vec3, Vec3>> arc;
        constexpr int steps = 12;
        Vec3 last = anchor;
        const Vec3 arm = from_c(part.center) - anchor;
        for (int i = 0; i <= steps; ++i) {
            const Quat turn =
                from_axis_angle(axis, joint.max_angle * static_cast<float>(i) / steps);
            const Vec3 next = anchor + rotate(turn, arm - axis * dot(arm, axis)) * 0.45F;
            arc.emplace_back(std::exchange(last, next), next);
        }
        add_lines(scene, arc, bright, 1.2F * pixel);
    }
    add_lines(scene, {{{anchor, anchor}}}, bright, 8 * pixel);
}

std::array<std::pair<Vec3, Vec3>, 3> forward_arrow(const Bounds& car) {
    const float size = car.size().z * 0.17F;
    const Vec3 tail{car.center().x, car.low.y, car.high.z + size * 0.1F};
    const Vec3 tip = tail + Vec3{0, 0, size};
    return {{{tail, tip},
             {tip + Vec3{0.25F, 0, -0.3F} * size, tip},
             {tip + Vec3{-0.25F, 0, -0.3F} * size, tip}}};
}

// A rigid part has no offsets, so it takes that of the nearest vertex that has.
void carry_rigid_parts(const wreck_asset* asset, const Mesh& rest, Mesh& crashed) {
    std::vector<uint32_t> owners(rest.positions.size());
    for (const wreck_draw& draw : read_draws(asset, 0)) {
        for (uint32_t i = 0; i < draw.index_count; ++i)
            owners[rest.indices[draw.first_index + i]] = draw.part;
    }
    std::vector<wreck_part_info> parts;
    for (uint32_t part = 0; part < host::info_of(asset).part_count; ++part) {
        parts.push_back(host::part_of(asset, part));
    }
    for (uint32_t part = 0; part < parts.size(); ++part) {
        if (parts[part].rigid == 0) continue;
        Vec3 offset;
        float nearest = INFINITY;
        for (size_t i = 0; i < owners.size(); ++i) {
            const float gap = distance(rest.positions[i], from_c(parts[part].center));
            if (parts[owners[i]].rigid != 0 || gap >= nearest) continue;
            nearest = gap;
            offset = crashed.positions[i] - rest.positions[i];
        }
        for (size_t i = 0; i < owners.size(); ++i) {
            if (owners[i] == part) crashed.positions[i] += offset;
        }
    }
}

Mesh fully_crashed(const wreck_asset* asset, const Mesh& rest, uint32_t shape) {
    const auto add_shape = [=](std::vector<Vec3> values, uint32_t first) {
        const std::vector<Vec3> more = read_attribute<Vec3>(asset, 0, first + shape);
        for (size_t i = 0; i < more.size(); ++i) values[i] += more[i];
        return values;
    };
    std::vector<Vec3> along = read_attribute<Vec3>(asset, 0, WRECK_ATTRIBUTE_TANGENT);
    std::vector<Vec3> across(along.size());
    std::ranges::transform(rest.normals, along, across.begin(), cross);
    along = add_shape(along, WRECK_ATTRIBUTE_SHAPE_TANGENT_SLOPE);
    across = add_shape(across, WRECK_ATTRIBUTE_SHAPE_BITANGENT_SLOPE);
    Mesh crashed = rest;
    crashed.positions = add_shape(rest.positions, WRECK_ATTRIBUTE_SHAPE_OFFSET);
    for (size_t i = 0; i < along.size(); ++i) {
        crashed.normals[i] = normalize(cross(along[i], across[i]), rest.normals[i]);
    }
    carry_rigid_parts(asset, rest, crashed);
    return crashed;
}

// How far each part is drawn from its place to show what is behind it: a panel straight out from
// the side that it is on, with all that it carries.
std::vector<Vec3> exploded(const wreck_asset* asset) {
    const Bounds car = bounds_of(asset);
    std::vector<Vec3> moves(host::info_of(asset).part_count);
    for (uint32_t i = 1; i < moves.size(); ++i) {
        const wreck_part_info part = host::part_of(asset, i);
        moves[i] = moves[part.parent];
        if (moves[i] != Vec3{} || !cook::is_sheet(part.kind)) continue;
        const Vec3 place = from_c(part.center) - car.center();
        const Vec3 end{0, 0, std::copysign(1.0F, place.z)};
        const bool lid = part.kind == WRECK_PART_HOOD || part.kind == WRECK_PART_TRUNK;
        const Vec3 side{std::copysign(1.0F, place.x), 0, 0};
        moves[i] = lid                                        ? Vec3{0, 1.1F, 0} + end * 0.1F
                   : std::abs(place.x) > 0.25F * car.size().x ? side * 1.2F
                                                              : end * 0.7F;
        moves[i] *= 0.45F * car.size().x;
    }
    return moves;
}

// Each crash shape at full weight, side by side: their sum would show none of them.
Image picture_shapes(Renderer& renderer, const wreck_asset* asset, const Mesh& rest,
                     const Scene& parts, int width, int height) {
    const uint32_t count = host::info_of(asset).shape_count;
    const Vec3 step{-1.35F * bounds_of(asset).size().x, 0, 0};
    Scene scene{.camera = parts.camera, .sun = parts.sun, .ground = parts.ground};
    std::deque<Geometry> shapes;
    std::vector<Vec3> points;
    for (uint32_t i = 0; i < count; ++i) {
        Mesh mesh = fully_crashed(asset, rest, count - 1 - i);
        for (Vec3& position : mesh.positions)
            points.push_back(position += step * static_cast<float>(i));
        const Geometry& shape = shapes.emplace_back(mesh);
        scene.ground = std::min(*scene.ground, shape.bounds.low.y);
        for (Instance instance : parts.instances) {
            instance.geometry = &shape;
            scene.instances.push_back(instance);
        }
    }
    if (count > 1) {
        scene.camera = frame_points(points, {0.55F, 0.75F, 0.7F},
                                    static_cast<float>(width) / static_cast<float>(height));
    }
    return renderer.picture(scene, width, height);
}

}  // namespace

Image picture_parts(Renderer& renderer, const wreck_asset* asset, int width, int height) {
    Mesh rest;
    rest.positions = read_attribute<Vec3>(asset, 0, WRECK_ATTRIBUTE_POSITION);
    rest.normals = read_attribute<Vec3>(asset, 0, WRECK_ATTRIBUTE_NORMAL);
    rest.indices = host::indices_of(asset, 0);
    const Geometry whole(rest);
    const Bounds car = bounds_of(asset);
    const auto arrow = forward_arrow(car);
    const int half = width / 2;
    const float pixel = static_cast<float>(height) / 800;

    Scene parts{.sun = key_light(quarter_view), .ground = car.low.y};
    std::vector<Vec3> points = rest.positions;
    points.push_back(arrow[0].second);
    Material paint({1, 1, 1, 1}, 0.5F);
    paint.values.clearcoat = 0.6F;
    paint.values.double_sided = true;
    const std::vector<Vec3> moves = exploded(asset);
    const Vec3 behind = Vec3{-0.75F, 0, -0.7F} * (0.5F * car.size().z + 1.9F * car.size().x);
    const host::Vehicle vehicle = host::create(asset);
    std::vector<Instance> apart;
    for (const wreck_draw& draw : read_draws(asset, 0)) {
        if ((draw.conditions & 1U << WRECK_INTACT) == 0) continue;
        const Instance instance{.geometry = &whole,
                                .material = &paint,
                                .tint = extend(part_color(draw.part), 1),
                                .first_index = draw.first_index,
                                .index_count = draw.index_count};
        if ((host::state_of(vehicle.get(), draw.part).flags & WRECK_PART_IS_HIDDEN) == 0)
            parts.instances.push_back(instance);
        const Vec3 place = behind + moves[draw.part];
        apart.emplace_back(instance).pose.position = place;
        for (uint32_t i = 0; i < draw.index_count; ++i)
            points.push_back(rest.positions[rest.indices[draw.first_index + i]] + place);
    }
    parts.camera = frame_points(rest.positions, quarter_view,
                                static_cast<float>(half) / static_cast<float>(height));
    const Image shapes = picture_shapes(renderer, asset, rest, parts, width - half, height);
    parts.instances.insert(parts.instances.end(), apart.begin(), apart.end());
    parts.camera = frame_points(points, quarter_view + Vec3{0, 0.25F, 0},
                                static_cast<float>(half) / static_cast<float>(height));

    for (uint32_t part = 1; part < host::info_of(asset).part_count; ++part) {
        const auto joint = host::get<wreck_joint>(wreck_vehicle_get_joint, vehicle.get(), part);
        if (joint.type == WRECK_JOINT_NONE) continue;
        add_joint(parts, joint, host::part_of(asset, part), part_color(part), pixel);
    }
    add_lines(parts, arrow, {1, 0.85F, 0.1F, 1}, 7 * pixel);
    return side_by_side(renderer.picture(parts, half, height), shapes);
}

}  // namespace wreck::render
