#include "runtime/fracture/prop.hpp"

namespace wreck::fracture {
namespace {

// False if a chunk's records are shorter than any release wrote them.
bool read_chunks(const Container& file, uint32_t sections, Arena& arena, Prop& prop) {
    bool whole_records = true;
    const auto read = [&]<typename T>(std::span<T>& records, uint32_t tag) {
        const Chunk chunk = find_chunk(file, tag);
        if (!chunk.holds<T>()) whole_records = false;
        if (whole_records) records = chunk.read<T>(arena);
    };
    arena.take<Prop>(1);
    std::span<format::Header> headers;
    read(headers, format::header_tag);
    if (headers.size() == 1) prop.header = headers[0];
    read(prop.masses, format::masses_tag);
    read(prop.looks, format::looks_tag);
    read(prop.hulls, format::hulls_tag);
    prop.has_render = (sections & WRECK_SECTION_RENDER) != 0;
    if (prop.has_render) {
        read(prop.materials, format::materials_tag);
        read(prop.names, format::names_tag);
        read(prop.draws, format::draws_tag);
        read(prop.indices, format::indices_tag);
        read(prop.positions, format::positions_tag);
        read(prop.normals, format::normals_tag);
        read(prop.tangents, format::tangents_tag);
        read(prop.uv0, format::uv0_tag);
        read(prop.uv1, format::uv1_tag);
        read(prop.colors, format::colors_tag);
    }
    if ((sections & WRECK_SECTION_PREVIEW) != 0) read(prop.preview, format::preview_tag);
    return whole_records;
}

bool fits(format::Range range, size_t size) { return uint64_t{range.first} + range.count <= size; }

template <typename T>
bool in_range(std::span<T> vectors) {
    return std::ranges::all_of(vectors, [](const T& vector) {
        return std::ranges::all_of(std::bit_cast<std::array<float, sizeof(T) / 4>>(vector),
                                   [](float x) { return std::abs(x) <= 2 * format::max_length; });
    });
}

bool is_drawable(const Prop& prop) {
    const size_t count = prop.positions.size();
    const auto optional = [count](auto values) {
        return (values.empty() || values.size() == count) && in_range(values);
    };
    const auto draw_fits = [&prop](const format::Draw& draw) {
        return draw.material < prop.materials.size() && draw.indices.first % 3 == 0 &&
               draw.indices.count % 3 == 0 && fits(draw.indices, prop.indices.size());
    };
    return in_range(prop.positions) && prop.normals.size() == count && in_range(prop.normals) &&
           optional(prop.tangents) && optional(prop.uv0) && optional(prop.uv1) &&
           optional(prop.colors) && prop.indices.size() % 3 == 0 &&
           std::ranges::all_of(prop.indices, [count](uint32_t i) { return i < count; }) &&
           std::ranges::all_of(prop.draws, draw_fits) && !prop.names.empty() &&
           prop.names.back() == '\0' &&
           std::ranges::all_of(prop.materials, [&prop](const format::Material& material) {
               return material.name < prop.names.size();
           });
}

bool is_consistent(const Prop& prop) {
    const auto look_fits = [&prop](const format::Look& look) {
        return look.hull.count >= 1 && look.hull.count <= WRECK_MAX_HULL_POINTS &&
               fits(look.hull, prop.hulls.size()) &&
               (!prop.has_render || fits(look.draws, prop.draws.size()));
    };
    return prop.header.strength >= 0 && std::isfinite(prop.header.strength) &&
           prop.header.pattern <= WRECK_PATTERN_TETRAHEDRA && look_fits(prop.header.whole) &&
           !prop.masses.empty() && prop.masses.size() <= WRECK_MAX_PIECES &&
           prop.looks.size() == prop.masses.size() &&
           std::ranges::all_of(prop.masses, format::is_valid) &&
           std::ranges::all_of(prop.looks, look_fits) && in_range(prop.hulls) &&
           (!prop.has_render || is_drawable(prop));
}

// By the parallel axis theorem: each piece adds its own inertia and m (r.r 1 - r r^T).
format::Mass sum_of(std::span<const format::Mass> pieces) {
    format::Mass whole;
    const Vec3 near = pieces[0].center;  // keeps the precision of a prop far from its origin
    Vec3 moment;
    for (const format::Mass& piece : pieces) {
        whole.kg += piece.kg;
        whole.volume += piece.volume;
        moment += (piece.center - near) * piece.kg;
    }
    whole.center = near + moment / whole.kg;
    for (const format::Mass& piece : pieces) {
        const Vec3 r = piece.center - whole.center;
        for (size_t i = 0; i < 3; ++i) {
            for (size_t j = 0; j < 3; ++j) {
                const float shift = (i == j ? dot(r, r) : 0) - r[i] * r[j];
                whole.inertia[i][j] += piece.inertia[i][j] + piece.kg * shift;
            }
        }
    }
    return whole;
}

}  // namespace

wreck_result load_prop(std::span<const std::byte> bytes, const wreck_asset_settings& settings,
                       Prop*& prop) {
    Container file;
    const wreck_result opened = open_container(bytes, format::magic, format::version, file);
    if (opened != WRECK_OK) return opened;
    Prop loaded;
    Arena measure;
    if (!read_chunks(file, settings.sections, measure, loaded)) return WRECK_ERROR_CORRUPT;
    loaded.block = allocate(settings.allocator, measure.used);
    if (loaded.block.data == nullptr) return WRECK_ERROR_OUT_OF_MEMORY;

    Arena arena{loaded.block.data};
    read_chunks(file, settings.sections, arena, loaded);
    if (is_consistent(loaded)) loaded.whole = sum_of(loaded.masses);
    if (!format::is_valid(loaded.whole)) {
        release(loaded.block);
        return WRECK_ERROR_CORRUPT;
    }
    loaded.space = Space(settings.space);
    loaded.hash = hash_bytes(find_chunk(file, format::masses_tag).bytes);
    prop = new (loaded.block.data) Prop(loaded);
    return WRECK_OK;
}

void inertia_out(const Space& space, const format::Mass& mass, std::span<float, 9> inertia) {
    for (size_t i = 0; i < 3; ++i) {
        for (size_t j = 0; j < 3; ++j) {
            inertia[3 * space.axis[i] + space.axis[j]] =
                mass.inertia[i][j] * space.sign[i] * space.sign[j] * square(space.unit);
        }
    }
}

}  // namespace wreck::fracture
