// A line with round ends and smooth edges.
#include "view.glsl"
uniform vec4 from, to;  // w is 1 in the world, and 0 on the screen
uniform vec4 color;
uniform float width;
VARYING vec3 along_across_length;  // pixels

#ifdef VERTEX
vec2 pixel_of(vec4 end, vec4 other) {
    if (end.w == 0.0) return vec2(end.x, view_size.y - end.y);
    vec4 a = project(end.xyz);
    vec4 b = project(other.xyz);
    if (a.w < view_near) a = mix(a, b, (view_near - a.w) / (b.w - a.w));
    return (a.xy / a.w * 0.5 + 0.5) * view_size;
}

void main() {
    vec2 a = pixel_of(from, to);
    vec2 span = pixel_of(to, from) - a + 1e-4;
    vec2 along = normalize(span);
    float margin = width * 0.5 + 1.0;
    vec2 local = vec2(gl_VertexID < 2 ? -margin : length(span) + margin,
                      (gl_VertexID & 1) == 0 ? -margin : margin);
    along_across_length = vec3(local, length(span));
    bool behind = from.w != 0.0 && max(project(from.xyz).w, project(to.xyz).w) < view_near;
    vec2 pixel = a + along * local.x + vec2(-along.y, along.x) * local.y;
    gl_Position = behind ? vec4(2, 2, 2, 1) : vec4(pixel / view_size * 2.0 - 1.0, 0, 1);
}
#else
out vec4 result;

void main() {
    vec3 p = along_across_length;
    float away = length(vec2(p.x - clamp(p.x, 0.0, p.z), p.y));
    result = vec4(color.rgb, 1) * color.a * saturate(width * 0.5 + 0.5 - away);
}
#endif
