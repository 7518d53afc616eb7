// Triangle meshes made from grids of points, and what can be done to them.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "cook/modelling/finish.hpp"
#include "runtime/base/vec.hpp"

namespace wreck::modelling {

struct Vertex {
    Vec3 position, normal;
    Vec2 uv;  // m, until the atlas is packed
};

struct Triangle {
    std::array<uint32_t, 3> corners;
    std::optional<Finish> finish;  // unset: that of the whole shape
};

// One island of the atlas.
struct Patch {
    std::vector<Vertex> vertices;
    std::vector<Triangle> triangles;
};

using Shape = std::vector<Patch>;
using Path = std::vector<Vec3>;
using Steps = std::vector<float>;
using Field = std::function<float(Vec3)>;
using Warp = std::function<Vec3(Vec3)>;

// The side of a quad where nothing asks for finer: short enough to fold in a crash.
constexpr float coarse_step_m = 0.125F;

// `count` equal steps, with both ends exact.
Steps steps(float from, float to, int count);
// Equal steps of about `step` at most.
Steps spaced(float from, float to, float step = coarse_step_m);
// The same line, with its long segments divided.
Path divided(const Path& path, float step = coarse_step_m);

// Quads between rows of equal length, facing along cross(next row, next point). A repeated row or
// point makes a hard edge; a row that ends where it began is smooth all round.
Shape loft(const std::vector<Path>& rows);

// A function's surface with its true normals, facing along cross(d/du, d/dv). A repeated step makes
// a hard edge. With `keep`, it is trimmed to where that is positive.
Shape surface(const std::function<Vec3(float, float)>& point, const Steps& us, const Steps& vs,
              const Field& keep = {});

Shape flipped(Shape shape);
// Flips the shape if on the whole it faces against `direction`.
Shape facing(Vec3 direction, Shape shape);
// The same on the car's other side.
Shape mirrored(Shape shape);
Shape placed(const Pose& pose, Shape shape);
// Moves each vertex, and turns its normal to match. The warp must not mirror.
Shape warped(const Warp& warp, Shape shape);
// Where the two have a vertex in common, it takes the neighbour's normal.
Shape blended_into(const Shape& neighbour, Shape shape);
// Gives another finish to the triangles whose centres pass the test.
Shape refinished(Finish finish, const std::function<bool(Vec3)>& where, Shape shape);
// Gives a finish to the triangles that have none.
Shape finished(Finish finish, Shape shape);
Shape joined(std::initializer_list<Shape> shapes);
// With a second face, `thickness` behind the first.
Shape two_faced(const Shape& shape, float thickness);
// With its mirror image.
inline Shape on_both_sides(const Shape& shape) { return joined({shape, mirrored(shape)}); }

// The triangles of one finish or of all, and only the vertices that they use.
Patch extract(const Patch& patch, std::optional<Finish> finish);

}  // namespace wreck::modelling
