#include "formats/gltf/accessor.hpp"

#include <cstring>

namespace wreck::formats::gltf {

namespace {

template <typename T>
T load(const uint8_t* bytes, size_t component = 0) {
    T value;
    std::memcpy(&value, bytes + component * sizeof(T), sizeof(T));
    return value;
}

template <typename T>
void convert(const uint8_t* bytes, size_t components, bool normalized, float* out) {
    constexpr auto full_scale = static_cast<float>(std::numeric_limits<T>::max());
    for (size_t c = 0; c < components; ++c) {
        const auto value = static_cast<float>(load<T>(bytes, c));
        out[c] = normalized ? std::max(value / full_scale, -1.0F) : value;
    }
}

size_t component_size(int type, const std::string& label) {
    switch (type) {
        case TINYGLTF_COMPONENT_TYPE_BYTE:
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: return 1;
        case TINYGLTF_COMPONENT_TYPE_SHORT:
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: return 2;
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
        case TINYGLTF_COMPONENT_TYPE_FLOAT: return 4;
        default: throw Error(label + " has an unknown component type; export the model again");
    }
}

uint32_t load_index(const uint8_t* bytes, int type, const std::string& label) {
    switch (type) {
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: return *bytes;
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: return load<uint16_t>(bytes);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT: return load<uint32_t>(bytes);
        default: throw Error(label + " holds indices that are not unsigned integers");
    }
}

// The start of `count` elements in a view, all of which lie inside it.
const uint8_t* locate(Document& document, int view, size_t offset, size_t count, size_t stride,
                      size_t element_size, const std::string& label) {
    const std::span<const uint8_t> bytes = view_bytes(document, view);
    const size_t needed = count == 0 ? 0 : (count - 1) * stride + element_size;
    if (stride < element_size || offset > bytes.size() || needed > bytes.size() - offset) {
        throw Error(label + " is out of range: it does not fit in buffer view " +
                    std::to_string(view) + "; export the model again");
    }
    return bytes.data() + offset;
}

void open_sparse(Document& document, const tinygltf::Accessor& source, size_t element_size,
                 Accessor& accessor) {
    const auto& sparse = source.sparse;
    const auto count = static_cast<size_t>(sparse.count);
    const std::string& label = accessor.label;
    const size_t index_size = component_size(sparse.indices.componentType, label);
    const uint8_t* indices =
        locate(document, sparse.indices.bufferView, static_cast<size_t>(sparse.indices.byteOffset),
               count, index_size, index_size, label);
    accessor.sparse_values =
        locate(document, sparse.values.bufferView, static_cast<size_t>(sparse.values.byteOffset),
               count, element_size, element_size, label);
    for (size_t i = 0; i < count; ++i) {
        const uint32_t at =
            load_index(indices + i * index_size, sparse.indices.componentType, label);
        if (at >= accessor.count || (i > 0 && at <= accessor.sparse_indices.back())) {
            throw Error(label + " has sparse indices out of range or out of order; export the " +
                        "model again");
        }
        accessor.sparse_indices.push_back(at);
    }
}

const uint8_t* element_bytes(const Accessor& accessor, size_t element) {
    const auto& sparse = accessor.sparse_indices;
    const auto found = std::ranges::lower_bound(sparse, element);
    if (found != sparse.end() && *found == element) {
        const size_t size =
            accessor.components * component_size(accessor.component_type, accessor.label);
        return accessor.sparse_values + static_cast<size_t>(found - sparse.begin()) * size;
    }
    return accessor.data == nullptr ? nullptr : accessor.data + element * accessor.stride;
}

std::array<float, 16> raw_floats(const Accessor& accessor, size_t element) {
    std::array<float, 16> out{};
    const uint8_t* bytes = element_bytes(accessor, element);
    if (bytes == nullptr) return out;
    const auto read = [&]<typename T>(T) {
        convert<T>(bytes, accessor.components, accessor.normalized, out.data());
    };
    switch (accessor.component_type) {
        case TINYGLTF_COMPONENT_TYPE_BYTE: read(int8_t{}); break;
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE: read(uint8_t{}); break;
        case TINYGLTF_COMPONENT_TYPE_SHORT: read(int16_t{}); break;
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT: read(uint16_t{}); break;
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT: read(uint32_t{}); break;
        default: convert<float>(bytes, accessor.components, false, out.data());
    }
    return out;
}

}  // namespace

Vec4 Accessor::raw_vec4(size_t element) const {
    const std::array<float, 16> v = raw_floats(*this, element);
    return {v[0], v[1], v[2], v[3]};
}

std::array<float, 16> Accessor::floats(size_t element) const {
    const std::array<float, 16> out = raw_floats(*this, element);
    for (size_t c = 0; c < components; ++c) {
        if (std::isfinite(out[c])) continue;
        throw Error(label + " holds a number that is not finite, in element " +
                    std::to_string(element) + "; repair the mesh and export it again");
    }
    return out;
}

Vec4 Accessor::vec4(size_t element) const {
    const std::array<float, 16> v = floats(element);
    return {v[0], v[1], v[2], v[3]};
}

Vec3 Accessor::vec3(size_t element) const {
    const Vec4 v = vec4(element);
    return {v.x, v.y, v.z};
}

uint32_t Accessor::index(size_t element) const {
    const uint8_t* bytes = element_bytes(*this, element);
    return bytes == nullptr ? 0 : load_index(bytes, component_type, label);
}

Accessor open_accessor(Document& document, int index) {
    const tinygltf::Accessor& source = checked(document.model.accessors, index, "accessor");
    Accessor accessor{
        "accessor " + std::to_string(index), source.count,
        static_cast<size_t>(tinygltf::GetNumComponentsInType(static_cast<uint32_t>(source.type))),
        source.componentType, source.normalized};
    const size_t size = accessor.components * component_size(source.componentType, accessor.label);
    if (source.bufferView >= 0) {
        const size_t stride =
            checked(document.model.bufferViews, source.bufferView, "buffer view").byteStride;
        accessor.stride = stride != 0 ? stride : size;
        accessor.data = locate(document, source.bufferView, source.byteOffset, source.count,
                               accessor.stride, size, accessor.label);
    }
    if (source.sparse.isSparse) open_sparse(document, source, size, accessor);
    return accessor;
}

PrimitiveData open_primitive(Document& document, int mesh, size_t primitive) {
    const auto mesh_index = static_cast<size_t>(mesh);
    const tinygltf::Primitive& source = document.model.meshes[mesh_index].primitives[primitive];
    PrimitiveData data;
    for (const auto& [name, accessor] : source.attributes) {
        data.attributes[name] = open_accessor(document, accessor);
        data.attributes[name].label += " (" + in_quotes(name) + ")";
    }
    if (source.indices >= 0) data.indices = open_accessor(document, source.indices);
    const Json& draco = extension(document.json["meshes"][mesh_index]["primitives"][primitive],
                                  "KHR_draco_mesh_compression");
    if (!draco.is_null()) {
        decode_draco(view_bytes(document, draco.at("bufferView")), draco.at("attributes"), data);
    }
    return data;
}

}  // namespace wreck::formats::gltf
