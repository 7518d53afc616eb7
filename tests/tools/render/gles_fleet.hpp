// A host of the shader path that uses only what OpenGL ES 3.0 and WebGL 2 have: vehicles of one
// asset share three 2D textures, and each wreck_draw of them all is one instanced draw.
#pragma once

#include <epoxy/egl.h>
#include <epoxy/gl.h>

#include "render/gl.hpp"
#include "render/queries.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

namespace wreck::test {

// Takes the place of the current context while it lives. Its objects end with it.
class GlesContext {
public:
    GlesContext() {
        constexpr std::array<EGLint, 3> version{EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
        eglBindAPI(EGL_OPENGL_ES_API);
        context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version.data());
        REQUIRE(eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context) == EGL_TRUE);
        REQUIRE(!epoxy_is_desktop_gl());
    }
    ~GlesContext() {
        eglBindAPI(EGL_OPENGL_API);
        eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, before);
        eglDestroyContext(display, context);
    }
    GlesContext(const GlesContext&) = delete;
    GlesContext& operator=(const GlesContext&) = delete;

private:
    EGLDisplay display = eglGetCurrentDisplay();
    EGLContext before = eglGetCurrentContext();
    EGLContext context = nullptr;
};

class GlesFleet {
public:
    struct Vertex {
        math::Vec3 position, normal, tangent, paint;
    };

    GlesFleet(const wreck_asset* asset, std::span<const host::Vehicle> fleet)
        : vehicles(fleet),
          field(host::get<wreck_field_info>(wreck_asset_get_field, asset)),
          slab(size_t{field.extent[0]} * field.extent[1]),
          nodes(slab * field.extent[2]),
          crush(4 * whole_rows(nodes * fleet.size())),
          paint(crush.size()) {
        link();
        add_shapes(asset);
        add_texture(crush_unit, "crush_texture", GL_RGBA8, crush.size() / 2);
        add_texture(paint_unit, "paint_texture", GL_RGBA8, paint.size() / 4);
        for (const uint32_t i :
             {WRECK_ATTRIBUTE_POSITION, WRECK_ATTRIBUTE_NORMAL, WRECK_ATTRIBUTE_TANGENT}) {
            add_buffer(GL_ARRAY_BUFFER, host::read_attribute<math::Vec3>(asset, 0, i));
            glVertexAttribPointer(i, 3, GL_FLOAT, GL_FALSE, 0, nullptr);
            glEnableVertexAttribArray(i);
        }
        for (size_t i = 0; i < fleet.size(); ++i) {
            auto target = host::get<wreck_field_target>(wreck_field_target_defaults);
            target.crush = &crush[4 * nodes * i];
            target.crush_capacity = 8 * nodes;
            target.paint = &paint[4 * nodes * i];
            target.paint_capacity = 4 * nodes;
            targets.push_back(target);
        }
    }

    // Uploads the rows that hold the slabs that changed.
    void update() {
        for (size_t i = 0; i < vehicles.size(); ++i) {
            std::array<wreck_box, 16> boxes{};
            targets[i].boxes = boxes.data();
            targets[i].box_capacity = boxes.size();
            host::check(wreck_vehicle_write_field(vehicles[i].get(), &targets[i]));
            for (const wreck_box& box : std::span(boxes).first(targets[i].box_count)) {
                const size_t first = nodes * i + slab * box.first[2];
                const size_t end = first + slab * box.count[2];
                upload(crush_unit, crush.data(), 2 * first, 2 * end);
                upload(paint_unit, paint.data(), first, end);
            }
        }
    }

    // The draw's vertices, for one vehicle after another.
    std::vector<Vertex> dent(const wreck_draw& draw) const {
        std::vector<std::array<int32_t, 4>> places;
        for (const host::Vehicle& vehicle : vehicles) {
            const auto [x, y, z] = host::state_of(vehicle.get(), draw.part).field_offset;
            places.push_back({x, y, z, static_cast<int32_t>(nodes * places.size())});
        }
        add_buffer(GL_ARRAY_BUFFER, places);
        glVertexAttribIPointer(3, 4, GL_INT, 0, nullptr);
        glVertexAttribDivisor(3, 1);
        glEnableVertexAttribArray(3);

        std::vector<Vertex> dented(draw.vertex_count * vehicles.size());
        const auto bytes = static_cast<GLsizeiptr>(dented.size() * sizeof(Vertex));
        glBindBufferBase(feedback, 0, add_buffer(feedback, dented));
        glBeginTransformFeedback(GL_POINTS);
        glDrawArraysInstanced(GL_POINTS, static_cast<GLint>(draw.first_vertex),
                              static_cast<GLsizei>(draw.vertex_count),
                              static_cast<GLsizei>(vehicles.size()));
        glEndTransformFeedback();
        const void* mapped = glMapBufferRange(feedback, 0, bytes, GL_MAP_READ_BIT);
        REQUIRE(glGetError() == GL_NO_ERROR);
        std::copy_n(static_cast<const Vertex*>(mapped), dented.size(), dented.begin());
        glUnmapBuffer(feedback);
        return dented;
    }

private:
    static constexpr size_t width = 2048;
    static constexpr GLenum feedback = GL_TRANSFORM_FEEDBACK_BUFFER;
    static constexpr GLint crush_unit = 0, paint_unit = 1, shape_unit = 2;

