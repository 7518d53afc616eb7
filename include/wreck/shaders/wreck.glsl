// wreck's shader functions: dents from the field textures, chipped paint and cracked glass.
// For GLSL 3.30, GLSL ES 3.00 and later, in any stage: include this file, or paste it in. It declares
// no uniforms and takes no derivatives. HLSL gets the same functions from wreck.hlsl.
//
// For WebGL 2, OpenGL ES 3 and Godot, or to draw many vehicles at once, define WRECK_FLAT_WIDTH first.
// Every texture is then 2D and that many texels wide, and holds its array row after row.
#ifndef WRECK_GLSL
#define WRECK_GLSL

// Positions, texel indices and hashes need 32 bits. To go back to mediump, say so after this file.
#ifdef GL_ES
precision highp float;
precision highp int;
#endif

#ifndef WRECK_FIELD
#ifdef WRECK_FLAT_WIDTH
#define WRECK_FIELD highp sampler2D
#else
#define WRECK_FIELD highp sampler3D
#endif
#define WRECK_FETCH(field, texel) texelFetch(field, texel, 0)
#endif

// The field -------------------------------------------------------------------------------------

// Where one part lies in the textures of wreck_vehicle_write_field.
struct WreckGrid {
    vec4 to_texel[3];  // wreck_field_info.to_texel
    vec3 extent;       // wreck_field_info.extent
    vec3 offset;       // wreck_part_state.field_offset
#ifdef WRECK_FLAT_WIDTH
    int first;  // how many nodes of other vehicles come before this one's
#endif
};

#ifdef WRECK_FLAT_WIDTH
vec4 wreck_flat_texel(WRECK_FIELD field, int index) {
    int row = index / WRECK_FLAT_WIDTH;
    return WRECK_FETCH(field, ivec2(index - row * WRECK_FLAT_WIDTH, row));
}

int wreck_node_index(WreckGrid grid, ivec3 node) {
    return grid.first + node.x + int(grid.extent.x) * (node.y + int(grid.extent.y) * node.z);
}

// The crush array's bytes are uploaded as RGBA8, so a node is two texels, with low bytes first.
vec4 wreck_node(WRECK_FIELD field, WreckGrid grid, ivec3 node) {
    int index = 2 * wreck_node_index(grid, node);
    vec4 a = floor(wreck_flat_texel(field, index) * 255.0 + 0.5);
    vec4 b = floor(wreck_flat_texel(field, index + 1) * 255.0 + 0.5);
    return (vec4(a.xz, b.xz) + vec4(a.yw, b.yw) * 256.0) / 65535.0;
}

vec3 wreck_paint_node(WRECK_FIELD field, WreckGrid grid, ivec3 node) {
    return wreck_flat_texel(field, wreck_node_index(grid, node)).rgb;
}
#else
vec4 wreck_node(WRECK_FIELD field, WreckGrid grid, ivec3 node) { return WRECK_FETCH(field, node); }

vec3 wreck_paint_node(WRECK_FIELD field, WreckGrid grid, ivec3 node) {
    return WRECK_FETCH(field, node).rgb;
}
#endif

// How the body bends at a point: the two stations of its frame that the point lies between. It is
// in texels and the texture's axes.
struct WreckFrame {
    float spacing;  // 0 while the frame is straight
    float first_z, fraction, waist;
    vec4 turn[2];  // a quaternion's x, y and z, and the sine of the roof's lean
    vec3 shift[2];
};

// The four channels at a point, and their rates of change along the texture's axes, per texel.
// The rest is for wreck_deform.
struct WreckSample {
    vec4 value, along_x, along_y, along_z;
    float knee;  // of the fold curve; 0 for a straight lerp
    WreckFrame frame;
};

vec3 wreck_to_texels(WreckGrid grid, vec4 v) {
    return vec3(dot(grid.to_texel[0], v), dot(grid.to_texel[1], v), dot(grid.to_texel[2], v));
}

