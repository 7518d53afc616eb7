#include "baseline.hpp"

#include <numeric>
#include <utility>

namespace wreck::bench {
namespace {

constexpr float cell_m = 0.15F;

Bounds bounds_of(std::span<const Vec3> points) {
    Bounds bounds;
    for (const Vec3 point : points) bounds.add(point);
    return bounds;
}

}  // namespace

Baseline::Baseline(const Subject& made_from) : car(made_from.shown) { reset(); }

void Baseline::dent(const wreck_contact& contact, float depth) {
    const Blow blow(contact, depth);
    const Vec3* const rest = car.positions.data();
    for (size_t i = 0, count = car.offsets.size(); i < count; ++i) lerp(i, rest[i], blow);
}

size_t Baseline::rebuild_normals() {
    std::ranges::fill(normals, Vec3{});
    const Vec3* const p = positions.data();
    Vec3* const n = normals.data();
    for (const uint32_t *t = car.indices.data(), *end = t + car.indices.size(); t != end; t += 3) {
        const Vec3 face = cross(p[t[1]] - p[t[0]], p[t[2]] - p[t[0]]);
        n[t[0]] += face;
        n[t[1]] += face;
        n[t[2]] += face;
    }
    for (Vec3& normal : normals) normal *= 1 / std::sqrt(dot(normal, normal) + 1e-30F);
    return normals.size();
}

void Baseline::reset() {
    positions = car.positions;
    normals = car.normals;
    weights.assign(car.offsets.size(), 0);
}

Local::Lists::Lists(size_t count, std::span<const uint32_t> list_of_item, uint32_t items_per_number)
    : starts(count + 1), numbers(list_of_item.size()) {
    for (const uint32_t list : list_of_item) ++starts[list + 1];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    std::vector<uint32_t> next = starts;
    for (uint32_t item = 0; item < list_of_item.size(); ++item)
        numbers[next[list_of_item[item]]++] = item / items_per_number;
}

Local::Local(const Subject& made_from)
    : Baseline(made_from),
      bounds(bounds_of(car.positions)),
      cells([this] {
          const auto [x, y, z] = cell_at(bounds.high);
          return std::array{x + 1, y + 1, z + 1};
      }()),
      in_cell(cells[0] * cells[1] * cells[2], cell_of_each_vertex(), 1),
      triangles_of(car.positions.size(), car.indices, 3),
      vertex_rounds(car.positions.size()),
      face_rounds(car.indices.size() / 3),
      faces(face_rounds.size()) {
    moved.reserve(car.positions.size());
}

std::array<size_t, 3> Local::cell_at(Vec3 point) const {
    const Vec3 place = (bounds.nearest(point) - bounds.low) / cell_m;
    return {static_cast<size_t>(place.x), static_cast<size_t>(place.y),
            static_cast<size_t>(place.z)};
}

std::vector<uint32_t> Local::cell_of_each_vertex() const {
    std::vector<uint32_t> found;
    for (const Vec3 position : car.positions) {
        const auto [x, y, z] = cell_at(position);
        found.push_back(static_cast<uint32_t>(index_of(x, y, z)));
    }
    return found;
}

void Local::dent(const wreck_contact& contact, float depth) {
    const Blow blow(contact, depth);
    const Vec3 reach = Vec3{1, 1, 1} * blow.range;
    const auto low = cell_at(blow.center - reach), high = cell_at(blow.center + reach);
    const Vec3* const rest = car.positions.data();
    for (size_t z = low[2]; z <= high[2]; ++z) {
        for (size_t y = low[1]; y <= high[1]; ++y) {
            for (const uint32_t i :
                 in_cell.between(index_of(low[0], y, z), index_of(high[0], y, z))) {
                if (lerp(i, rest[i], blow) && std::exchange(vertex_rounds[i], round) != round)
                    moved.push_back(i);
            }
        }
    }
}

size_t Local::rebuild_normals() {
    const Vec3* const p = positions.data();
    for (const uint32_t i : moved) {
        Vec3 sum;
        for (const uint32_t face : triangles_of.between(i, i)) {
            if (std::exchange(face_rounds[face], round) != round) {
                const uint32_t* const t = &car.indices[size_t{3} * face];
                faces[face] = cross(p[t[1]] - p[t[0]], p[t[2]] - p[t[0]]);
            }
            sum += faces[face];
        }
        normals[i] = sum * (1 / std::sqrt(dot(sum, sum) + 1e-30F));
    }
    ++round;
    const size_t count = moved.size();
    moved.clear();
    return count;
}

}  // namespace wreck::bench
