#include "cook/modelling/shape.hpp"

#include <map>
#include <utility>

#include "cook/geometry/blend.hpp"

namespace wreck::modelling {
namespace {

constexpr float least_area_m2 = 1e-8F;
constexpr float longest_snap_m = 0.02F;

Vec3 area_vector(const Patch& patch, const std::array<uint32_t, 3>& corners) {
    const auto at = [&](size_t corner) { return patch.vertices[corners[corner]].position; };
    return cook::area_vector(at(0), at(1), at(2));
}

// A fan, less its triangles of no area. A quad is split along its shorter diagonal.
void add_polygon(Patch& patch, std::vector<uint32_t> corners) {
    const auto span = [&](size_t a, size_t b) {
        return distance(patch.vertices[corners[a]].position, patch.vertices[corners[b]].position);
    };
    if (corners.size() == 4 && span(1, 3) < 0.98F * span(0, 2)) {
        std::rotate(corners.begin(), corners.begin() + 1, corners.end());
    }
    for (size_t i = 2; i < corners.size(); ++i) {
        const std::array triangle{corners[0], corners[i - 1], corners[i]};
        if (length(area_vector(patch, triangle)) > least_area_m2) {
            patch.triangles.push_back({triangle, {}});
        }
    }
}

// The vertices of a grid, with UVs on a rectangle, which cannot overlap itself: each row and column
// is as wide as its mean width on the surface.
Patch unrolled(const std::vector<Path>& rows) {
    const size_t width = rows[0].size();
    Steps u(rows.size());
    Steps v(width);
    for (size_t i = 1; i < rows.size(); ++i) {
        float sum = 0;
        for (size_t j = 0; j < width; ++j) sum += distance(rows[i][j], rows[i - 1][j]);
        u[i] = u[i - 1] + sum / static_cast<float>(width);
    }
    for (size_t j = 1; j < width; ++j) {
        float sum = 0;
        for (const Path& row : rows) sum += distance(row[j], row[j - 1]);
        v[j] = v[j - 1] + sum / static_cast<float>(rows.size());
    }
    Patch patch;
    for (size_t i = 0; i < rows.size(); ++i) {
        for (size_t j = 0; j < width; ++j) patch.vertices.push_back({rows[i][j], {}, {u[i], v[j]}});
    }
    return patch;
}

std::vector<std::array<uint32_t, 4>> grid_quads(size_t row_count, size_t row_length) {
    std::vector<std::array<uint32_t, 4>> quads;
    const auto width = static_cast<uint32_t>(row_length);
    for (uint32_t i = 0; i + 1 < row_count; ++i) {
        for (uint32_t j = 0; j + 1 < width; ++j) {
            const uint32_t first = i * width + j;
            quads.push_back({first, first + width, first + width + 1, first + 1});
        }
    }
    return quads;
}

Vec2 between(Vec2 a, Vec2 b, float t) { return {mix(a.x, b.x, t), mix(a.y, b.y, t)}; }

// Where a vertex lies in a surface's parameters, and the range over which its slopes are taken.
struct Sample {
    Vec2 at, before, after;
    float keep = 1;
};

class Tessellator {
public:
    Tessellator(const std::function<Vec3(float, float)>& point, const Steps& us, const Steps& vs,
                const Field& keep)
        : point_(point), keep_(keep), row_count_(us.size()), width_(vs.size()) {
        // One-sided at the border and at a hard edge, where the neighbouring step is the same.
        const auto reach = [](const Steps& list, size_t from, size_t to) {
            return to < list.size() ? 0.05F * (list[to] - list[from]) : 0;
        };
        std::vector<Path> rows(us.size());
        for (size_t i = 0; i < us.size(); ++i) {
            for (size_t j = 0; j < vs.size(); ++j) {
                rows[i].push_back(point(us[i], vs[j]));
                samples_.push_back({{us[i], vs[j]},
                                    {reach(us, i, i - 1), reach(vs, j, j - 1)},
                                    {reach(us, i, i + 1), reach(vs, j, j + 1)},
                                    keep ? keep(rows[i].back()) : 1});
            }
        }
        patch_ = unrolled(rows);
    }

    Patch run() {
        for (size_t a = 0; a + width_ < samples_.size(); ++a) snap(a, a + width_, &Vec2::x);
        for (size_t a = 0; a < samples_.size(); ++a) {
            if ((a + 1) % width_ != 0) snap(a, a + 1, &Vec2::y);
        }
        for (const auto& quad : grid_quads(row_count_, width_)) add_trimmed(quad);
        for (size_t i = 0; i < samples_.size(); ++i) {
            const auto& [at, before, after, keep] = samples_[i];
            const Vec3 du = point_(at.x + after.x, at.y) - point_(at.x + before.x, at.y);
            const Vec3 dv = point_(at.x, at.y + after.y) - point_(at.x, at.y + before.y);
            patch_.vertices[i].normal = normalize(cross(normalize(du), normalize(dv)));
        }
        return std::move(patch_);
    }

private:
    bool crosses(size_t a, size_t b) const { return samples_[a].keep * samples_[b].keep < 0; }