// The crush texture of an asset that folds and bends ends in a table, which runs backwards.
vec4 wreck_table(WRECK_FIELD field, WreckGrid grid, int index) {
    ivec3 size = ivec3(grid.extent);
    int row = index / size.x;
    int slab = row / size.y;
    return wreck_node(field, grid, size - 1 - ivec3(index - row * size.x, row - slab * size.y, slab));
}

WreckFrame wreck_read_frame(WRECK_FIELD field, WreckGrid grid, vec3 header, float z) {
    WreckFrame frame;
    frame.spacing = header.g * 32.0;
    frame.waist = header.b * 256.0;
    float along = clamp((z - header.r * 256.0) / max(frame.spacing, 1e-3), 0.0, 12.0);
    float station = min(floor(along), 11.0);
    frame.first_z = header.r * 256.0 + station * frame.spacing;
    frame.fraction = along - station;
    for (int i = 0; i < 2; ++i) {
        frame.turn[i] = vec4(0.0, 0.0, 0.0, 0.0);
        frame.shift[i] = vec3(0.0, 0.0, 0.0);
        if (frame.spacing > 0.0) {
            int index = 1 + 2 * (int(station) + i);
            frame.turn[i] = wreck_table(field, grid, index) * (65535.0 / 32768.0) - 1.0;
            frame.shift[i] = wreck_table(field, grid, index + 1).rgb * (65535.0 / 512.0) - 64.0;
        }
    }
    return frame;
}

// The lowest corner of the cell around a place.
vec3 wreck_cell(WreckGrid grid, vec3 place) {
    return clamp(floor(place), -grid.offset, grid.extent - 2.0 - grid.offset);
}

// Reads the crush texture, or a 3D paint texture, at a rest position. It fetches the eight nodes,
// because hardware filtering has only 8 bits between them and gives no gradient.
WreckSample wreck_sample(WRECK_FIELD field, WreckGrid grid, vec3 rest) {
    vec3 place = wreck_to_texels(grid, vec4(rest, 1.0));
    vec3 cell = wreck_cell(grid, place);
    vec3 f = clamp(place - cell, 0.0, 1.0);
    ivec3 first = ivec3(cell + grid.offset);
    vec4 rows[4];
    vec4 steps[4];
    for (int i = 0; i < 4; ++i) {
        vec4 low = wreck_node(field, grid, first + ivec3(0, i & 1, i >> 1));
        steps[i] = wreck_node(field, grid, first + ivec3(1, i & 1, i >> 1)) - low;
        rows[i] = low + steps[i] * f.x;
    }
    vec4 front = mix(rows[0], rows[1], f.y);
    vec4 back = mix(rows[2], rows[3], f.y);
    WreckSample s;
    s.value = mix(front, back, f.z);
    s.along_x = mix(mix(steps[0], steps[1], f.y), mix(steps[2], steps[3], f.y), f.z);
    s.along_y = mix(rows[1] - rows[0], rows[3] - rows[2], f.z);
    s.along_z = back - front;
    // Without a table, the last texel's alpha is 0 or 1. A part that has left has some of its own.
    vec4 header = wreck_table(field, grid, 0);
    s.knee = header.a < 0.95 ? header.a : 0.0;
    bool framed = s.knee > 0.0 && s.value.a < 0.002;
    s.frame = wreck_read_frame(field, grid, header.rgb * (framed ? 1.0 : 0.0), place.z);
    return s;
}

// Scratch, dirt and soot at a rest position.
vec3 wreck_sample_paint(WRECK_FIELD field, WreckGrid grid, vec3 rest) {
    vec3 place = wreck_to_texels(grid, vec4(rest, 1.0));
    vec3 cell = wreck_cell(grid, place);
    vec3 f = clamp(place - cell, 0.0, 1.0);
    vec3 sum = vec3(0.0, 0.0, 0.0);
    for (int i = 0; i < 8; ++i) {
        ivec3 corner = ivec3(i & 1, (i >> 1) & 1, i >> 2);
        vec3 share = mix(1.0 - f, f, vec3(corner));
        sum += wreck_paint_node(field, grid, ivec3(cell + grid.offset) + corner) * share.x * share.y * share.z;
    }
    return sum;
}

