// The camera, and the small functions that every shader uses.
uniform vec4 to_clip[4];
uniform vec3 eye, view_right, view_up, view_forward;  // right and up reach the frame's edges
uniform vec2 view_size;                               // pixels, before supersampling
uniform float view_near;
uniform int samples;

const float pi = 3.14159265;
const float golden_angle = 2.39996;

float saturate(float x) { return clamp(x, 0.0, 1.0); }
float square(float x) { return x * x; }
float brightest(vec3 c) { return max(c.r, max(c.g, c.b)); }

vec4 project(vec3 p) {
    vec4 q = vec4(p, 1);
    return vec4(dot(to_clip[0], q), dot(to_clip[1], q), dot(to_clip[2], q), dot(to_clip[3], q));
}

// Through a place on the screen, from -1 to 1, and one metre deep.
vec3 ray_through(vec2 place) { return view_forward + view_right * place.x + view_up * place.y; }

// Metres ahead of the eye, from a value in the depth buffer.
float metres_deep(float depth) { return view_near / max(1.0 - depth, 1e-7); }

float hash(vec2 p) {
    uvec2 q = uvec2(ivec2(floor(p)) + 65536);
    uint h = q.x * 0x9E3779B1u ^ q.y * 0x85EBCA77u;
    h = (h ^ h >> 15) * 0x2C1B3C6Du;
    return float((h ^ h >> 13) & 0xFFFFu) / 65535.0;
}
