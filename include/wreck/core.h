/* Types and conventions that every wreck header shares.
 *
 * Errors    A call that can fail returns a wreck_result, in release builds too, and changes
 *           nothing when it fails. A pointer may be null only where its comment says so.
 * Settings  A struct that starts with `size` is filled by its _defaults function, which takes
 *           sizeof the struct. Change the fields you care about afterwards.
 * Growth    Other structs travel with a `size` or `stride` argument: pass sizeof the struct. Later
 *           releases only append fields, and zero is the default of every such field.
 * Memory    Only _load and _create functions allocate, through the allocator you give them.
 * Threads   There are no globals. A const handle may be read from any number of threads while no
 *           thread changes it; different handles are independent.
 * Units     Lengths, and the speeds and accelerations made from them, are in the axes and unit of
 *           your wreck_space ("u" in comments). The rest is kilograms, seconds, radians and joules.
 */
#ifndef WRECK_CORE_H
#define WRECK_CORE_H

#include <stddef.h>
#include <stdint.h>

#if defined(_WIN32) && defined(WRECK_EXPORTS)
#define WRECK_API __declspec(dllexport)
#elif defined(__GNUC__) && !defined(_WIN32)
#define WRECK_API __attribute__((visibility("default")))
#else
#define WRECK_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

#define WRECK_VERSION_MAJOR 0
#define WRECK_VERSION_MINOR 1
#define WRECK_VERSION_PATCH 0

/* An index that names nothing. */
#define WRECK_NONE 0xFFFFFFFFu

typedef int32_t wreck_result;
enum {
    WRECK_OK = 0,
    WRECK_ERROR_NULL_POINTER = 1,
    WRECK_ERROR_STRUCT_SIZE = 2,      /* a size or stride that no release's struct has */
    WRECK_ERROR_NOT_FINITE = 3,       /* a NaN or an infinity */
    WRECK_ERROR_OUT_OF_RANGE = 4,     /* a number past its stated limit, or an unknown kind */
    WRECK_ERROR_BAD_INDEX = 5,        /* no such part, LOD, hull, wheel or piece */
    WRECK_ERROR_BUFFER_TOO_SMALL = 6, /* an output buffer cannot hold the result */
    WRECK_ERROR_OUT_OF_MEMORY = 7,    /* the allocator returned null */
    WRECK_ERROR_FULL = 8,             /* a capacity chosen at creation is used up */
    WRECK_ERROR_WRONG_FORMAT = 9,     /* the bytes are some other kind of file */
    WRECK_ERROR_NEWER_VERSION = 10,   /* the bytes need a later release */
    WRECK_ERROR_CORRUPT = 11,         /* the bytes are cut short, altered or inconsistent */
    WRECK_ERROR_NOT_AVAILABLE = 12,   /* the asset, vehicle, build or processor does not have it */
    WRECK_ERROR_WRONG_STATE = 13,     /* the object is not in a state that allows this */
    WRECK_ERROR_WRONG_ASSET = 14,     /* saved state belongs to another asset */
    WRECK_ERROR_BAD_MODEL = 15        /* the cooker refused its input; its message says why */
};

/* A static English sentence for a code; never null. */
WRECK_API const char* wreck_result_text(wreck_result result);

/* The linked library's version, as major * 10000 + minor * 100 + patch. */
WRECK_API uint32_t wreck_version(void);

typedef struct wreck_vec3 {
    float x, y, z;
} wreck_vec3;

/* A unit quaternion. It turns v into q v q*, in either handedness. */
typedef struct wreck_quat {
    float x, y, z, w;
} wreck_quat;

/* Rotates, then adds the position. */
typedef struct wreck_transform {
    wreck_vec3 position;
    wreck_quat rotation;
} wreck_transform;

/* Set both functions, or neither for the C++ runtime's heap. `alignment` is a power of two up to
 * 64. `release` gets the size and alignment that the block was allocated with. */
typedef struct wreck_allocator {
    void* (*allocate)(void* context, size_t size, size_t alignment);
    void (*release)(void* context, void* block, size_t size, size_t alignment);
    void* context;
} wreck_allocator;

enum {
    WRECK_AXIS_POSITIVE_X = 0,
    WRECK_AXIS_NEGATIVE_X = 1,
    WRECK_AXIS_POSITIVE_Y = 2,
    WRECK_AXIS_NEGATIVE_Y = 3,
    WRECK_AXIS_POSITIVE_Z = 4,
    WRECK_AXIS_NEGATIVE_Z = 5
};

/* Your engine's axes and unit: where the vehicle's own left, up and forward point. The three must
 * lie on different axes, and together they fix the handedness. */
typedef struct wreck_space {
    uint32_t left, up, forward; /* WRECK_AXIS_* */
    float units_per_metre;      /* 0.001 to 10,000 */
} wreck_space;

enum {
    WRECK_SPACE_GLTF = 0,   /* +X left, +Y up, +Z forward, metres */
    WRECK_SPACE_UNREAL = 1, /* +Y right, +Z up, +X forward, centimetres */
    WRECK_SPACE_UNITY = 2,  /* +X right, +Y up, +Z forward, metres */
    /* +X right, +Y up, -Z forward, metres: Godot's cameras and Vector3.FORWARD. Its VehicleBody3D
     * drives towards +Z, and needs GLTF. */
    WRECK_SPACE_GODOT = 3
};

WRECK_API wreck_result wreck_space_preset(uint32_t preset, wreck_space* space);

/* What a thing is made of: a material of the car, what it hits, or the ground. */
enum {
    WRECK_SURFACE_UNKNOWN = 0, /* behaves as concrete */
    WRECK_SURFACE_PAINT = 1,   /* painted sheet metal, the only surface that chips */
    WRECK_SURFACE_METAL = 2,
    WRECK_SURFACE_GLASS = 3,
    WRECK_SURFACE_PLASTIC = 4,
    WRECK_SURFACE_RUBBER = 5,
    WRECK_SURFACE_FABRIC = 6,
    WRECK_SURFACE_WOOD = 7,
    WRECK_SURFACE_CONCRETE = 8,
    WRECK_SURFACE_TARMAC = 9,
    WRECK_SURFACE_DIRT = 10,
    WRECK_SURFACE_MUD = 11,
    WRECK_SURFACE_WATER = 12,
    WRECK_SURFACE_ICE = 13,
    WRECK_SURFACE_USER = 256 /* yours start here; wreck hands them back in events */
};

#ifdef __cplusplus
}
#endif
#endif
