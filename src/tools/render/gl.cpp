#include "render/gl.hpp"

#include <sstream>
#include <stdexcept>

namespace wreck::render {

Object::Object(Kind made) : kind(made) {
    switch (kind) {
        case buffer: glGenBuffers(1, &name); break;
        case texture: glGenTextures(1, &name); break;
        case vertex_array: glGenVertexArrays(1, &name); break;
        case framebuffer: glGenFramebuffers(1, &name); break;
        case program: name = glCreateProgram(); break;
    }
}

Object::~Object() {
    if (name == 0) return;
    switch (kind) {
        case buffer: glDeleteBuffers(1, &name); break;
        case texture: glDeleteTextures(1, &name); break;
        case vertex_array: glDeleteVertexArrays(1, &name); break;
        case framebuffer: glDeleteFramebuffers(1, &name); break;
        case program: glDeleteProgram(name); break;
    }
}

Object make_texture(GLenum target, GLint min_filter, GLint wrap) {
    Object texture(Object::texture);
    glBindTexture(target, texture);
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, min_filter);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER,
                    min_filter == GL_NEAREST ? GL_NEAREST : GL_LINEAR);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R}) {
        glTexParameteri(target, axis, wrap);
    }
    return texture;
}

Object make_mipmapped(int width, int height, const uint8_t* rgba, GLint format) {
    Object texture = make_texture(GL_TEXTURE_2D, GL_LINEAR_MIPMAP_LINEAR, GL_REPEAT);
    glTexImage2D(GL_TEXTURE_2D, 0, format, width, height, 0, GL_RGBA, GL_UNSIGNED_BYTE, rgba);
    glGenerateMipmap(GL_TEXTURE_2D);
    return texture;
}

Target::Target(int columns, int rows, GLint format, bool with_depth)
    : framebuffer(Object::framebuffer), width(columns), height(rows) {
    bind();
    const auto attach = [&](GLenum point, GLint stored, GLenum layout, GLint filter) {
        Object texture = make_texture(GL_TEXTURE_2D, filter, GL_CLAMP_TO_EDGE);
        glTexImage2D(GL_TEXTURE_2D, 0, stored, width, height, 0, layout, GL_FLOAT, nullptr);
        glFramebufferTexture2D(GL_FRAMEBUFFER, point, GL_TEXTURE_2D, texture, 0);
        return texture;
    };
    if (format != 0) {
        color = attach(GL_COLOR_ATTACHMENT0, format, GL_RGBA, GL_LINEAR);
    } else {
        glDrawBuffer(GL_NONE);
        glReadBuffer(GL_NONE);
    }
    if (with_depth) {
        depth = attach(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT32F, GL_DEPTH_COMPONENT, GL_NEAREST);
    }
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw std::runtime_error("OpenGL cannot draw a picture this large; ask for a smaller one");
    }
}

void Target::bind() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, width, height);
}

std::string shader_text(std::string_view name) {
    static const std::map<std::string_view, std::string_view> files{
#include "embedded_shaders.inc"
    };
    constexpr std::string_view directive = "#include \"";
    std::istringstream lines{std::string(files.at(name))};
    std::string text;
    for (std::string line; std::getline(lines, line);) {
        const size_t from = directive.size();
        text += line.starts_with(directive) ? shader_text(line.substr(from, line.rfind('"') - from))
                                            : line + '\n';
    }
    return text;
}

Program::Program(const std::string& text, std::span<const char* const> captured) {
    std::string log(4096, '\0');
    for (const GLenum stage : {GL_VERTEX_SHADER, GL_FRAGMENT_SHADER}) {
        const std::array<const char*, 3> pieces{"#version 330 core\n",
                                                stage == GL_VERTEX_SHADER
                                                    ? "#define VERTEX\n#define VARYING out\n"
                                                    : "#define VARYING in\n",
                                                text.c_str()};
        const GLuint shader = glCreateShader(stage);
        glShaderSource(shader, pieces.size(), pieces.data(), nullptr);
        glCompileShader(shader);
        GLint compiled = 0;
        glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
        glGetShaderInfoLog(shader, static_cast<GLsizei>(log.size()), nullptr, log.data());
        glAttachShader(object, shader);
        glDeleteShader(shader);
        if (compiled == 0) throw std::runtime_error("a shader does not compile: " + log);
    }
    glTransformFeedbackVaryings(object, static_cast<GLsizei>(captured.size()), captured.data(),
                                GL_INTERLEAVED_ATTRIBS);
    glLinkProgram(object);
    GLint linked = 0;
    glGetProgramiv(object, GL_LINK_STATUS, &linked);
    glGetProgramInfoLog(object, static_cast<GLsizei>(log.size()), nullptr, log.data());
    if (linked == 0) throw std::runtime_error("a shader does not link: " + log);
}

void Program::bind(const char* name, GLuint texture, GLenum target) const {
    const GLint location = find(name);
    if (location < 0) return;
    const int unit = units.try_emplace(name, static_cast<int>(units.size())).first->second;
    glUniform1i(location, unit);
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(target, texture);
}

const Program& Programs::use(const std::string& shader, const std::string& defines) {
    const std::string key = shader + ' ' + defines;
    auto found = compiled.find(key);
    if (found == compiled.end()) {
        std::istringstream names(defines);
        std::string text;
        for (std::string name; names >> name;) text += "#define " + name + '\n';
        found = compiled.emplace(key, Program(text + shader_text(shader))).first;
    }
    found->second.use();
    return found->second;
}

void Programs::cover() const {
    glBindVertexArray(no_vertices);
    glDrawArrays(GL_TRIANGLES, 0, 3);
}

}  // namespace wreck::render
