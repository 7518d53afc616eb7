#include "tools/render/sprites.hpp"

namespace wreck::render {

bool SpriteBuffer::load(std::span<const Sprite> sprites, Sprite::Kind kind, Vec3 eye) {
    std::vector<const Sprite*> chosen;
    for (const Sprite& sprite : sprites) {
        if (sprite.kind == kind) chosen.push_back(&sprite);
    }
    std::ranges::stable_sort(chosen, std::greater{}, [eye](const Sprite* sprite) {
        return distance(sprite->position, eye);
    });
    count = static_cast<GLsizei>(chosen.size());
    if (chosen.empty()) return false;
    std::array<std::vector<Vec4>, 4> attributes;
    for (const Sprite* sprite : chosen) {
        attributes[0].push_back(extend(sprite->position, sprite->radius));
        attributes[1].push_back(extend(sprite->trail, 0));
        attributes[2].push_back(sprite->color);
        attributes[3].push_back({sprite->variety, sprite->age});
    }
    for (uint32_t slot = 0; slot < attributes.size(); ++slot) {
        instances.set(slot, attributes[slot]);
        glVertexAttribDivisor(slot, 1);
    }
    return true;
}

void SpriteBuffer::draw() const {
    glBindVertexArray(instances.vertex_array);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count);
}

}  // namespace wreck::render
