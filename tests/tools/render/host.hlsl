// A host's shaders that call every function of wreck.hlsl, or of wreck.ush with flat textures.
#ifdef WRECK_FLAT_WIDTH
#include "wreck.ush"
#else
#include "wreck.hlsl"
#endif

WRECK_FIELD crush_field : register(t0);
WRECK_FIELD paint_field : register(t1);
Texture2D<float4> shape_texture : register(t7);
Texture2D<float4> damage_color : register(t2);
Texture2D<float4> damage_surface : register(t3);
Texture2D<float4> damage_creases : register(t4);
SamplerState repeating : register(s5);

cbuffer Part : register(b6) {
    float4x4 to_clip;
    WreckGrid grid;
    float4 crack;
};

struct Fragment {
    float4 clip : SV_Position;
    float3 position : TEXCOORD0;
    float3 normal : TEXCOORD1;
    float3 rest : TEXCOORD2;
    float3 rest_normal : TEXCOORD3;
    float4 weights : TEXCOORD4;
};

Fragment vert(float3 position : POSITION, float3 normal : NORMAL, float3 tangent : TANGENT,
              float3 attributes[9] : TEXCOORD0, uint index : SV_VertexID) {
    WreckVertex rest = {position, normal, tangent};
#ifdef WRECK_FLAT_WIDTH
    WreckShapes shapes = wreck_read_shapes(shape_texture, int(index));
#else
    WreckShapes shapes;
    for (int k = 0; k < 3; ++k) {
        shapes.offset[k] = attributes[k];
        shapes.tangent_slope[k] = attributes[3 + k];
        shapes.bitangent_slope[k] = attributes[6 + k];
    }
#endif
    WreckSample crush = wreck_sample(crush_field, grid, position);
    WreckVertex dented = wreck_deform(rest, shapes, crush, grid);
    Fragment result;
    result.clip = mul(to_clip, float4(dented.position, 1));
    result.position = dented.position;
    result.normal = dented.normal;
    result.rest = position;
    result.rest_normal = normal;
    result.weights = float4(wreck_sample_paint(paint_field, grid, position),
                            crush.value.r + crush.value.g + crush.value.b);
    return result;
}

float4 frag(Fragment f) : SV_Target {
    float2 uv = wreck_damage_uv(f.rest, f.rest_normal);
    float2 dx = wreck_damage_uv(ddx(f.rest), f.rest_normal);
    float2 dy = wreck_damage_uv(ddy(f.rest), f.rest_normal);
    WreckDamage damage = {damage_color.SampleGrad(repeating, uv, dx, dy),
                          damage_surface.SampleGrad(repeating, uv, dx, dy),
                          damage_creases.SampleGrad(repeating, uv, dx, dy), 0.7, 0.45, 0.85, 0.0};
    WreckSurface paint = {float3(0.5, 0, 0), 0.0, 0.3, 1.0, float2(0, 0)};
    paint = wreck_chip_paint(paint, damage, f.weights.x, f.weights.w);
    paint = wreck_soil(paint, damage, f.weights.y, f.weights.z);
    WreckCrack web = wreck_crack(f.rest, normalize(f.rest_normal), crack.xyz, crack.w, length(ddx(f.rest)));
    float3 normal = wreck_tilt_normal(normalize(f.normal), paint.slope + web.slope, ddx(f.position),
                                      ddy(f.position), dx, dy);
    return float4(paint.color * saturate(normal.y) + web.cover, 1);
}
