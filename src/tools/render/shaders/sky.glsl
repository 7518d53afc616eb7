// One face of the sky's cube map, or the BACKDROP. It is made to be seen in paint: a bright horizon against a dark
// skyline, clouds with edges and a yard with stripes, so that every bend in a panel shows.
#include "cover.glsl"
#ifndef VERTEX
uniform int face;

vec3 face_direction() {
    float side = face % 2 == 0 ? 1.0 : -1.0;
    if (face < 2) return normalize(vec3(side, -place.y, -side * place.x));
    if (face < 4) return normalize(vec3(place.x, side, side * place.y));
    return normalize(vec3(side * place.x, -place.y, side));
}

#ifdef BLUR
uniform samplerCube sharp;
uniform float level;

void main() {
    vec3 d = face_direction();
    vec3 u = normalize(cross(d, vec3(0.01, 1, 0.02)));
    vec3 v = cross(d, u);
    float spread = 1.1 * pow(level / 5.0, 2.2);
    const int taps = 24;
    result = vec4(0);
    for (int i = 0; i < taps; ++i) {
        float reach = spread * sqrt(-log((float(i) + 0.5) / float(taps)));
        float angle = float(i) * golden_angle;
        result += textureLod(sharp, d + (u * cos(angle) + v * sin(angle)) * reach, level + 0.5);
    }
    result /= float(taps);
}
#else
#include "lighting.glsl"

vec3 heavens(vec3 d) {
    float up = max(d.y, 0.0);
    float sunward = square(d.x * 0.5 + 0.5);
    vec3 color = mix(vec3(0.36, 0.6, 1.05), vec3(0.05, 0.13, 0.38), sqrt(up));
    color = mix(color, mix(vec3(1.7, 1.42, 1.15), vec3(4.2, 3.0, 1.7), sunward), exp(-up * 8.0));
    vec2 overhead = d.xz / (up + 0.16) * vec2(0.115, 0.07) + 0.3;
    float thickness = textureLod(noise, overhead, 0.0).r;
    float facing = thickness - textureLod(noise, overhead + vec2(0.012, 0), 1.0).r;
    float cloud = smoothstep(0.49, 0.56, thickness) * smoothstep(0.0, 0.12, up);
    float lit = saturate(0.62 + facing * 5.0 - (thickness - 0.52) * 3.0);
    return mix(color, mix(vec3(0.5, 0.55, 0.7), vec3(3.0, 2.7, 2.3) * (0.85 + sunward), lit * lit), cloud * 0.93);
}

vec3 skyline(vec3 d, float blur) {
    float around = atan(d.z, d.x) / (2.0 * pi);
    float hills = 0.03 + 0.09 * (textureLod(noise, vec2(around * 3.0, 0.7), 0.0).g - 0.45);
    float trees = 0.011 + 0.03 * (textureLod(noise, vec2(around * 13.0, 0.37), 0.0).b - 0.45);
    vec3 color = heavens(d);
    color = mix(color, mix(vec3(0.42, 0.5, 0.66), color, 0.2), smoothstep(blur, -blur, d.y - hills));
    return mix(color, vec3(0.15, 0.18, 0.2), smoothstep(blur, -blur, d.y - trees));
}

void main() {
#ifdef BACKDROP
    vec3 d = in_sky(normalize(ray_through(place)));
    result = vec4(mix(haze, skyline(d, 0.0015) * 0.62, smoothstep(-0.004, 0.008, d.y)), 1);
#else
    vec3 d = face_direction();
    vec3 color = skyline(d, 0.003);
    vec2 yard = d.xz / max(-d.y, 0.01);
    float wet = smoothstep(0.47, 0.55, textureLod(noise, yard * 0.05, 1.0).a);
    vec3 dry = mix(vec3(0.34, 0.31, 0.27), vec3(0.025), smoothstep(0.0, 0.65, -d.y));
    vec3 puddle = heavens(d * vec3(1, -1, 1)) * (0.03 + 0.9 * pow(1.0 + d.y, 3.0));
    result = vec4(mix(color, dry + puddle * wet, smoothstep(-0.015, -0.03, d.y)), 1);
#endif
}
#endif
#endif
