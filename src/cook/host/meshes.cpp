#include "cook/host/meshes.hpp"

#include <numeric>

#include "cook/geometry/mesh_tools.hpp"
#include "cook/model/limits.hpp"

namespace wreck::cook_api {

namespace {

struct Format {
    size_t size, components;
};

// By WRECK_FORMAT_*.
constexpr std::array<Format, 8> formats{
    {{12, 3}, {8, 2}, {16, 4}, {8, 4}, {8, 4}, {4, 4}, {4, 4}, {4, 4}}};

template <typename T>
T load(const std::byte* bytes, size_t index) {
    T value;
    std::memcpy(&value, bytes + index * sizeof(T), sizeof(T));
    return value;
}

float from_half(uint16_t bits) {
    const int exponent = bits >> 10 & 31;
    const int fraction = bits & 1023;
    if (exponent == 31) return std::numeric_limits<float>::infinity();
    const float size = std::ldexp(static_cast<float>(exponent > 0 ? fraction + 1024 : fraction),
                                  std::max(exponent, 1) - 25);
    return bits >> 15 != 0 ? -size : size;
}

float from_snorm(int value, int bits) {
    return std::max(static_cast<float>(value) / static_cast<float>((1 << (bits - 1)) - 1), -1.0F);
}

float component(const std::byte* bytes, uint32_t format, size_t c) {
    switch (format) {
        case WRECK_FORMAT_HALF4: return from_half(load<uint16_t>(bytes, c));
        case WRECK_FORMAT_SNORM16X4: return from_snorm(load<int16_t>(bytes, c), 16);
        case WRECK_FORMAT_SNORM8X4: return from_snorm(load<int8_t>(bytes, c), 8);
        case WRECK_FORMAT_UNORM8X4: return static_cast<float>(load<uint8_t>(bytes, c)) / 255;
        case WRECK_FORMAT_SNORM10X3_2: {
            const int bits = c < 3 ? 10 : 2;
            const uint32_t at_top = load<uint32_t>(bytes, 0) >> (10 * c) << (32 - bits);
            return from_snorm(static_cast<int32_t>(at_top) >> (32 - bits), bits);
        }
        default: return load<float>(bytes, c);
    }
}

// Reads the first `wanted` components, of which `least` must exist; a missing fourth is 1.
template <typename Convert>
auto read_stream(const wreck_cook_stream& stream, size_t count, size_t least, size_t wanted,
                 bool finite, const std::string& where, Convert convert) {
    std::vector<decltype(convert(Vec4{}))> values;
    if (stream.data == nullptr) return values;
    check_that(stream.format < formats.size() && formats[stream.format].components >= least,
               where + ".format", "it is unknown, or has too few components");
    const Format format = formats[stream.format];
    const size_t stride = stream.stride != 0 ? stream.stride : format.size;
    check_that(stride >= format.size, where + ".stride", "it is less than one element");
    if (uint64_t{count - 1} * stride + format.size > stream.capacity) {
        throw Refusal(WRECK_ERROR_BUFFER_TOO_SMALL,
                      where + ".capacity: it is too small for the mesh's vertex_count");
    }
    values.reserve(count);
    for (size_t i = 0; i < count; ++i) {
        std::array<float, 4> v{0, 0, 0, 1};
        for (size_t c = 0; c < std::min(wanted, format.components); ++c) {
            v[c] = component(static_cast<const std::byte*>(stream.data) + i * stride, stream.format,
                             c);
            if (!finite || std::isfinite(v[c])) continue;
            check(WRECK_ERROR_NOT_FINITE, where + "[" + std::to_string(i) + "]");
        }
        values.push_back(convert(Vec4{v[0], v[1], v[2], v[3]}));
    }
    return values;
}

size_t corner_count(const wreck_cook_mesh& host) {
    return host.indices != nullptr ? host.index_count : host.vertex_count;
}

std::vector<uint32_t> read_indices(const wreck_cook_mesh& host, uint32_t winding,
                                   const std::string& where) {
    std::vector<uint32_t> indices(corner_count(host));
    check_that(!indices.empty() && indices.size() % 3 == 0,
               where + (host.indices != nullptr ? ".index_count" : ".vertex_count"),
               "it must be a positive multiple of 3");
    check_that(host.index_size == 0 || host.index_size == 2 || host.index_size == 4,
               where + ".index_size", "it must be 2 or 4");
    const auto* bytes = static_cast<const std::byte*>(host.indices);
    std::iota(indices.begin(), indices.end(), 0U);
    for (size_t i = 0; i < indices.size(); ++i) {
        if (bytes != nullptr)
            indices[i] = host.index_size == 2 ? load<uint16_t>(bytes, i) : load<uint32_t>(bytes, i);
        if (indices[i] >= host.vertex_count) {
            check(WRECK_ERROR_BAD_INDEX, where + ".indices[" + std::to_string(i) + "]");
        }
        if (i % 3 == 2 && winding == WRECK_WINDING_CLOCKWISE) std::swap(indices[i - 1], indices[i]);
    }
    return indices;
}

}  // namespace

std::vector<wreck_cook_mesh> list_meshes(const wreck_cook_mesh* host, size_t count, size_t stride,
                                         size_t parts, size_t materials) {
    std::vector<wreck_cook_mesh> list =
        read_list(host, count, stride, cook::max_primitives, "meshes");
    uint64_t triangles = 0;
    uint64_t vertices = 0;
    for (const wreck_cook_mesh& mesh : list) {
        triangles += std::max<size_t>(mesh.index_count, corner_count(mesh)) / 3;
        vertices += mesh.vertex_count;
    }
    check_that(triangles <= cook::max_triangles && vertices <= cook::max_vertices, "meshes",
               "they have more than " + std::to_string(cook::max_triangles) + " triangles or " +
                   std::to_string(cook::max_vertices) + " vertices");
    for (size_t i = 0; i < list.size(); ++i) {
        const wreck_cook_mesh& mesh = list[i];
        const std::string where = item("meshes", i);
        check(api::check_index(mesh.part, parts), where + ".part");
        check(api::check_index(mesh.material, materials), where + ".material");
        check(api::check_index(mesh.lod, cook::max_lods), where + ".lod");
        check_that(mesh.flags <= WRECK_COOK_MESH_IS_CRASHED, where + ".flags", "they are unknown");
    }
    return list;
}

cook::Mesh copy_mesh(const wreck_cook_mesh& host, uint32_t winding, bool strict,
                     const std::string& where) {
    cook::Mesh mesh{where, host.part, host.material, host.lod};
    if (strict) check(api::check_pointers(host.indices), where + ".indices");
    mesh.indices = read_indices(host, winding, where);
    const size_t count = host.vertex_count;
    const auto two = [](Vec4 v) { return Vec2{v.x, v.y}; };
    const auto three = [](Vec4 v) { return Vec3{v.x, v.y, v.z}; };
    const auto four = [](Vec4 v) { return v; };
    check(api::check_pointers(host.positions.data), where + ".positions.data");
    mesh.positions = read_stream(host.positions, count, 3, 3, true, where + ".positions", three);
    mesh.uv0 = read_stream(host.uv0, count, 2, 2, strict, where + ".uv0", two);
    if ((host.flags & WRECK_COOK_MESH_IS_CRASHED) != 0) return mesh;

    mesh.uv1 = read_stream(host.uv1, count, 2, 2, strict, where + ".uv1", two);
    mesh.colors = read_stream(host.colors, count, 3, 4, strict, where + ".colors", four);
    mesh.normals = read_stream(host.normals, count, 3, 3, strict, where + ".normals", three);
    mesh.tangents = read_stream(host.tangents, count, 4, 4, strict, where + ".tangents", four);
    for (size_t k = 0; k < mesh.shapes.size(); ++k) {
        mesh.shapes[k] =
            read_stream(host.shapes[k], count, 3, 3, true, where + item(".shapes", k), three);
    }
    const auto& [width, height, length] = mesh.shapes;
    check_that(height.size() == length.size() && height.size() <= width.size(), where + ".shapes",
               "give none, the first alone, or all three");
    return mesh;
}

cook::Mesh read_mesh(const wreck_cook_mesh& host, const Space& space, uint32_t winding,
                     const std::string& where) {
    cook::Mesh mesh = copy_mesh(host, winding, true, where);
    const auto convert_lengths = [&](std::vector<Vec3>& vectors, const std::string& field) {
        for (Vec3& vector : vectors) {
            vector = space.vector_in(to_c(vector));
            check(api::check_range(vector, longest), field);
        }
    };
    convert_lengths(mesh.positions, where + ".positions");
    if ((host.flags & WRECK_COOK_MESH_IS_CRASHED) != 0) return mesh;
    for (size_t k = 0; k < mesh.shapes.size(); ++k)
        convert_lengths(mesh.shapes[k], where + item(".shapes", k));
    for (Vec3& normal : mesh.normals) normal = space.direction_in(to_c(normal));
    for (Vec4& tangent : mesh.tangents) {
        const Vec3 t = space.direction_in({tangent.x, tangent.y, tangent.z});
        tangent = {t.x, t.y, t.z, (tangent.w < 0 ? -1.0F : 1.0F) * space.handedness};
    }
    cook::repair_normals(mesh);
    return mesh;
}

void start_from(const Space& space, cook::Model& model) {
    const auto [x, y, z, origin] = model.to_vehicle;
    for (size_t i = 0; i < 3; ++i) {
        model.to_vehicle[space.axis[i]] = std::array{x, y, z}[i] * (space.sign[i] / space.unit);
    }
}

}  // namespace wreck::cook_api
