// glTF's metal-and-roughness material under a clear coat, lit by the sun and the sky.
#include "vertex.glsl"
#ifndef VERTEX
#include "lighting.glsl"
uniform float metallic, roughness, clearcoat, transmission, back_shade;
uniform vec3 emission;
uniform sampler2D finish_map, normal_map, emission_map;
uniform vec4 finish_uv[2], normal_uv[2], emission_uv[2];

struct Surface {
    vec3 color, normal, coat_normal, emission;
    float alpha, metallic, roughness, coat;
};

// Without tangents, the frame comes from how the UVs change across the pixel.
vec3 mapped_normal(vec3 n) {
    vec2 uv = map_place(normal_uv);
    vec3 across = cross(dFdy(world_position), n);
    vec3 down = cross(n, dFdx(world_position));
    vec3 t = across * dFdx(uv.x) + down * dFdy(uv.x);
    vec3 b = -(across * dFdx(uv.y) + down * dFdy(uv.y));
    if (world_tangent.w != 0.0) {
        t = world_tangent.xyz;
        b = cross(n, t) * world_tangent.w;
    }
    vec3 bend = (texture(normal_map, uv).xyz * 2.0 - 1.0);
    vec3 sideways = t * bend.x * inversesqrt(dot(t, t) + 1e-30) + b * bend.y * inversesqrt(dot(b, b) + 1e-30);
    return normalize(mix(n, sideways + n * max(bend.z, 0.05), normal_uv[0].w));
}

Surface read_surface() {
    vec4 color = base_color * vertex_color * read_map(color_map, color_uv);
    vec3 n = facing_normal();
    Surface s = Surface(color.rgb, n, n, emission, color.a, metallic, roughness, clearcoat);
#ifdef MAPS
    vec4 finish = read_map(finish_map, finish_uv);
    s.roughness *= finish.g;
    s.metallic *= finish.b;
    s.emission *= read_map(emission_map, emission_uv).rgb;
    s.normal = mapped_normal(s.normal);
#endif
    return s;
}

#ifdef DAMAGE
#include "damage.glsl"
#endif

// GGX with Kelemen's visibility, times pi and the cosine, for a reflectance of 1.
float highlight(vec3 n, vec3 v, vec3 l, float rough) {
    vec3 h = normalize(v + l);
    float a2 = max(square(rough * rough), 2e-4);
    float d = a2 / square(square(dot(n, h)) * (a2 - 1.0) + 1.0);
    return min(d * 0.25 / max(square(dot(l, h)), 0.1), 400.0) * saturate(dot(n, l));
}

vec3 reflection(vec3 r, float rough) { return textureLod(sky, in_sky(r), min(rough * 6.0, 5.0)).rgb; }

// Near a silhouette a normal may face away from the eye.
vec3 towards(vec3 n, vec3 v) { return normalize(n + v * max(0.02 - dot(n, v), 0.0)); }

void main() {
    Surface s = read_surface();
    s.color = min(s.color, 0.85);  // no real paint gives back more
    vec3 v = normalize(eye - world_position);
    float depth = dot(world_position - eye, view_forward);
#ifdef TRANSPARENT
    vec2 light = vec2(1, gl_FrontFacing ? 1.0 : 0.35);
    s.alpha = mix(s.alpha, s.alpha * (1.0 - 0.8 * brightest(s.color)), transmission);
    s.color *= 1.0 - 0.85 * transmission;
#else
    vec2 light = light_reaching(depth);
    s.alpha = 1.0;
    if (!gl_FrontFacing) {
        s.color *= back_shade;
        s.coat *= step(0.5, back_shade);
    }
#endif
#ifdef DAMAGE
    s = add_damage(s);
#endif
    vec3 n = towards(s.normal, v);
    vec3 outer = towards(s.coat_normal, v);
    vec3 to_glow = normalize(glow_place.xyz - world_position + 1e-9);
    vec3 glow = glow_at(world_position);
    float grazing = pow(1.0 - saturate(dot(outer, v)), 5.0);
    float mirrored = smoothstep(0.0, 0.75, light.y) * 0.97 + 0.03;
    vec3 sunshine = sunlight * light.x;

    vec3 f0 = mix(vec3(0.04 * (1.0 - s.coat)), s.color, s.metallic);
    vec3 f = f0 + max(vec3(square(1.0 - s.roughness)) - f0, 0.0) * grazing * (1.0 - s.coat);
    vec3 ambient = skylight(n) * (0.04 + 0.96 * light.y) + glow * saturate(dot(n, to_glow) * 0.8 + 0.2);
    vec3 diffuse = s.color * (1.0 - s.metallic) * (sunshine * saturate(dot(n, sun)) + ambient);
    vec3 specular = f * (reflection(reflect(-v, n), s.roughness) * mirrored +
                         glow * highlight(n, v, to_glow, max(s.roughness, 0.55)) +
                         sunshine * highlight(n, v, sun, max(s.roughness, 0.12)));
    float coat = s.coat * (0.06 + 0.94 * grazing);
    vec3 shine = coat * (reflection(reflect(-v, outer), 0.0) * mirrored +
                         sunshine * highlight(outer, v, sun, 0.1));
#ifdef TRANSPARENT
    // A pane has two faces that reflect, but a decal's clear parts have none.
    float pane = smoothstep(0.5, 0.25, s.roughness) * step(0.004, s.alpha + transmission);
    specular *= mix(s.alpha, 2.0 - s.metallic * (2.0 - s.alpha), pane);
    shine *= s.alpha;
    diffuse *= s.alpha;
    s.emission *= s.alpha;
    s.alpha = mix(s.alpha, 1.0, pane * (0.08 + 0.8 * grazing));
#endif
    vec3 color = (diffuse + specular + s.emission) * (1.0 - coat) + shine;
    result = vec4(add_haze(color, depth) - add_haze(vec3(0), depth) * (1.0 - s.alpha), s.alpha);
}
#endif
