// An endless plain of asphalt. DEPTH writes only its depth and normal.
#include "cover.glsl"
#ifndef VERTEX
#include "lighting.glsl"
uniform float ground_height;

uniform sampler2D mirror;

vec3 asphalt(vec3 p, vec3 ray, float depth) {
    vec4 stains = texture(noise, p.xz * 0.055 + 0.21);
    vec4 grit = texture(noise, p.xz * 1.3);
    vec2 footprint = fwidth(p.xz);
    float sharp = saturate(1.5 - length(footprint) * 70.0);
    vec2 stone = p.xz * 150.0 + grit.ba * 3.0;
    float stones = (hash(stone) - 0.5) * sharp;
    float albedo = 0.085 * (0.6 + 0.8 * stains.r) * (0.72 + 0.56 * grit.r + 0.8 * stones);

    // Worn lane lines.
    float to_line = abs(fract(p.x / 3.7) - 0.5) * 3.7;
    float line = saturate((0.06 - to_line) / footprint.x + 0.5) * saturate(0.12 / footprint.x);
    line *= smoothstep(0.3, 0.5, grit.g * 0.6 + stains.b * 0.4 + stones * 0.25) * step(fract(p.z / 6.0 + 0.3), 0.6);
    albedo = mix(albedo, 0.42, line);

    vec2 light = light_reaching(depth);
    float grazing = pow(1.0 - abs(normalize(ray).y), 5.0);
    vec3 color = albedo * (sunlight * sun.y * light.x + (skylight(vec3(0, 1, 0)) + glow_at(p)) * light.y);
#ifdef PUDDLES
    // Stones break up the reflection, mostly up and down, until the water covers them.
    float water = stains.g + (grit.g - 0.5) * 0.12;
    float damp = smoothstep(0.36, 0.56, water);
    float pooled = smoothstep(0.55, 0.61, water);
    vec2 bumps = vec2(grit.b - 0.5 + stones * 0.4, grit.a - 0.5 + (hash(stone + 99.0) - 0.5) * sharp);
    vec2 at = place * 0.5 + 0.5 + bumps * vec2(0.014, 0.05) * (1.0 - 0.9 * pooled);
    vec3 seen = min(textureLod(mirror, at, 0.0).rgb, 6.0);
    return color * (1.0 - 0.45 * damp) +
           seen * (0.09 + 0.5 * grazing) * (0.2 + 0.35 * damp + 0.35 * pooled) * smoothstep(0.0, 0.5, light.y);
#else
    return color + haze * grazing * (0.1 + 0.3 * stains.g) * light.y * light.y;
#endif
}

void main() {
    vec3 ray = ray_through(place);
    float depth = (ground_height - eye.y) / min(ray.y, -1e-6);
#ifdef DEPTH
    gl_FragDepth = ray.y < 0.0 && depth > view_near ? 1.0 - view_near / depth : 1.0;
    result = vec4(0.5, 1, 0.5, 1);
#else
    result = vec4(add_haze(asphalt(eye + ray * depth, ray, depth), depth), 1);
#endif
}
#endif
