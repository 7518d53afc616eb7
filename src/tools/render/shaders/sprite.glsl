// Particles that face the camera: PUFF, STREAK or FLAME. They fade where they meet a surface.
#include "view.glsl"
VARYING vec3 world_position;
VARYING vec2 local;           // in radii: x along the trail from its head, and y across it
flat VARYING vec4 tint;
flat VARYING vec4 traits;     // variety, age, radius, and the trail's length in radii

#ifdef VERTEX
layout(location = 0) in vec4 position_radius;
layout(location = 1) in vec3 trail;
layout(location = 2) in vec4 color;
layout(location = 3) in vec2 variety_age;

void main() {
    vec3 to_eye = normalize(eye - position_radius.xyz);
    vec3 seen = trail - to_eye * dot(trail, to_eye);
    vec3 along = normalize(seen + view_right * 1e-9);
    // One thinner than a pixel is drawn a pixel wide, and fainter.
    float pixel = 2.0 * length(view_up) / view_size.y * distance(eye, position_radius.xyz);
    float radius = max(position_radius.w, pixel * 1.1);
    tint = color;
#ifdef STREAK
    tint *= position_radius.w / radius;
#endif
    traits = vec4(variety_age, radius, length(seen) / radius);
    local = vec2(gl_VertexID < 2 ? -1.0 - traits.w : 1.0, (gl_VertexID & 1) == 0 ? -1.0 : 1.0);
    world_position = position_radius.xyz + (along * local.x + cross(to_eye, along) * local.y) * radius;
    gl_Position = project(world_position);
}
#else
#include "lighting.glsl"
uniform sampler2D scene_depth;
out vec4 result;

void main() {
    float behind = metres_deep(texelFetch(scene_depth, ivec2(gl_FragCoord.xy) * samples, 0).r);
    float clearance = (behind - dot(world_position - eye, view_forward)) / traits.z;
    vec2 pattern = traits.x * vec2(7.31, 23.7);
#if defined(PUFF)
    float angle = traits.x * 40.0 + (traits.x - 0.5) * traits.y * 2.0;
    mat2 spin = mat2(cos(angle), sin(angle), -sin(angle), cos(angle));
    vec2 uv = spin * local * 0.2 + pattern;
    vec2 sunward = vec2(dot(sun, normalize(view_right)), dot(sun, normalize(view_up)));
    float billow = texture(noise, uv).r;
    float shading = billow - texture(noise, uv + spin * sunward * 0.035).r;
    float body = 1.0 - dot(local, local);
    float density = smoothstep(0.0, 0.45, body * (billow * 3.0 - 0.65) - 0.15 - 0.2 * traits.y);
    float lit = saturate(0.3 + 0.6 * dot(local, sunward) + shading * 3.0);
    vec3 light = skylight(vec3(0, local.y, 0)) * 0.9 + sunlight * lit;
    vec3 fire = glow_at(world_position);
    vec3 color = (tint.rgb + 0.025) * light + (tint.rgb * 0.3 + 0.04) * fire * saturate(fire.r * 0.6) * (0.6 - 0.5 * local.y);
    result = vec4(color, 1) * tint.a * density * smoothstep(-0.4, 0.7, clearance);
#elif defined(FLAME)
    // A teardrop, torn into tongues by noise that is stretched along its way.
    float along = (local.x + 1.0 + traits.w) / (2.0 + traits.w);
    vec2 uv = vec2(along * 0.26 - traits.y * 0.2, local.y * 0.2) + pattern;
    vec4 swirl = texture(noise, uv * 0.8 + 0.4, 1.0);
    float tongues = texture(noise, uv + (swirl.gb - 0.5) * 0.2).r;
    float across = (local.y + (swirl.a - 0.5) * 1.6 * along) / (1.0 - 0.55 * along);
    float body = saturate(1.0 - across * across) * (1.0 - pow(abs(local.y), 6.0)) * 4.0 * along * (1.0 - along);
    float heat = smoothstep(0.0, 0.7, body * (tongues * 3.2 - 0.75) - 0.1 - 0.35 * traits.y);
    // Each partly hides those behind, so that a dense fire keeps its folds.
    float core = (0.45 + 0.9 * heat * tongues) * (1.0 - 0.45 * traits.y) * (0.75 + 0.5 * fract(traits.x * 17.0));
    result = vec4(core, 0, 0, 0.55) * smoothstep(0.0, 0.55, heat) * tint.a * smoothstep(-0.8, 0.5, clearance);
#else
    float back = clamp(-local.x, 0.0, traits.w);
    float fade = 1.0 - 0.9 * back / (traits.w + 1.0);
    float body = square(saturate(1.0 - dot(local + vec2(back, 0), local + vec2(back, 0))));
    result = tint * body * fade * fade * smoothstep(-3.0, 0.0, clearance);
#endif
}
#endif