// Dents -----------------------------------------------------------------------------------------

struct WreckVertex {
    vec3 position, normal, tangent;
};

// The WRECK_ATTRIBUTE_SHAPE_* attributes. Give zero for the shapes that an asset lacks.
struct WreckShapes {
    vec3 offset[3];
    vec3 tangent_slope[3];
    vec3 bitangent_slope[3];
};

#ifdef WRECK_FLAT_WIDTH
// From a float texture with nine texels for each vertex of the LOD, in the order of WreckShapes.
WreckShapes wreck_read_shapes(WRECK_FIELD field, int vertex_index) {
    WreckShapes shapes;
    for (int k = 0; k < 3; ++k) {
        shapes.offset[k] = wreck_flat_texel(field, 9 * vertex_index + k).xyz;
        shapes.tangent_slope[k] = wreck_flat_texel(field, 9 * vertex_index + 3 + k).xyz;
        shapes.bitangent_slope[k] = wreck_flat_texel(field, 9 * vertex_index + 6 + k).xyz;
    }
    return shapes;
}
#endif

vec4 wreck_rate_along(WreckSample s, WreckGrid grid, vec3 direction) {
    vec3 texels = wreck_to_texels(grid, vec4(direction, 0.0));
    return s.along_x * texels.x + s.along_y * texels.y + s.along_z * texels.z;
}

vec3 wreck_from_texels(WreckGrid grid, vec3 v) {
    vec3 x = grid.to_texel[0].xyz;
    return (x * v.x + grid.to_texel[1].xyz * v.y + grid.to_texel[2].xyz * v.z) / dot(x, x);
}

vec3 wreck_turn(vec4 turn, vec3 v) {
    float w = sqrt(max(1.0 - dot(turn.xyz, turn.xyz), 0.0));
    return v + 2.0 * cross(turn.xyz, cross(turn.xyz, v) + w * v);
}

// Bends a dented position and its two tangents, which at rest were `rest_tangents`. The roof shears
// above the waist, and then the two stations' motions are blended, as in skinning.
void wreck_bend(WreckFrame frame, WreckGrid grid, vec3 rest_tangents[2], inout vec3 position,
                inout vec3 tangents[2]) {
    vec3 place = wreck_to_texels(grid, vec4(position, 1.0));
    float lean = mix(frame.turn[0].w, frame.turn[1].w, frame.fraction);
    float begun = clamp((place.y - frame.waist + 1.0) / 2.0, 0.0, 1.0);
    float height = max(place.y - frame.waist, begun * begun);
    vec3 shear = vec3(lean, -0.5 * lean * lean, 0.0);
    vec3 moved[2];
    for (int i = 0; i < 2; ++i) {
        vec3 arm = place - vec3(0.0, 0.0, frame.first_z + float(i) * frame.spacing);
        moved[i] = wreck_turn(frame.turn[i], arm + shear * height) - arm + frame.shift[i];
    }
    position += wreck_from_texels(grid, mix(moved[0], moved[1], frame.fraction));
    vec3 racking = vec3(1.0, -lean, 0.0) * height * (frame.turn[1].w - frame.turn[0].w);
    for (int k = 0; k < 2; ++k) {
        float rate = dot(grid.to_texel[2].xyz, rest_tangents[k]) / frame.spacing;
        vec3 t = wreck_to_texels(grid, vec4(tangents[k], 0.0));
        t += shear * begun * t.y + racking * rate;
        t = mix(wreck_turn(frame.turn[0], t), wreck_turn(frame.turn[1], t), frame.fraction);
        tangents[k] = wreck_from_texels(grid, t + (moved[1] - moved[0]) * rate);
    }
}

