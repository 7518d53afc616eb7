// From light to pixels: RESOLVE averages the samples, BLOOM spreads what is too bright to show, and
// the last step is the film's curve.
#include "cover.glsl"
#ifndef VERTEX
uniform sampler2D source, bloom;
uniform float threshold;

#if defined(RESOLVE)
// Weighted as the film will see them, or one glint would fill its pixel and jag the edge.
void main() {
    vec4 sum = vec4(0);
    for (int i = 0; i < samples * samples; ++i) {
        ivec2 texel = ivec2(gl_FragCoord.xy) * samples + ivec2(i % samples, i / samples);
        vec3 color = clamp(texelFetch(source, texel, 0).rgb, 0.0, 60.0);
        sum += vec4(color, 1) / (1.0 + brightest(color));
    }
    result = vec4(sum.rgb / sum.a, 1);
}
#elif defined(FIRE)
// Glowing soot: from a dull red rim, which hides what is behind it, to a yellow core.
void main() {
    vec4 flames = texelFetch(source, ivec2(gl_FragCoord.xy), 0);
    float heat = flames.r * 0.54;
    vec3 light = vec3(6.0 * heat * heat + 0.9 * heat, 2.6 * pow(heat, 3.2) + 0.08 * heat, 0.45 * pow(heat, 6.0));
    result = vec4(light, 0.4 + 0.6 * saturate(flames.a)) * smoothstep(0.02, 0.2, heat);
}
#elif defined(BLOOM)
void main() {
    vec2 step = 0.9 / vec2(textureSize(source, 0));
    result = vec4(0);
    for (int i = 0; i < 4; ++i) {
        vec2 corner = vec2(i & 1, i >> 1) * 2.0 - 1.0;
        vec4 color = textureLod(source, place * 0.5 + 0.5 + corner * step, 0.0);
        result += color * saturate(1.0 - threshold / max(brightest(color.rgb), 1e-4)) * 0.25;
    }
    result.a = 0.0;  // so that blending adds it
}
#else
// A toe, a straight part and a shoulder; very bright colours burn out towards white.
vec3 film_curve(vec3 color) {
    color += max(brightest(color) - 1.0, 0.0) * 0.035;
    color *= (color + 0.02) / (color + 0.06) * 1.45;
    return color * inversesqrt(1.0 + color * color + 0.35 * color);
}

void main() {
    vec3 color = texelFetch(source, ivec2(gl_FragCoord.xy), 0).rgb;
    color += textureLod(bloom, place * 0.5 + 0.5, 0.0).rgb * 0.07;
    color = film_curve(color * (1.0 - 0.17 * dot(place, place)));
    vec3 srgb = mix(color * 12.92, 1.055 * pow(color, vec3(1.0 / 2.4)) - 0.055, step(0.0031308, color));
    result = vec4(srgb + (hash(gl_FragCoord.xy) - 0.5) / 255.0, 1);
}
#endif
#endif
