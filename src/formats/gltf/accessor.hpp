// Bounds-checked reading of a glTF accessor in place, whatever its layout. Private to this module.
#pragma once

#include <array>

#include "formats/gltf/document.hpp"

namespace wreck::formats::gltf {

struct Accessor {
    std::string label;  // for messages
    size_t count = 0, components = 0;
    int component_type = TINYGLTF_COMPONENT_TYPE_FLOAT;
    bool normalized = false;
    const uint8_t* data = nullptr;  // null for zeros
    size_t stride = 0;
    std::vector<uint32_t> sparse_indices;  // ascending
    const uint8_t* sparse_values = nullptr;

    // An element's first components; those it lacks are 0. These throw for a non-finite number.
    std::array<float, 16> floats(size_t element) const;
    Vec4 vec4(size_t element) const;
    Vec3 vec3(size_t element) const;
    uint32_t index(size_t element) const;

    Vec4 raw_vec4(size_t element) const;  // finite or not
};

Accessor open_accessor(Document& document, int index);

// A primitive's attributes and indices. Those of a Draco primitive point into `decoded`.
struct PrimitiveData {
    std::map<std::string, Accessor> attributes;
    std::optional<Accessor> indices;
    std::vector<Bytes> decoded;
};

PrimitiveData open_primitive(Document& document, int mesh, size_t primitive);

// Replaces the accessors that a KHR_draco_mesh_compression object covers.
void decode_draco(std::span<const uint8_t> bytes, const std::map<std::string, int>& attribute_ids,
                  PrimitiveData& data);

}  // namespace wreck::formats::gltf