// What wreck_vehicle_write_vertices writes. `crush` is the crush texture sampled at rest.position.
// Apply the part's pose afterwards.
WreckVertex wreck_deform(WreckVertex rest, WreckShapes shapes, WreckSample crush, WreckGrid grid) {
    WreckVertex dented = rest;
    vec3 rest_tangents[2];
    rest_tangents[0] = rest.tangent;
    rest_tangents[1] = cross(rest.normal, rest.tangent);
    vec3 tangents[2] = rest_tangents;
    vec4 tangent_rate = wreck_rate_along(crush, grid, tangents[0]);
    vec4 bitangent_rate = wreck_rate_along(crush, grid, tangents[1]);
    float knee = crush.knee;
    bool rigid = true;  // such a part has no shapes, and follows the frame by its pose
    for (int k = 0; k < 3; ++k) {
        // Across a shape's own axis, a weight w becomes (1 + knee) w / (w + knee): folds rise early.
        float w = crush.value[k];
        float gain = knee > 0.0 ? (1.0 + knee) / (w + knee) : 1.0;
        float slope = knee > 0.0 ? gain * knee / (w + knee) : 1.0;
        vec3 across = 1.0 - abs(sign(grid.to_texel[k].xyz));
        vec3 weight = w * (1.0 + across * (gain - 1.0));
        vec3 swell = shapes.offset[k] * (1.0 + across * (slope - 1.0));
        dented.position += shapes.offset[k] * weight;
        tangents[0] += shapes.tangent_slope[k] * weight + swell * tangent_rate[k];
        tangents[1] += shapes.bitangent_slope[k] * weight + swell * bitangent_rate[k];
        rigid = rigid && dot(shapes.offset[k], shapes.offset[k]) == 0.0;
    }
    if (crush.frame.spacing > 0.0 && !rigid) {
        wreck_bend(crush.frame, grid, rest_tangents, dented.position, tangents);
    }
    vec3 normal = cross(tangents[0], tangents[1]);
    bool flattened = dot(normal, normal) < 1e-20;
    dented.normal = flattened ? rest.normal : normalize(normal);
    dented.tangent = flattened ? rest.tangent : normalize(tangents[0]);
    return dented;
}

// Paint -----------------------------------------------------------------------------------------

// Maps the damage textures with no UVs, so that scratches run along the car. `rest` and `normal`
// are undamaged, with x across the car, y up and z along it; one repeat for each unit of `rest`
// should cover about a third of the car's length. The map is linear: give it the derivatives of
// `rest` to get those of the UVs, and sample with these, or a line will show where it changes side.
vec2 wreck_damage_uv(vec3 rest, vec3 normal) {
    vec3 facing = abs(normal);
    if (facing.z > 1.4 * max(facing.x, facing.y)) return rest.xy;
    return facing.x > facing.y ? vec2(rest.z, rest.y + 0.37 * sign(normal.x) * rest.x) : rest.zx;
}

struct WreckSurface {
    vec3 color;  // linear
    float metallic, roughness;
    float coat;  // how much of a clear coat is left
    vec2 slope;  // added to the normal along the damage UVs: see wreck_tilt_normal
};

// One texel of each layer of wreck_generate_damage_texture, or of an artist's.
struct WreckDamage {
    vec4 color;    // linear colour under the paint, and the height at which scratches reach it
    vec4 surface;  // normal x and y, roughness, and the height at which dirt covers it
    vec4 creases;  // normal x and y, and the height at which bent paint flakes off
    float reach;   // the share of paint gone at weight 1: 0.7, or 1 to end on an artist's texture
    float primer;  // the share of each chip that stops at the primer: 0.45, or 0 for none
    float metallic;
    float blur;  // the change of height across a pixel, such as fwidth(color.a), or 0
};

// 1 where `height` is below `level`, with an edge one pixel wide. A level of 0 covers nothing.
float wreck_below(float height, float level, float blur) {
    return clamp((level - height) / max(blur, 1e-4) + min(level * 50.0, 0.5), 0.0, 1.0);
}

// The `crush` for wreck_chip_paint, from a sample of the crush field. Where the crash shapes hold
// real folds, paint stays smooth between them, and has small dents only where the striker bore.
float wreck_bent(WreckSample crush, float scratch) {
    float bore = crush.knee > 0.0 ? smoothstep(0.3, 0.9, scratch) * 0.3 : 1.0;
    return (crush.value.r + crush.value.g + crush.value.b) * bore;
}

