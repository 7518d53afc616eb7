// The materials that the wreck command keeps in an asset. docs/formats.md has their layout.
import {
  ClampToEdgeWrapping,
  MeshPhysicalMaterial,
  MirroredRepeatWrapping,
  NearestFilter,
  NoColorSpace,
  RepeatWrapping,
  SRGBColorSpace,
  Texture,
  type ColorSpace,
  type Wrapping,
} from "three";
import type { Asset } from "../asset.js";
import type { Rotation, Vector } from "../views.js";
import { decodeCbor } from "./cbor.js";

interface TextureUse {
  texture: number;
  uv_set: number;
  offset: Vector;
  scale: Vector;
  rotation: number;
}

type Maps = Record<
  `${"base_color" | "metallic_roughness" | "normal" | "occlusion" | "emissive"}_map`,
  TextureUse
>;
type Factors = Record<
  "metallic" | "roughness" | "clearcoat" | "transmission" | "alpha_mode" | "alpha_cutoff",
  number
>;

interface Preview {
  images: { mime_type: string; bytes: Uint8Array<ArrayBuffer> }[];
  textures: { image: number; wrap_s: number; wrap_t: number; mag_filter: number }[];
  materials: (Maps & Factors & { name: string; base_color: Rotation; emissive: Vector })[];
}

// glTF's numbers
const WRAPS: Record<number, Wrapping> = {
  33071: ClampToEdgeWrapping,
  33648: MirroredRepeatWrapping,
};
const NEAREST = 9728;
const [MASK, BLEND] = [1, 2];

/** An image that cannot be decoded is left out, as they all are in Node. */
async function decode({ bytes, mime_type }: Preview["images"][number]) {
  try {
    const options = { premultiplyAlpha: "none", colorSpaceConversion: "none" } as const;
    return new Texture(await createImageBitmap(new Blob([bytes], { type: mime_type }), options));
  } catch {
    return undefined;
  }
}

/** One for each of the asset's materials, or none if it has no preview. */
export async function loadPreviewMaterials(asset: Asset): Promise<MeshPhysicalMaterial[]> {
  const bytes = asset.readPreview();
  if (!bytes?.length) return [];
  const preview = decodeCbor(bytes) as Preview;
  const images = await Promise.all(preview.images.map(decode));
  const map = (use: TextureUse, colorSpace: ColorSpace = NoColorSpace) => {
    const sampler = preview.textures[use.texture];
    const texture = images[sampler?.image]?.clone();
    if (!texture) return null;
    texture.offset.copy(use.offset);
    texture.repeat.copy(use.scale);
    if (sampler.mag_filter === NEAREST) texture.magFilter = NearestFilter;
    return Object.assign(texture, {
      colorSpace,
      flipY: false,
      anisotropy: 4,
      channel: use.uv_set,
      rotation: use.rotation,
      wrapS: WRAPS[sampler.wrap_s] ?? RepeatWrapping,
      wrapT: WRAPS[sampler.wrap_t] ?? RepeatWrapping,
    });
  };
  return preview.materials.map((from) => {
    const { base_color: color, emissive } = from;
    const packed = map(from.metallic_roughness_map);
    const material = new MeshPhysicalMaterial({
      name: from.name,
      metalness: from.metallic,
      roughness: from.roughness,
      clearcoat: from.clearcoat,
      clearcoatRoughness: 0.04,
      // Blending stands in for transmission, which would draw the whole scene twice.
      opacity: color.w * (1 - 0.6 * from.transmission),
      transparent: from.alpha_mode === BLEND || from.transmission > 0,
      alphaTest: from.alpha_mode === MASK ? from.alpha_cutoff : 0,
      map: map(from.base_color_map, SRGBColorSpace),
      emissiveMap: map(from.emissive_map, SRGBColorSpace),
      normalMap: map(from.normal_map),
      aoMap: map(from.occlusion_map),
      metalnessMap: packed,
      roughnessMap: packed,
    });
    material.depthWrite = !material.transparent;
    material.color.setRGB(color.x, color.y, color.z).multiplyScalar(1 - 0.9 * from.transmission);
    material.emissive.setRGB(emissive.x, emissive.y, emissive.z);
    material.normalScale.y = -1; // as GLTFLoader does for a mesh without tangents
    return material;
  });
}
