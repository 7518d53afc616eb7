// The sun and the sky, and how much of each reaches a pixel.
uniform vec3 sun;
uniform samplerCube sky;
uniform sampler2D noise;
uniform sampler2D occlusion;  // the sun's share, the sky's share, metres deep

uniform vec4 glow_place;      // and its radius
uniform vec3 glow_color;

const vec3 sunlight = vec3(1.55, 1.27, 0.95);  // what a white surface facing it gives back
const vec3 haze = vec3(0.3, 0.31, 0.34);

vec3 skylight(vec3 n) { return mix(vec3(0.1, 0.09, 0.08), vec3(0.36, 0.44, 0.6), n.y * 0.5 + 0.5); }

// The sky is painted with the sun towards +X, and turns with it.
vec3 in_sky(vec3 d) {
    vec2 east = normalize(sun.xz + vec2(1e-6, 0));
    return vec3(dot(d.xz, east), d.y, d.z * east.x - d.x * east.y);
}

vec3 glow_at(vec3 p) {
    vec3 away = (p - glow_place.xyz) / glow_place.w;
    return glow_color / (1.0 + dot(away, away) * 2.0);
}

// The occlusion has one texel for each whole pixel: take those that lie on this surface.
vec2 light_reaching(float depth) {
    vec2 at = gl_FragCoord.xy / float(samples) - 0.5;
    vec3 sum = vec3(0);
    for (int i = 0; i < 4; ++i) {
        vec2 texel = clamp(floor(at) + vec2(i & 1, i >> 1), vec2(0), view_size - 1.0);
        vec3 there = texelFetch(occlusion, ivec2(texel), 0).rgb;
        vec2 near = 1.01 - abs(texel - at);
        sum += vec3(there.rg, 1) * near.x * near.y / (1e-5 + square(there.b / depth - 1.0));
    }
    return sum.xy / sum.z;
}

// Scaled by the camera's distance, so that a toy and a bus stand in the same landscape.
vec3 add_haze(vec3 color, float depth) {
    return mix(haze, color, exp(-max(depth / view_near - 40.0, 0.0) / 900.0));
}
