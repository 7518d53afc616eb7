// How much of the sun and of the sky each pixel sees. The pixels of each block of 4 by 4 take
// different samples, and BLUR averages such a block.
#include "cover.glsl"
#ifndef VERTEX
uniform sampler2D source;

#ifdef BLUR
void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec4 here = texelFetch(source, pixel, 0);
    vec3 sum = vec3(0);
    for (int y = -2; y <= 2; ++y) {
        for (int x = -2; x <= 2; ++x) {
            ivec2 at = clamp(pixel + ivec2(x, y), ivec2(0), ivec2(view_size) - 1);
            vec4 there = texelFetch(source, at, 0);
            float rim = (abs(x) == 2 ? 0.5 : 1.0) * (abs(y) == 2 ? 0.5 : 1.0);
            float apart = abs(there.b / here.b - 1.0) / here.a;
            sum += vec3(there.rg, 1) * rim * saturate(2.0 - apart);
        }
    }
    result = vec4(sum.xy / sum.z, here.ba);
}
#else
uniform sampler2D scene_depth, sun_map, sky_maps;
uniform vec4 directions[17];  // the sun's, then the sky's
uniform int sky_count;
uniform vec4 region;  // centre and radius; the maps span twice the radius

mat3 axes_facing(vec3 back) {
    vec3 right = back.x == 0.0 && back.z == 0.0 ? vec3(1, 0, 0) : normalize(vec3(back.z, 0, -back.x));
    return mat3(right, cross(back, right), back);
}

vec2 turn(vec2 v) { return mat2(-0.737369, 0.67549, -0.67549, -0.737369) * v; }  // golden angle

// How far above the surface's own plane the map's nearest thing is, in radii; negative for nothing.
float blocker(sampler2D map, vec3 tile, vec3 p, vec2 tilt, vec2 offset) {
    vec2 at = p.xy + offset;
    float depth = textureLod(map, (clamp(at, -0.997, 0.997) * 0.5 + 0.5 + tile.xy) * tile.z, 0.0).r;
    if (depth == 1.0 || max(abs(at.x), abs(at.y)) > 1.0) return -1.0;
    return 1.0 - 2.0 * depth - max(p.z, -1.0) - max(dot(tilt, offset), 0.0);
}

vec2 tilt_of(vec3 n) { return -n.xy / max(n.z, 0.15); }

// The shadow's edge widens with the distance to what casts it.
float sun_share(vec3 p, vec3 n, vec2 spin, float rank) {
    mat3 axes = axes_facing(directions[0].xyz);
    p = (p + n * 0.003) * axes;
    vec2 tilt = tilt_of(n * axes);
    vec2 found = vec2(0, 1e-4);
    for (int i = 0; i < 4; ++i, spin = turn(spin)) {
        float gap = blocker(sun_map, vec3(0, 0, 1), p, tilt, spin * 0.006 * (float(i) + rank));
        if (gap > 0.002) found += vec2(gap, 1);
    }
    float width = clamp(0.04 * found.x / found.y, 0.001, 0.024);
    float lit = 0.0;
    for (int i = 0; i < 6; ++i, spin = turn(spin)) {
        vec2 offset = spin * width * sqrt((float(i) + rank) / 6.0);
        lit += step(blocker(sun_map, vec3(0, 0, 1), p, tilt, offset), 0.0015);
    }
    return lit / 6.0;
}

float sky_share(vec3 p, vec3 n, vec2 spin, float rank) {
    vec2 sum = vec2(sky_count == 0 ? 0.02 : 0.004, 0.02);
    for (int i = 0; i < sky_count; ++i, spin = turn(spin)) {
        mat3 axes = axes_facing(directions[i + 1].xyz);
        vec3 q = (p + n * 0.008) * axes;
        vec3 facing = n * axes;
        vec3 tile = vec3(i % 4, i / 4, 0.25);
        vec2 offset = spin * sqrt(fract(rank + float(i) * 0.618));
        float gap = blocker(sky_maps, tile, q, tilt_of(facing), offset * 0.07);
        float width = clamp(gap * 0.3, 0.004, 0.09);
        float lit = step(blocker(sky_maps, tile, q, tilt_of(facing), offset * width), 0.006);
        sum += vec2(lit, 1) * max(facing.z, 0.0);
    }
    return sum.x / sum.y;
}

vec3 position_at(vec2 pixel) {
    ivec2 texel = ivec2(clamp(pixel, vec2(0), view_size - 1.0)) * samples;
    vec2 at = (vec2(texel) + 0.5) / (view_size * float(samples)) * 2.0 - 1.0;
    return ray_through(at) * metres_deep(texelFetch(scene_depth, texel, 0).r);
}

// Creases and gaps too small for the sky's maps, from the depth buffer.
float crease_share(vec3 p, vec3 n, vec2 spin, float rank) {
    float pixels = view_size.y * 0.028;
    float reach = 2.0 * 0.028 * length(view_up) * dot(p, view_forward);
    float shut = 0.0;
    for (int i = 0; i < 6; ++i, spin = turn(spin)) {
        vec3 to = position_at(gl_FragCoord.xy + spin * (1.5 + pixels * (float(i) + rank) / 6.0)) - p;
        float far = length(to) + 1e-9;
        shut += saturate(dot(to, n) / far - 0.2) * saturate(2.0 - far / reach);
    }
    return saturate(1.0 - shut * 0.3);
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec3 n = normalize(texelFetch(source, pixel * samples, 0).xyz * 2.0 - 1.0);
    vec3 from_eye = position_at(gl_FragCoord.xy);
    int index = (pixel.x & 3) * 4 + (pixel.y & 3);
    float rank = (float(index * 7 & 15) + 0.5) / 16.0;
    vec2 spin = vec2(cos(float(index) * golden_angle), sin(float(index) * golden_angle));
    vec3 p = (eye + from_eye - region.xyz) / region.w;
    // The change of depth across three pixels of this surface, as a share of its depth.
    float tolerance = 6.0 * length(view_up) / view_size.y / max(-dot(n, normalize(from_eye)), 0.1);
    result = vec4(sun_share(p, n, spin, rank),
                  sky_share(p, n, spin, rank) * crease_share(from_eye, n, spin, rank),
                  dot(from_eye, view_forward), tolerance);
}
#endif
#endif