    // The point of the edge from a to b that is on the trim line, and how far along it is.
    float find_crossing(size_t a, size_t b, Sample& sample, Vertex& vertex) const {
        float t = 0.5F;
        for (int halving = 2; halving < 18; ++halving) {
            sample.at = between(samples_[a].at, samples_[b].at, t);
            vertex.position = point_(sample.at.x, sample.at.y);
            const bool short_of_it = keep_(vertex.position) * samples_[a].keep > 0;
            t += (short_of_it ? 1.0F : -1.0F) / static_cast<float>(1 << halving);
        }
        sample.keep = 0;
        vertex.uv = between(patch_.vertices[a].uv, patch_.vertices[b].uv, t);
        return t;
    }

    // Moves a vertex that is close to the trim line onto it, so that no sliver is left.
    void snap(size_t a, size_t b, float Vec2::* axis) {
        for (const auto& [moved, other] : {std::pair{a, b}, std::pair{b, a}}) {
            Sample sample = samples_[moved];
            if (!crosses(a, b) || sample.before.*axis == 0 || sample.after.*axis == 0) continue;
            Vertex vertex;
            const float share = find_crossing(moved, other, sample, vertex);
            const float move = distance(vertex.position, patch_.vertices[moved].position);
            if (share > 0.35F || move > longest_snap_m) continue;
            samples_[moved] = sample;
            patch_.vertices[moved] = vertex;
        }
    }

    uint32_t cut(uint32_t a, uint32_t b) {
        if (a > b) std::swap(a, b);
        const auto [entry, is_new] =
            cuts_.try_emplace({a, b}, static_cast<uint32_t>(samples_.size()));
        if (is_new) {
            Sample sample = samples_[a];
            Vertex vertex;
            find_crossing(a, b, sample, vertex);
            samples_.push_back(sample);
            patch_.vertices.push_back(vertex);
        }
        return entry->second;
    }

    void add_trimmed(const std::array<uint32_t, 4>& quad) {
        std::vector<uint32_t> polygon;
        bool any_kept = false;
        for (size_t k = 0; k < 4; ++k) {
            const uint32_t a = quad[k];
            const uint32_t b = quad[(k + 1) % 4];
            any_kept = any_kept || samples_[a].keep > 0;
            if (samples_[a].keep >= 0) polygon.push_back(a);
            if (crosses(a, b)) polygon.push_back(cut(a, b));
        }
        if (any_kept) add_polygon(patch_, polygon);
    }

