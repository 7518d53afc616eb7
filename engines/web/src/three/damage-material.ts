// Adds wreck.glsl's chipped paint, dirt and cracks to three.js's own lighting.
import {
  DataTexture,
  DoubleSide,
  LinearFilter,
  LinearMipmapLinearFilter,
  RepeatWrapping,
  ShaderChunk,
  SRGBColorSpace,
  Vector4,
  type MeshStandardMaterial,
} from "three";
import { generateDamageTexture } from "../asset.js";
import * as k from "../generated/constants.js";
import { WRECK_GLSL } from "../generated/glsl.js";

const SIDE = 512;
let layers: DataTexture[] | undefined;

function makeLayer(layer: number): DataTexture {
  const texture = new DataTexture(generateDamageTexture(layer, SIDE), SIDE, SIDE);
  if (layer === k.DAMAGE_COLOR) texture.colorSpace = SRGBColorSpace;
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.generateMipmaps = texture.needsUpdate = true;
  return texture;
}

const SHARED = /* glsl */ `
uniform float wreckLength;
varying vec3 vWreckRest, vWreckNormal;
varying vec4 vWreckWeights; // scratch, dirt, soot and crush
`;

const VERTEX_HEAD = /* glsl */ `
attribute vec3 restPosition, restNormal, paint;
`;

// How far the vertex has moved stands in for the crush field, which spares each car a 3D texture.
const VERTEX = /* glsl */ `
vWreckRest = restPosition;
vWreckNormal = restNormal;
float wreckCrush = min(distance(position, restPosition) * 5.0 / wreckLength, 1.0);
vWreckWeights = vec4(paint, wreckCrush * 0.3 * smoothstep(0.3, 0.9, paint.x));
`;

const FRAGMENT_HEAD = /* glsl */ `
uniform sampler2D wreckColor, wreckSurface, wreckCreases;
uniform float wreckChips;
uniform vec4 wreckCrack; // centre and radius
`;

const FRAGMENT = /* glsl */ `
float wreckCoat = 1.0, wreckClear = 1.0;
{
  vec3 p = vWreckRest * 3.0 / wreckLength;
  vec2 uv = wreck_damage_uv(p, vWreckNormal);
  // Sharper than the hardware would choose: averaged heights would lose the finest scratches.
  vec2 dx = 0.6 * wreck_damage_uv(dFdx(p), vWreckNormal);
  vec2 dy = 0.6 * wreck_damage_uv(dFdy(p), vWreckNormal);
  WreckDamage damage;
  damage.color = textureGrad(wreckColor, uv, dx, dy);
  damage.surface = textureGrad(wreckSurface, uv, dx, dy);
  damage.creases = textureGrad(wreckCreases, uv, dx, dy);
  damage.reach = 0.7;
  damage.primer = 0.45;
  damage.metallic = 0.65;
  damage.blur = 0.5 * fwidth(damage.color.a);
  WreckSurface worn = WreckSurface(diffuseColor.rgb, metalnessFactor, roughnessFactor, 1.0, vec2(0.0));
  worn = wreck_chip_paint(worn, damage, vWreckWeights.x * wreckChips, vWreckWeights.w * wreckChips);
  worn = wreck_soil(worn, damage, vWreckWeights.y, vWreckWeights.z);
  float pixel = 0.5 * length(fwidth(vWreckRest));
  if (wreckCrack.w > 0.0) {
    WreckCrack web = wreck_crack(vWreckRest, normalize(vWreckNormal), wreckCrack.xyz, wreckCrack.w, pixel);
    worn.color = mix(worn.color, vec3(0.62, 0.7, 0.7), saturate(web.cover / mix(diffuseColor.a + 1e-3, 1.0, web.cover)));
    worn.metallic *= 1.0 - web.cover;
    worn.slope += web.slope;
    diffuseColor.a = mix(diffuseColor.a, 1.0, web.cover);
    wreckClear = 1.0 - web.cover;
  }
  // The inside of a panel is darker, and has no gloss.
  float outside = gl_FrontFacing ? 1.0 : 0.0;
  diffuseColor.rgb = worn.color * mix(0.35, 1.0, outside);
  metalnessFactor = worn.metallic;
  roughnessFactor = worn.roughness;
  wreckCoat = worn.coat * outside;
  vec3 across = -dFdx(vViewPosition), down = -dFdy(vViewPosition);
  normal = wreck_tilt_normal(normal, worn.slope, across, down, dx, dy);
  #ifdef USE_CLEARCOAT
  clearcoatNormal = wreck_tilt_normal(clearcoatNormal, worn.slope, across, down, dx, dy);
  #endif
}
#include <lights_physical_fragment>
#ifdef USE_CLEARCOAT
material.clearcoat *= wreckCoat;
#endif
`;

/** Changes `material` to show damage, and returns its crack's centre and radius, to be set. */
export function addDamage(
  material: MeshStandardMaterial,
  carLength: number,
  chips: boolean,
): Vector4 {
  const crack = new Vector4(0, 0, 0, 0);
  material.side = DoubleSide; // a crash shows the inside of panels
  material.forceSinglePass = true;
  material.customProgramCacheKey = () => "wreck";
  material.onBeforeCompile = (shader) => {
    layers ??= [k.DAMAGE_COLOR, k.DAMAGE_SURFACE, k.DAMAGE_CREASES].map(makeLayer);
    Object.assign(shader.uniforms, {
      wreckColor: { value: layers[0] },
      wreckSurface: { value: layers[1] },
      wreckCreases: { value: layers[2] },
      wreckLength: { value: carLength },
      wreckChips: { value: Number(chips) },
      wreckCrack: { value: crack },
    });
    shader.vertexShader = shader.vertexShader.replace(
      "void main() {",
      `${SHARED}${VERTEX_HEAD}$&${VERTEX}`,
    );
    shader.fragmentShader = shader.fragmentShader
      .replace("void main() {", (main) => `${WRECK_GLSL}${SHARED}${FRAGMENT_HEAD}${main}`)
      .replace("#include <lights_physical_fragment>", FRAGMENT)
      .replace(
        "#include <transmission_fragment>",
        ShaderChunk.transmission_fragment.replace(
          "= transmission;",
          "= transmission * wreckClear;",
        ),
      );
  };
  return crack;
}