// For WRECK_SURFACE_PAINT only. Heights are spread evenly from 0 to 1, so the level that they are
// compared with is the share of paint lost, and each pixel is paint, primer or metal, never a blend.
// `crush` is from wreck_bent, or 0: crushed paint flakes along creases.
WreckSurface wreck_chip_paint(WreckSurface paint, WreckDamage damage, float scratch, float crush) {
    const vec3 primer_color = vec3(0.42, 0.41, 0.38);
    float bent = smoothstep(0.02, 0.25, crush) * min(damage.primer * 4.0, 1.0);
    float scraped = damage.reach * scratch * scratch * (1.0 - 0.7 * bent);
    float flaked = 0.26 * bent * scratch * scratch;
    float inner = 1.0 - damage.primer;
    float chipped = max(wreck_below(damage.color.a, scraped * 1.005, damage.blur),
                        wreck_below(damage.creases.b, flaked, damage.blur));
    float bare = max(wreck_below(damage.color.a, scraped * 1.005 * inner, damage.blur),
                     wreck_below(damage.creases.b, flaked * inner, damage.blur));
    WreckSurface s;
    s.color = mix(mix(paint.color, primer_color, chipped), damage.color.rgb, bare);
    s.metallic = mix(paint.metallic * (1.0 - chipped), damage.metallic, bare);
    s.roughness = mix(mix(paint.roughness, 0.8, chipped), damage.surface.b, bare);
    s.coat = paint.coat * (1.0 - chipped);
    s.slope = paint.slope + (damage.surface.xy * 2.0 - 1.0) * max(chipped, 0.12 * scratch) +
              (damage.creases.xy * 2.0 - 1.0) * max(bent, 0.3 * scratch) * 0.6;
    return s;
}

// For every material. Dirt lands in splashes; soot is a film.
WreckSurface wreck_soil(WreckSurface clean, WreckDamage damage, float dirt, float soot) {
    float height = damage.surface.a;
    float mud = max(wreck_below(height, dirt * 1.05, damage.blur + 0.08), 0.35 * dirt);
    float burnt = smoothstep(0.0, 1.0, soot * (1.9 - 0.9 * height));
    float cover = max(mud, burnt);
    WreckSurface s = clean;
    s.color = mix(s.color, mix(vec3(0.09, 0.058, 0.032), vec3(0.2, 0.145, 0.09), height), mud);
    s.color = mix(s.color, vec3(0.012, 0.011, 0.01) * (0.6 + 1.5 * height), burnt);
    s.metallic *= 1.0 - cover;
    s.roughness = mix(s.roughness, 0.9, cover);
    s.coat *= 1.0 - cover;
    return s;
}

// Tilts a unit normal by a slope along some UVs, given the screen derivatives of the position and
// of those UVs. It needs no tangents.
vec3 wreck_tilt_normal(vec3 normal, vec2 slope, vec3 position_dx, vec3 position_dy, vec2 uv_dx,
                       vec2 uv_dy) {
    vec3 across = cross(position_dy, normal);
    vec3 down = cross(normal, position_dx);
    float turn = sign(dot(position_dx, across));
    vec3 u = across * uv_dx.x + down * uv_dy.x;
    vec3 v = across * uv_dx.y + down * uv_dy.y;
    return normalize(normal + (u * slope.x + v * slope.y) * turn /
                                  sqrt(max(max(dot(u, u), dot(v, v)), 1e-36)));
}

// Glass -----------------------------------------------------------------------------------------

float wreck_random(float a, float b) {
    uint h = uint(int(a) + 64) * 0x9E3779B1u ^ uint(int(b) + 64) * 0x85EBCA77u;
    h = (h ^ (h >> 15u)) * 0x2C1B3C6Du;
    return float((h ^ (h >> 13u)) & 0xFFFFu) / 65535.0;
}

// The angle of a crack, in spokes, at some ring. It kinks at each ring.
float wreck_spoke(float spoke, float ring) {
    float kink = mix(wreck_random(spoke, floor(ring)), wreck_random(spoke, floor(ring) + 1.0),
                     fract(ring));
    return 0.6 * wreck_random(spoke, 90.0) + 0.22 * kink - 0.41;
}