    const std::function<Vec3(float, float)>& point_;
    const Field& keep_;
    size_t row_count_, width_;
    std::vector<Sample> samples_;  // one for each vertex
    std::map<std::pair<uint32_t, uint32_t>, uint32_t> cuts_;
    Patch patch_;
};

Shape with_each_vertex(Shape shape, const std::function<void(Vertex&)>& change) {
    for (Patch& patch : shape) {
        for (Vertex& vertex : patch.vertices) change(vertex);
    }
    return shape;
}

}  // namespace

Steps steps(float from, float to, int count) {
    Steps list;
    for (int i = 0; i < count; ++i) {
        list.push_back(mix(from, to, static_cast<float>(i) / static_cast<float>(count)));
    }
    list.push_back(to);
    return list;
}

Steps spaced(float from, float to, float step) {
    return steps(from, to, std::max(1, static_cast<int>(std::abs(to - from) / step + 0.9F)));
}

Path divided(const Path& path, float step) {
    Path result{path[0]};
    for (size_t i = 1; i < path.size(); ++i) {
        const Steps along = spaced(0, distance(path[i - 1], path[i]), step);
        for (size_t k = 1; k + 1 < along.size(); ++k) {
            result.push_back(mix(path[i - 1], path[i], along[k] / along.back()));
        }
        result.push_back(path[i]);
    }
    return result;
}

Shape loft(const std::vector<Path>& rows) {
    Patch patch = unrolled(rows);
    const size_t width = rows[0].size();
    for (const auto& quad : grid_quads(rows.size(), width)) {
        add_polygon(patch, {quad.begin(), quad.end()});
        const Vec3 normal = normalize(area_vector(patch, {quad[0], quad[1], quad[2]}) +
                                      area_vector(patch, {quad[0], quad[2], quad[3]}));
        const auto same = [&](size_t a, size_t b) {
            return patch.vertices[quad[a]].position == patch.vertices[quad[b]].position;
        };
        if ((same(0, 1) && same(2, 3)) || (same(0, 3) && same(1, 2))) continue;
        for (const uint32_t corner : quad) patch.vertices[corner].normal += normal;
    }
    for (size_t first = 0; first < patch.vertices.size(); first += width) {
        Vertex& start = patch.vertices[first];
        Vertex& end = patch.vertices[first + width - 1];
        if (start.position == end.position) start.normal = end.normal = start.normal + end.normal;
    }
    for (Vertex& vertex : patch.vertices) vertex.normal = normalize(vertex.normal);
    return {patch};
}

Shape surface(const std::function<Vec3(float, float)>& point, const Steps& us, const Steps& vs,
              const Field& keep) {
    return {Tessellator(point, us, vs, keep).run()};
}

Shape flipped(Shape shape) {
    for (Patch& patch : shape) {
        for (Triangle& triangle : patch.triangles) {
            std::swap(triangle.corners[1], triangle.corners[2]);
        }
    }
    // Reversing u as well keeps the texture from being mirrored.
    return with_each_vertex(std::move(shape), [](Vertex& vertex) {
        vertex.normal = -vertex.normal;
        vertex.uv.x = -vertex.uv.x;
    });
}

Shape facing(Vec3 direction, Shape shape) {
    Vec3 sum;
    for (const Patch& patch : shape) {
        for (const Triangle& triangle : patch.triangles) {
            sum += area_vector(patch, triangle.corners);
        }
    }
    if (dot(sum, direction) < 0) return flipped(std::move(shape));
    return shape;
}

Shape mirrored(Shape shape) {
    return with_each_vertex(flipped(std::move(shape)), [](Vertex& vertex) {
        vertex.position.x = 0 - vertex.position.x;  // plain negation would make -0 of the centre
        vertex.normal = multiply(vertex.normal, {1, -1, -1});
    });
}

Shape placed(const Pose& pose, Shape shape) {
    return with_each_vertex(std::move(shape), [&](Vertex& vertex) {
        vertex.position = pose * vertex.position;
        vertex.normal = rotate(pose.rotation, vertex.normal);
    });
}

Shape warped(const Warp& warp, Shape shape) {
    return with_each_vertex(std::move(shape), [&](Vertex& vertex) {
        const Vec3 p = vertex.position;
        const Vec3 u = perpendicular(vertex.normal) * 0.002F;
        const Vec3 v = cross(vertex.normal, u);
        vertex.normal = normalize(cross(warp(p + u) - warp(p - u), warp(p + v) - warp(p - v)));
        vertex.position = warp(p);
    });
}

Shape blended_into(const Shape& neighbour, Shape shape) {
    return with_each_vertex(std::move(shape), [&](Vertex& vertex) {
        for (const Patch& patch : neighbour) {
            const auto same = std::ranges::find(patch.vertices, vertex.position, &Vertex::position);
            if (same != patch.vertices.end()) vertex.normal = same->normal;
        }
    });
}

Shape refinished(Finish finish, const std::function<bool(Vec3)>& where, Shape shape) {
    for (Patch& patch : shape) {
        for (Triangle& triangle : patch.triangles) {
            Vec3 sum;
            for (const uint32_t corner : triangle.corners) sum += patch.vertices[corner].position;
            if (where(sum / 3)) triangle.finish = finish;
        }
    }
    return shape;
}

Shape finished(Finish finish, Shape shape) {
    for (Patch& patch : shape) {
        for (Triangle& triangle : patch.triangles)
            triangle.finish = triangle.finish.value_or(finish);
    }
    return shape;
}

Shape joined(std::initializer_list<Shape> shapes) {
    Shape all;
    for (const Shape& shape : shapes) all.insert(all.end(), shape.begin(), shape.end());
    return all;
}

Shape two_faced(const Shape& shape, float thickness) {
    const auto set_back = [=](Vertex& vertex) { vertex.position += vertex.normal * thickness; };
    return joined({shape, with_each_vertex(flipped(shape), set_back)});
}

Patch extract(const Patch& patch, std::optional<Finish> finish) {
    Patch result;
    std::vector<uint32_t> moved_to(patch.vertices.size(), WRECK_NONE);
    for (Triangle triangle : patch.triangles) {
        if (finish && triangle.finish != finish) continue;
        for (uint32_t& corner : triangle.corners) {
            if (moved_to[corner] == WRECK_NONE) {
                moved_to[corner] = static_cast<uint32_t>(result.vertices.size());
                result.vertices.push_back(patch.vertices[corner]);
            }
            corner = moved_to[corner];
        }
        result.triangles.push_back(triangle);
    }
    return result;
}

}  // namespace wreck::modelling
