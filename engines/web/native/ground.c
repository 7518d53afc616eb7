/* wreck_drive_step takes a C function. This one hands each wheel's cast to JavaScript. */
#include <wreck/drive.h>

__attribute__((import_module("host"), import_name("cast"))) uint32_t
host_cast(void* context, const wreck_wheel_cast* cast, wreck_ground_hit* hits, uint32_t capacity,
          size_t stride);

__attribute__((export_name("host_cast_function"))) wreck_cast_function host_cast_function(void) {
    return host_cast;
}
