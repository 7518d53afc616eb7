// Where single points of a part are now, for what a host fixes to it.
#pragma once

#include "runtime/field/field.hpp"

namespace wreck {

format::Probe vertex_probe(const Asset& asset, const Lod& lod, Lane vertex);

// By the crush of the structure and by the frame.
Vec3 deform_mount(const Asset& asset, const Field& field, uint32_t part, Vec3 rest);

// Near the part's triangles, by their folds as well.
Vec3 deform_point(const Asset& asset, const Field& field, uint32_t part, Vec3 rest);

}  // namespace wreck
