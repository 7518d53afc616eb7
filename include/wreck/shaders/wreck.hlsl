// wreck's shader functions for HLSL, shader model 4 and later. They are written and described once,
// in wreck.glsl, which must lie beside this file: read vec3 there as float3, and WRECK_FIELD as
// Texture3D<float4>, or as Texture2D<float4> with WRECK_FLAT_WIDTH. Unreal includes only .ush files,
// so an installed wreck also has wreck.ush: this file with wreck.glsl in its place.
#ifndef WRECK_HLSL
#define WRECK_HLSL

#ifdef WRECK_FLAT_WIDTH
#define WRECK_FIELD Texture2D<float4>
#define WRECK_FETCH(field, texel) field.Load(int3(texel, 0))
#else
#define WRECK_FIELD Texture3D<float4>
#define WRECK_FETCH(field, texel) field.Load(int4(texel, 0))
#endif

#define vec2 float2
#define vec3 float3
#define vec4 float4
#define ivec2 int2
#define ivec3 int3
#define mix lerp
#define fract frac
#define atan atan2
#define mod(x, y) ((x) - (y) * floor((x) / (y)))

#include "wreck.glsl"

#undef vec2
#undef vec3
#undef vec4
#undef ivec2
#undef ivec3
#undef mix
#undef fract
#undef atan
#undef mod

#endif
