#include "render/context.hpp"

#include <epoxy/egl.h>

#include <array>
#include <cstdlib>
#include <stdexcept>

namespace wreck::render {

HeadlessContext::HeadlessContext() {
    // Mesa warns about each graphics card that it may not open, before it settles on the processor.
    setenv("EGL_LOG_LEVEL", "fatal", 0);
    constexpr std::array<EGLint, 7> core_3_3{EGL_CONTEXT_MAJOR_VERSION,
                                             3,
                                             EGL_CONTEXT_MINOR_VERSION,
                                             3,
                                             EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                             EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                             EGL_NONE};
    if (epoxy_has_egl() &&
        epoxy_has_egl_extension(EGL_NO_DISPLAY, "EGL_MESA_platform_surfaceless")) {
        display = eglGetPlatformDisplayEXT(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
    }
    if (display != nullptr && eglInitialize(display, nullptr, nullptr) == EGL_TRUE &&
        eglBindAPI(EGL_OPENGL_API) == EGL_TRUE) {
        context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, core_3_3.data());
    }
    if (context == nullptr ||
        eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) != EGL_TRUE) {
        throw std::runtime_error(
            "pictures need OpenGL 3.3 through EGL; install Mesa (on Debian and Ubuntu, "
            "libegl-mesa0 and libgl1-mesa-dri)");
    }
}

HeadlessContext::~HeadlessContext() {
    eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglDestroyContext(display, context);
}

}  // namespace wreck::render
