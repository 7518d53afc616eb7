// tinygltf, where it comes as a header alone. It gets wreck's nlohmann-json, and not its own copy.
#include <nlohmann/json.hpp>

#define TINYGLTF_IMPLEMENTATION
#define TINYGLTF_NO_INCLUDE_JSON
#include <tiny_gltf.h>
