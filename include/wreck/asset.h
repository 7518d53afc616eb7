/* The asset: a cooked car. It never changes, and every vehicle of that model shares it. */
#ifndef WRECK_ASSET_H
#define WRECK_ASSET_H

#include "core.h"

#ifdef __cplusplus
extern "C" {
#endif

typedef struct wreck_asset wreck_asset;

/* Sections to keep in memory besides the simulation, which is always loaded. */
enum {
    WRECK_SECTION_RENDER = 1, /* vertices and indices; a dedicated server leaves it out */
    WRECK_SECTION_PREVIEW = 2 /* materials and textures, for tools */
};

typedef struct wreck_asset_settings {
    uint32_t size;
    uint32_t sections; /* WRECK_SECTION_* bits; default RENDER */
    wreck_space space; /* for this asset and its vehicles; default glTF's */
    wreck_allocator allocator;
} wreck_asset_settings;

WRECK_API wreck_result wreck_asset_settings_defaults(wreck_asset_settings* settings, size_t size);

/* Validates a .wreck file and copies what it needs, so `bytes` may be freed afterwards and needs no
 * alignment. `settings` may be null for the defaults. */
WRECK_API wreck_result wreck_asset_load(const void* bytes, size_t byte_count,
                                        const wreck_asset_settings* settings, wreck_asset** asset);

/* Destroy the asset's vehicles first. Null is ignored. */
WRECK_API void wreck_asset_destroy(wreck_asset* asset);

typedef struct wreck_asset_info {
    uint64_t hash; /* of the simulation section alone: new textures or LODs keep it */
    wreck_vec3 bounds_min, bounds_max;
    wreck_vec3 center_of_mass;
    float mass;           /* kg */
    float cell_size;      /* u, the spacing of the damage field */
    uint32_t shape_count; /* crash shapes: 3 (width, height, length), or an artist's 1 */
    uint32_t lod_count;   /* 0 without the render section */
    uint32_t part_count;  /* at least 1: part 0 is the body */
    uint32_t material_count;
    uint32_t hull_count;
    uint32_t point_count; /* named attachment points */
    uint32_t wheel_count;
} wreck_asset_info;

WRECK_API wreck_result wreck_asset_get_info(const wreck_asset* asset, wreck_asset_info* info,
                                            size_t size);

/* Meshes ------------------------------------------------------------------------------------- */

enum {
    WRECK_ATTRIBUTE_POSITION = 0, /* xyz, undamaged */
    WRECK_ATTRIBUTE_NORMAL = 1,   /* xyz */
    WRECK_ATTRIBUTE_TANGENT = 2,  /* xyz, and the bitangent's sign; see WRECK_DRAW_HAS_TANGENTS */
    WRECK_ATTRIBUTE_UV0 = 3,
    WRECK_ATTRIBUTE_UV1 = 4,
    WRECK_ATTRIBUTE_COLOR = 5, /* linear RGBA */
    /* The undamaged position and normal as wreck_damage_uv takes them, whatever your axes and unit:
     * x across, y up and z along the car, which is 3 long. */
    WRECK_ATTRIBUTE_PAINT_POSITION = 6,
    WRECK_ATTRIBUTE_PAINT_NORMAL = 7,
    /* For deforming in a shader; add the shape's index. The offset leads from the pristine vertex
     * to the crashed one. The slopes are its rate of change along the tangent, and along
     * cross(normal, tangent). */
    WRECK_ATTRIBUTE_SHAPE_OFFSET = 8,
    WRECK_ATTRIBUTE_SHAPE_TANGENT_SLOPE = 16,
    WRECK_ATTRIBUTE_SHAPE_BITANGENT_SLOPE = 24
};

typedef struct wreck_lod_info {
    uint32_t vertex_count;
    uint32_t index_count;
    uint32_t draw_count;
    uint32_t attributes; /* bit (1 << WRECK_ATTRIBUTE_*) for each that can be read */
} wreck_lod_info;

WRECK_API wreck_result wreck_asset_get_lod(const wreck_asset* asset, uint32_t lod,
                                           wreck_lod_info* info, size_t size);

enum {
    /* The source mesh had these attributes. One with a normal map is given MikkTSpace's tangents
     * if it had none; otherwise they lie any way along the surface. */
    WRECK_DRAW_HAS_TANGENTS = 1,
    WRECK_DRAW_HAS_UV0 = 2,
    WRECK_DRAW_HAS_UV1 = 4,
    WRECK_DRAW_HAS_COLORS = 8
};

/* The triangles of one part in one material. Draw them with the part's pose. */
typedef struct wreck_draw {
    uint32_t part;
    uint32_t material;
    uint32_t first_index, index_count;
    /* Draw only while bit (1 << the part's condition) is set: a pane and its rim of shards are
     * separate draws. */
    uint32_t conditions;
    uint32_t flags; /* WRECK_DRAW_* */
    /* Its own vertices, for draws.h. In an asset of release 0.1 a part's draws share theirs. */
    uint32_t first_vertex, vertex_count;
} wreck_draw;

WRECK_API wreck_result wreck_asset_get_draw(const wreck_asset* asset, uint32_t lod, uint32_t index,
                                            wreck_draw* draw, size_t size);

enum {
    WRECK_FORMAT_FLOAT3 = 0,
    WRECK_FORMAT_FLOAT2 = 1,
    WRECK_FORMAT_FLOAT4 = 2,
    WRECK_FORMAT_HALF4 = 3,
    WRECK_FORMAT_SNORM16X4 = 4,
    WRECK_FORMAT_SNORM8X4 = 5,
    WRECK_FORMAT_SNORM10X3_2 = 6, /* one 32-bit word, x in the low bits */
    WRECK_FORMAT_UNORM8X4 = 7,
    /* A direction as two unorm16, as Godot has it: e = 2 * (u, v) - 1, z = 1 - |e.x| - |e.y|, and
     * xy = e - sign(e) * max(-z, 0); then normalise. The cooker does not read these two. */
    WRECK_FORMAT_OCTAHEDRAL = 8,
    /* The same with the bitangent's sign, which is that of s = 2 * v - 1; v is then |s|. */
    WRECK_FORMAT_OCTAHEDRAL_TANGENT = 9
};

/* One attribute in your buffer. It is only written, never read, and the bytes between its elements
 * are left alone. It needs no alignment. A fourth component that the attribute lacks is 0. */
typedef struct wreck_stream {
    void* data;      /* the element of vertex 0 */
    size_t capacity; /* bytes from `data` to the end of the buffer */
    uint32_t stride; /* bytes between elements; 0 for tightly packed */
    uint32_t format; /* WRECK_FORMAT_* */
} wreck_stream;

/* Writes one attribute of every vertex of a LOD. */
WRECK_API wreck_result wreck_asset_read_attribute(const wreck_asset* asset, uint32_t lod,
                                                  uint32_t attribute, const wreck_stream* stream);

enum { WRECK_WINDING_COUNTERCLOCKWISE = 0, WRECK_WINDING_CLOCKWISE = 1 };

/* Writes the LOD's triangle list. `winding` is how a triangle looks from outside the car. */
WRECK_API wreck_result wreck_asset_read_indices(const wreck_asset* asset, uint32_t lod,
                                                uint32_t winding, uint32_t* indices,
                                                size_t capacity);

/* For each vertex, the one it came from, counting through the LOD's source meshes in order. A
 * vertex made by splitting an edge names the nearer end; one of a rim of shards is WRECK_NONE. */
WRECK_API wreck_result wreck_asset_read_source_vertices(const wreck_asset* asset, uint32_t lod,
                                                        uint32_t* sources, size_t capacity);

typedef struct wreck_material_info {
    const char* name; /* UTF-8; lives as long as the asset, like every name */
    uint32_t surface; /* WRECK_SURFACE_* */
    /* Its index in your scene or arrays, or in the file. Several may share one, as when a palette
     * is both paint and rubber. WRECK_NONE if the cooker made it, and in an asset of release 0.1.
     */
    uint32_t source;
    /* Enough to draw one that has no source. */
    float color[4]; /* linear RGBA */
    float metallic, roughness;
} wreck_material_info;

WRECK_API wreck_result wreck_asset_get_material(const wreck_asset* asset, uint32_t material,
                                                wreck_material_info* info, size_t size);

/* The preview section, in the layout that docs/formats.md gives. */
WRECK_API wreck_result wreck_asset_get_preview(const wreck_asset* asset, const void** bytes,
                                               size_t* byte_count);

#ifdef __cplusplus
}
#endif
#endif
