// Cooked cars, for tests that link test_cars. They need no cooker, so they run on every platform.
//   sample  the built-in car
//   box     1.8 x 1.4 x 4.5 m with no parts, from 24 vertices that the cooker divides
//   cube    2 m, with its 24 vertices kept as they are
//   sphere  2 m, with normals that lean upwards and a UV seam down its front
//   flap    the box with a heavy plate, 0.8 m high, that hangs from a frictionless hinge along z
#pragma once

#include <map>
#include <string>

#include "support/files.hpp"
#include "tools/scenario/host.hpp"

namespace wreck::test {

inline std::vector<std::byte> car_bytes(const std::string& name) {
    return read_bytes(WRECK_TEST_CARS "/" + name + ".wreck");
}

// Loaded once, in glTF's space.
inline const wreck_asset* car(const std::string& name = "sample") {
    static std::map<std::string, host::Asset> loaded;
    host::Asset& asset = loaded[name];
    if (!asset) asset = host::load(car_bytes(name));
    return asset.get();
}

}  // namespace wreck::test
