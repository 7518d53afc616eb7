// OpenGL objects that free themselves, and the shaders compiled into the library.
#pragma once

#include <epoxy/gl.h>

#include <map>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "render/math.hpp"

namespace wreck::render {

class Object {
public:
    enum Kind : uint8_t { buffer, texture, vertex_array, framebuffer, program };

    Object() = default;
    explicit Object(Kind made);
    Object(Object&& other) noexcept { *this = std::move(other); }
    Object& operator=(Object&& other) noexcept {
        std::swap(kind, other.kind);
        std::swap(name, other.name);
        return *this;
    }
    ~Object();
    operator GLuint() const { return name; }

private:
    Kind kind = buffer;
    GLuint name = 0;
};

// Leaves the texture bound.
Object make_texture(GLenum target, GLint min_filter, GLint wrap);

// A repeating RGBA8 texture with mipmaps, left bound.
Object make_mipmapped(int width, int height, const uint8_t* rgba, GLint format = GL_RGBA8);

// A texture to draw into.
struct Target {
    Object color, depth, framebuffer;
    int width = 0, height = 0;

    Target() = default;
    // `format` is 0 for depth alone.
    Target(int columns, int rows, GLint format, bool with_depth = false);
    void bind() const;
};

// An embedded shader, with its #include "name" lines replaced by those shaders.
std::string shader_text(std::string_view name);

// One text holds both stages: it is compiled with VERTEX defined, then without. Throws
// std::runtime_error with the compiler's log. `captured` are outputs for transform feedback.
class Program {
public:
    explicit Program(const std::string& text, std::span<const char* const> captured = {});
    void use() const { glUseProgram(object); }

    // These need the program in use. An unused uniform is ignored.
    GLint find(const char* name) const { return glGetUniformLocation(object, name); }
    void set(const char* name, int v) const { glUniform1i(find(name), v); }
    void set(const char* name, float v) const { glUniform1f(find(name), v); }
    void set(const char* name, Vec2 v) const { glUniform2f(find(name), v.x, v.y); }
    void set(const char* name, Vec3 v) const { glUniform3f(find(name), v.x, v.y, v.z); }
    void set(const char* name, Vec4 v) const { glUniform4f(find(name), v.x, v.y, v.z, v.w); }
    void set(const char* name, std::span<const Vec4> v) const {
        glUniform4fv(find(name), static_cast<GLsizei>(v.size()), &v.data()->x);
    }
    void bind(const char* name, GLuint texture, GLenum target = GL_TEXTURE_2D) const;

private:
    Object object{Object::program};
    mutable std::map<std::string, int, std::less<>> units;  // by sampler
};

// Compiles each variant when it is first wanted.
class Programs {
public:
    // `defines` are names separated by spaces.
    const Program& use(const std::string& shader, const std::string& defines = {});

    // Runs the program in use over the whole viewport.
    void cover() const;

private:
    std::map<std::string, Program> compiled;
    Object no_vertices{Object::vertex_array};
};

constexpr Vec4 extend(Vec3 v, float w) { return {v.x, v.y, v.z, w}; }

}  // namespace wreck::render