struct WreckCrack {
    float cover;  // 0 to 1: draw this much opaque, rough white
    vec2 slope;   // of this shard, for wreck_tilt_normal
};

// A spider's web around wreck_part_state.crack_center. `rest` and `normal` are undamaged, and
// `pixel` is the size of a pixel in the unit of `rest`. A radius of 0 gives no cracks.
WreckCrack wreck_crack(vec3 rest, vec3 normal, vec3 center, float radius, float pixel) {
    const float spokes = 23.0;
    const float spoke_angle = 6.2831853 / spokes;
    vec3 side = normalize(cross(normal, vec3(0.31, 0.83, 0.46)));
    vec2 p = vec2(dot(rest - center, side), dot(rest - center, cross(normal, side)));
    float size = max(radius, 1e-9);
    float r = length(p) / size + 1e-6;
    float around = atan(p.y, p.x + 1e-9) / spoke_angle + spokes;
    float ring = sqrt(r) * 10.0;

    float nearest = mod(floor(around + 0.5), spokes);
    float beside = fract(around + 0.5) - 0.5 - wreck_spoke(nearest, ring);
    float reach = 0.8 + 2.6 * wreck_random(nearest, 91.0) * wreck_random(nearest, 92.0);
    float radial = abs(beside) * spoke_angle * r;

    // Between two spokes the rings are straight, each at its own slant, and some are missing.
    float sector = mod(nearest - step(beside, 0.0), spokes);
    float slant = wreck_random(sector, 93.0) +
                  (wreck_random(sector, 94.0) - 0.5) * (beside + step(beside, 0.0)) * 1.1;
    float band = ring + slant;
    float kept = step(r * r * 0.75 + 0.12, wreck_random(sector + 30.0, floor(band + 0.5)));
    float chord = abs(fract(band + 0.5) - 0.5) * sqrt(r) * 0.2;

    float blur = max(pixel / size, 1e-5);
    float width = 0.0022 * (1.3 - 0.5 * min(r, 1.6));
    float lines = max(clamp(1.0 - radial / (width + blur), 0.0, 1.0) * clamp((reach - r) * 4.0, 0.0, 1.0),
                      clamp(1.0 - chord / (width + blur), 0.0, 1.0) * kept * 0.6);
    lines *= 0.45 + 0.55 * wreck_random(nearest + 150.0, floor(ring * 1.7));
    float shard = wreck_random(sector + 60.0, floor(band));
    float frost = (1.0 - smoothstep(0.02, 0.3, r)) * (0.15 + 0.75 * shard * shard);
    float cracked = step(1e-8, radius);
    WreckCrack crack;
    crack.cover = cracked * max(min(lines * 3.0 * width / (width + 0.5 * blur), 1.0), frost);
    crack.slope = (vec2(shard, wreck_random(sector + 120.0, floor(band))) - 0.5) * 0.16 * cracked *
                  (1.0 - smoothstep(0.3, 1.0, r));
    return crack;
}

// One wreck_hole: how much of the pixel is the hole itself, which is dark, and how much is the ring
// of bare metal round it. `rest` and `pixel` are as for wreck_crack.
vec2 wreck_hole_cover(vec3 rest, vec3 center, float radius, vec3 axis, float depth, float pixel) {
    float along = dot(rest - center, axis);
    vec3 aside = (rest - center - axis * along) / radius;
    float r = length(aside);
    float blur = max(pixel / radius, 0.02);
    // Paint flakes off unevenly.
    float rim = 2.5 + 0.3 * sin(dot(aside / max(r, 1e-6), vec3(5.0, 7.0, 6.0)) + dot(center, vec3(31.0, 47.0, 23.0)) / radius);
    return vec2(1.0 - smoothstep(1.0 - blur, 1.0 + blur, r), 1.0 - smoothstep(rim - blur, rim + blur, r)) * step(abs(along), depth);
}

#endif
