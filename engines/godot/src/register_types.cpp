// The library's entry point.
#include <godot_cpp/godot.hpp>

#include "wreck_3d.hpp"

extern "C" GDExtensionBool GDE_EXPORT
wreck_godot_init(GDExtensionInterfaceGetProcAddress get_address, GDExtensionClassLibraryPtr library,
                 GDExtensionInitialization* initialization) {
    using namespace wreck_godot;
    const GDExtensionBinding::InitObject extension(get_address, library, initialization);
    extension.register_initializer([](ModuleInitializationLevel level) {
        if (level != MODULE_INITIALIZATION_LEVEL_SCENE) return;
        GDREGISTER_CLASS(WreckAsset);
        GDREGISTER_CLASS(Wreck3D);
    });
    extension.set_minimum_library_initialization_level(MODULE_INITIALIZATION_LEVEL_SCENE);
    return extension.init();
}
