/* Cooks a glTF file through the C API, and prints how many wheels it has. */
#include <stdio.h>
#include <string.h>
#include <wreck/cook.h>

static int is_package_version(unsigned version) {
    char text[32];
    snprintf(text, sizeof text, "%u.%u.%u", version / 10000, version / 100 % 100, version % 100);
    return strcmp(text, PACKAGE_VERSION) == 0;
}

int main(int argc, char** argv) {
    if (argc != 2 || !is_package_version(wreck_version())) return 2;
    wreck_cook_file file;
    wreck_cook_file_defaults(&file, sizeof file);
    file.path = argv[1];

    wreck_cooked* cooked = NULL;
    wreck_asset* asset = NULL;
    const void* bytes = NULL;
    size_t byte_count = 0;
    wreck_asset_info info;
    const int done = wreck_cook_gltf(&file, NULL, &cooked) == WRECK_OK &&
                     wreck_cooked_get_bytes(cooked, &bytes, &byte_count) == WRECK_OK &&
                     wreck_asset_load(bytes, byte_count, NULL, &asset) == WRECK_OK &&
                     wreck_asset_get_info(asset, &info, sizeof info) == WRECK_OK;
    if (done) {
        printf("%u wheels\n", (unsigned)info.wheel_count);
    } else {
        puts(wreck_cooked_message(cooked));
    }
    wreck_asset_destroy(asset);
    wreck_cooked_destroy(cooked);
    return !done;
}
