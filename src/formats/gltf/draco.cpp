// Decodes KHR_draco_mesh_compression.
#include <cstring>

#include "formats/gltf/accessor.hpp"

#ifndef WRECK_NO_DRACO
#include <draco/compression/decode.h>
#endif

namespace wreck::formats::gltf {

#ifdef WRECK_NO_DRACO

void decode_draco(std::span<const uint8_t>, const std::map<std::string, int>&, PrimitiveData&) {
    throw Error("this wreck was built without Draco; export the model without that compression");
}

#else

namespace {

[[noreturn]] void refuse(const std::string& cause) {
    throw Error("a Draco mesh is damaged (" + cause + "); export the model again");
}

int component_type_of(draco::DataType type) {
    switch (type) {
        case draco::DT_INT8: return TINYGLTF_COMPONENT_TYPE_BYTE;
        case draco::DT_UINT8: return TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE;
        case draco::DT_INT16: return TINYGLTF_COMPONENT_TYPE_SHORT;
        case draco::DT_UINT16: return TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT;
        case draco::DT_UINT32: return TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT;
        case draco::DT_FLOAT32: return TINYGLTF_COMPONENT_TYPE_FLOAT;
        default: refuse("an attribute has a type that glTF lacks");
    }
}

void copy_attribute(const draco::Mesh& mesh, const draco::PointAttribute& source,
                    Accessor& accessor, Bytes& bytes) {
    if (static_cast<size_t>(source.num_components()) != accessor.components) {
        refuse("it disagrees with " + accessor.label);
    }
    accessor.component_type = component_type_of(source.data_type());
    accessor.count = mesh.num_points();
    accessor.stride =
        accessor.components * static_cast<size_t>(draco::DataTypeLength(source.data_type()));
    bytes.resize(accessor.count * accessor.stride);
    for (uint32_t point = 0; point < mesh.num_points(); ++point) {
        const draco::AttributeValueIndex value = source.mapped_index(draco::PointIndex(point));
        if (value.value() >= source.size()) refuse("a vertex is out of range");
        std::memcpy(&bytes[point * accessor.stride], source.GetAddress(value), accessor.stride);
    }
    accessor.data = bytes.data();
    accessor.sparse_indices.clear();
}

}  // namespace

void decode_draco(std::span<const uint8_t> bytes, const std::map<std::string, int>& attribute_ids,
                  PrimitiveData& data) {
    draco::DecoderBuffer buffer;
    buffer.Init(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    const auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
    if (!decoded.ok()) refuse(decoded.status().error_msg_string());
    const draco::Mesh& mesh = *decoded.value();

    // The limits were checked against the accessors, so the stream may not exceed them.
    const size_t index_count = size_t{mesh.num_faces()} * 3;
    const Accessor& declared = data.indices ? *data.indices : data.attributes.at("POSITION");
    if (index_count > declared.count) refuse("it has more triangles than " + declared.label);
    cook::check_limit(mesh.num_points(), cook::max_vertices, "vertices in a primitive");

    for (const auto& [name, id] : attribute_ids) {
        if (!data.attributes.contains(name)) continue;
        const auto* source = mesh.GetAttributeByUniqueId(static_cast<uint32_t>(id));
        if (source == nullptr) refuse("it lacks " + in_quotes(name));
        copy_attribute(mesh, *source, data.attributes[name], data.decoded.emplace_back());
    }
    Bytes& indices = data.decoded.emplace_back(index_count * sizeof(uint32_t));
    for (size_t i = 0; i < index_count; ++i) {
        const uint32_t index =
            mesh.face(draco::FaceIndex(static_cast<uint32_t>(i / 3)))[i % 3].value();
        std::memcpy(&indices[i * sizeof index], &index, sizeof index);
    }
    data.indices =
        Accessor{"a Draco mesh", index_count,     1, TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT, false,
                 indices.data(), sizeof(uint32_t)};
}

#endif

}  // namespace wreck::formats::gltf
