// Chips, dirt and cracks on a surface: the host's side of wreck.glsl.
uniform sampler2D damage_color, damage_surface, damage_creases;
uniform float vehicle_length;
uniform float chips;  // 1 for paintwork
uniform vec4 crack;   // centre and radius
uniform vec4 holes[32];
uniform int hole_count;
uniform sampler2D own_color, own_normal, own_roughness;
uniform vec4 own_damage;  // whether each of those is present, and whether there are UVs for them

struct Mapping {
    vec2 uv, dx, dy;
};

vec4 read(sampler2D map, Mapping at) { return textureGrad(map, at.uv, at.dx, at.dy); }

vec3 tilt(vec3 n, vec2 slope, Mapping at) {
    return wreck_tilt_normal(n, slope, dFdx(world_position), dFdy(world_position), at.dx, at.dy);
}

Surface add_damage(Surface s) {
    vec3 p = rest_position * 3.0 / vehicle_length;
    Mapping at = Mapping(wreck_damage_uv(p, rest_normal), wreck_damage_uv(dFdx(p), rest_normal),
                         wreck_damage_uv(dFdy(p), rest_normal));
    // Sharper than the hardware would choose: averaged heights would lose the finest scratches.
    at.dx *= 0.6;
    at.dy *= 0.6;
    WreckDamage damage;
    damage.surface = read(damage_surface, at);
    damage.blur = 0.0;
    WreckSurface worn = WreckSurface(s.color, s.metallic, s.roughness, s.coat, vec2(0));
#ifndef TRANSPARENT
    damage.color = read(damage_color, at);
    damage.creases = read(damage_creases, at);
    damage.reach = 0.7;
    damage.primer = 0.45;
    damage.metallic = 0.65;
    damage.blur = 0.5 * fwidth(damage.color.a);
#ifdef OWN_DAMAGE
    if (own_damage.w != 0.0) at.uv = uvs.xy;
    at.dx = own_damage.w != 0.0 ? dFdx(uvs.xy) : at.dx;
    at.dy = own_damage.w != 0.0 ? dFdy(uvs.xy) : at.dy;
    vec2 bumps = read(own_normal, at).xy;
    damage.color.rgb = mix(damage.color.rgb, read(own_color, at).rgb, own_damage.x);
    damage.surface.xy = mix(damage.surface.xy, vec2(bumps.x, 1.0 - bumps.y), own_damage.y);
    damage.surface.b = mix(damage.surface.b, read(own_roughness, at).g, own_damage.z);
    if (own_damage.x != 0.0) {
        damage.reach = 1.0;
        damage.primer = 0.0;
        damage.metallic = 0.3;
    }
#endif
    worn = wreck_chip_paint(worn, damage, weights.x * chips, weights.w * chips);
#endif
    worn = wreck_soil(worn, damage, weights.y, weights.z);
    s.alpha = mix(s.alpha, 0.9, saturate(max(weights.y, weights.z) * 1.5 - damage.surface.a) * (1.0 - s.alpha));

#ifdef HOLES
    vec2 shot = vec2(0);
    float grain = length(fwidth(rest_position)) * 0.35;
    for (int i = 0; i < 2 * hole_count; i += 2) {
        shot = max(shot, wreck_hole_cover(rest_position, holes[i].xyz, holes[i].w, holes[i + 1].xyz, holes[i + 1].w, grain));
    }
    worn.color = mix(worn.color, vec3(0.55), shot.y * chips) * (1.0 - shot.x);
    worn.metallic = mix(mix(worn.metallic, 0.5, shot.y * chips), 1.0, shot.x);
    worn.roughness = mix(mix(worn.roughness, 0.5, shot.y), 1.0, shot.x);
    worn.coat *= 1.0 - shot.y;
#endif
#ifdef CRACKS
    float pixel = length(fwidth(rest_position)) * 0.5;
    WreckCrack web = wreck_crack(rest_position, normalize(rest_normal), crack.xyz, crack.w, pixel);
    worn.color = mix(worn.color, vec3(0.62, 0.7, 0.7), saturate(web.cover / mix(s.alpha + 1e-3, 1.0, web.cover)));
    worn.metallic *= 1.0 - web.cover;
    worn.slope += web.slope;
    s.alpha = mix(s.alpha, 1.0, web.cover);
#endif
    return Surface(worn.color, tilt(s.normal, worn.slope, at), tilt(s.coat_normal, worn.slope, at),
                   s.emission, s.alpha, worn.metallic, worn.roughness, worn.coat);
}