    static size_t whole_rows(size_t texels) { return (texels + width - 1) / width * width; }

    template <typename T>
    static GLuint add_buffer(GLenum kind, const std::vector<T>& values) {
        GLuint buffer = 0;
        glGenBuffers(1, &buffer);
        glBindBuffer(kind, buffer);
        glBufferData(kind, static_cast<GLsizeiptr>(values.size() * sizeof(T)), values.data(),
                     GL_STATIC_DRAW);
        return buffer;
    }

    static void upload(GLint unit, const void* texels, size_t first, size_t end) {
        const size_t row = first / width;
        glActiveTexture(GL_TEXTURE0 + unit);
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, static_cast<GLint>(row), width,
                        static_cast<GLsizei>(whole_rows(end) / width - row), GL_RGBA,
                        GL_UNSIGNED_BYTE, static_cast<const uint8_t*>(texels) + 4 * width * row);
    }

    void add_texture(GLint unit, const char* name, GLenum format, size_t texels) const {
        GLuint texture = 0;
        glGenTextures(1, &texture);
        glActiveTexture(GL_TEXTURE0 + unit);
        glBindTexture(GL_TEXTURE_2D, texture);
        glTexStorage2D(GL_TEXTURE_2D, 1, format, width, static_cast<GLsizei>(texels / width));
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        glUniform1i(glGetUniformLocation(program, name), unit);
    }

    void add_shapes(const wreck_asset* asset) const {
        using Texel = std::array<float, 4>;
        std::vector<Texel> texels(whole_rows(size_t{9} * host::lod_of(asset).vertex_count));
        for (uint32_t k = 0; k < host::info_of(asset).shape_count; ++k) {
            for (uint32_t kind = 0; kind < 3; ++kind) {
                const size_t first = 3 * kind + k;
                const wreck_stream stream{&texels[first], (texels.size() - first) * sizeof(Texel),
                                          9 * sizeof(Texel), WRECK_FORMAT_FLOAT4};
                host::check(wreck_asset_read_attribute(
                    asset, 0, WRECK_ATTRIBUTE_SHAPE_OFFSET + 8 * kind + k, &stream));
            }
        }
        add_texture(shape_unit, "shape_texture", GL_RGBA32F, texels.size());
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, width, static_cast<GLsizei>(texels.size() / width),
                        GL_RGBA, GL_FLOAT, texels.data());
    }

    // A host's own default precision must not matter.
    void attach(GLenum stage, const std::string& own) const {
        const std::string text =
            "#version 300 es\nprecision mediump float;\nprecision mediump int;\n"
            "#define WRECK_FLAT_WIDTH " +
            std::to_string(width) + "\n" + render::shader_text("wreck.glsl") + own;
        const char* source = text.c_str();
        const GLuint shader = glCreateShader(stage);
        glShaderSource(shader, 1, &source, nullptr);
        glCompileShader(shader);
        std::array<char, 2048> log{};
        glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
        GLint compiled = 0;
        glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
        INFO(log.data());
        REQUIRE(compiled == GL_TRUE);
        glAttachShader(program, shader);
    }

    void link() const {
        const auto file = read_bytes(WRECK_SOURCE_DIR "/tests/tools/render/fleet.vert");
        attach(GL_VERTEX_SHADER, {reinterpret_cast<const char*>(file.data()), file.size()});
        attach(GL_FRAGMENT_SHADER, "void main() {}\n");
        const std::array outputs{"dented_position", "dented_normal", "dented_tangent", "paint"};
        glTransformFeedbackVaryings(program, outputs.size(), outputs.data(),
                                    GL_INTERLEAVED_ATTRIBS);
        glLinkProgram(program);
        glUseProgram(program);
        glUniform4fv(glGetUniformLocation(program, "to_texel"), 3, field.to_texel[0]);
        glUniform3f(glGetUniformLocation(program, "extent"), static_cast<float>(field.extent[0]),
                    static_cast<float>(field.extent[1]), static_cast<float>(field.extent[2]));
        // Nothing is rasterised, but a draw still needs a framebuffer.
        GLuint framebuffer = 0;
        GLuint pixel = 0;
        glGenFramebuffers(1, &framebuffer);
        glGenRenderbuffers(1, &pixel);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glBindRenderbuffer(GL_RENDERBUFFER, pixel);
        glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, 1, 1);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, pixel);
        glEnable(GL_RASTERIZER_DISCARD);
    }

    GlesContext context;
    GLuint program = glCreateProgram();
    std::span<const host::Vehicle> vehicles;
    wreck_field_info field;
    size_t slab, nodes;  // of one vehicle
    std::vector<uint16_t> crush;
    std::vector<uint8_t> paint;
    std::vector<wreck_field_target> targets;
};

}  // namespace wreck::test
