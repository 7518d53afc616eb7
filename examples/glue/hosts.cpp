// The physics engines in this build.
#include "bullet_host.hpp"
#include "jolt_host.hpp"

namespace example {

std::vector<std::string> engine_names() {
#ifdef EXAMPLE_HAS_JOLT
    return {"bullet", "jolt"};
#else
    return {"bullet"};
#endif
}

std::unique_ptr<World> make_world(const std::string& engine) {
    if (engine == "bullet") return std::make_unique<BulletWorld>();
    if (engine != "jolt") throw std::runtime_error('"' + engine + "\" is neither bullet nor jolt");
#ifdef EXAMPLE_HAS_JOLT
    return make_jolt_world();
#else
    throw std::runtime_error("this was built without Jolt; install it and run CMake again");
#endif
}

}  // namespace example
