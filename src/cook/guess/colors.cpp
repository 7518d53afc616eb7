#include "cook/guess/colors.hpp"

namespace wreck::cook {
namespace {

constexpr float plain_within = 0.2F;

// The square root stands in for the sRGB curve.
Vec3 encoded(Vec4 linear) {
    return {std::sqrt(saturate(linear.x)), std::sqrt(saturate(linear.y)),
            std::sqrt(saturate(linear.z))};
}

Vec3 texel(const Picture& picture, float u, float v) {
    const auto index = [](float t, int size) {
        const float wrapped = std::isfinite(t) ? t - std::floor(t) : 0;
        return static_cast<size_t>(
            std::min(static_cast<int>(wrapped * static_cast<float>(size)), size - 1));
    };
    const uint8_t* rgb =
        &picture.rgb[3 * (index(v, picture.height) * static_cast<size_t>(picture.width) +
                          index(u, picture.width))];
    return Vec3{static_cast<float>(rgb[0]), static_cast<float>(rgb[1]),
                static_cast<float>(rgb[2])} /
           255;
}

}  // namespace

Vec3 color_at(const Preview& preview, const Mesh& mesh, const Spot& spot,
              Picture (*decode_image)(const Image&), Pictures& pictures) {
    const Material& material = preview.materials[mesh.material];
    Vec3 color = encoded(material.base_color);
    if (!mesh.colors.empty()) color = multiply(color, encoded(blend(mesh.colors, spot)));
    const TextureUse& map = material.base_color_map;
    const std::vector<Vec2>& uvs = map.uv_set == 0 ? mesh.uv0 : mesh.uv1;
    if (map.texture < 0 || uvs.empty() || decode_image == nullptr) return color;
    const int image = preview.textures[static_cast<size_t>(map.texture)].image;
    if (image < 0) return color;
    if (!pictures.contains(image))
        pictures[image] = decode_image(preview.images[static_cast<size_t>(image)]);
    if (pictures[image].rgb.empty() || map.rotation != 0) return color;
    const Vec2 uv = blend(uvs, spot);
    return multiply(color, texel(pictures[image], map.offset.x + uv.x * map.scale.x,
                                 map.offset.y + uv.y * map.scale.y));
}

std::optional<Vec3> plain_color(const Scene& scene, const Piece& piece, uint32_t triangle,
                                Pictures& pictures) {
    const Mesh& mesh = scene.meshes[piece.mesh];
    const Material& material = scene.preview.materials[piece.material];
    const TextureUse& map = material.base_color_map;
    const std::vector<Vec2>& uvs = map.uv_set == 0 ? mesh.uv0 : mesh.uv1;
    const int image = map.texture < 0 || uvs.empty()
                          ? -1
                          : scene.preview.textures[static_cast<size_t>(map.texture)].image;
    if (image >= 0 && !pictures.contains(image) && scene.decode_image != nullptr)
        pictures[image] = scene.decode_image(scene.preview.images[static_cast<size_t>(image)]);
    if (image >= 0 && (pictures[image].rgb.empty() || map.rotation != 0)) return std::nullopt;

    const uint32_t* corners = &mesh.indices[size_t{3} * triangle];
    Bounds range;
    for (size_t near = 0; near < 3; ++near) {
        Vec3 color = encoded(material.base_color);
        if (!mesh.colors.empty()) color = multiply(color, encoded(mesh.colors[corners[near]]));
        if (image >= 0) {
            // A little way in from the corner, which may lie on the edge of a swatch.
            Vec2 uv = map.offset;
            for (size_t i = 0; i < 3; ++i) {
                const float weight = i == near ? 0.8F : 0.1F;
                uv.x += weight * uvs[corners[i]].x * map.scale.x;
                uv.y += weight * uvs[corners[i]].y * map.scale.y;
            }
            color = multiply(color, texel(pictures[image], uv.x, uv.y));
        }
        range.add(color);
    }
    return largest(range.size()) < plain_within ? std::optional(range.center()) : std::nullopt;
}

}  // namespace wreck::cook
