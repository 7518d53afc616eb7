import { BufferAttribute, MeshStandardMaterial, type Material, type Object3D } from "three";
import { Asset } from "../asset.js";
import { componentsOf } from "../attributes.js";
import * as k from "../generated/constants.js";
import type { MaterialInfo } from "../generated/structs.js";
import type { Bytes } from "../heap.js";
import { init } from "../index.js";
import { materialsOf, roughnessOf, transformUvs, uvTransformOf } from "./describe.js";
import { loadPreviewMaterials } from "./preview.js";

const CARRIED_OVER = `name color map emissive emissiveMap emissiveIntensity normalMap normalScale
  bumpMap bumpScale aoMap alphaMap alphaTest opacity transparent depthWrite`.split(/\s+/);

/** The damage shader needs a standard or physical material, and FBX and OBJ files give Phong's. */
function standardFrom(source: Material, hasTangents: boolean): MeshStandardMaterial {
  if ((source as MeshStandardMaterial).isMeshStandardMaterial) {
    const copy = source.clone() as MeshStandardMaterial;
    if (hasTangents) copy.normalScale.y *= -1; // as GLTFLoader does for a mesh without them
    return copy;
  }
  const shared = Object.entries(source).filter(([key]) => CARRIED_OVER.includes(key));
  return new MeshStandardMaterial({
    ...Object.fromEntries(shared),
    roughness: roughnessOf(source as object),
  });
}

function plainFrom({ name, color, metallic, roughness }: MaterialInfo): MeshStandardMaterial {
  const opacity = color.array[3];
  const material = new MeshStandardMaterial({
    name,
    roughness,
    opacity,
    metalness: metallic,
    transparent: opacity < 1,
  });
  material.color.fromArray(color.array);
  return material;
}

/** What all cars of one model share: the asset, its materials, and the attributes that never change. */
export class CarModel {
  /** One for each of the asset's. Change them before making cars, which copy them. */
  readonly materials: MeshStandardMaterial[];
  /** @internal */
  readonly index: BufferAttribute;
  /** @internal */
  readonly attributes: Record<string, BufferAttribute> = {};
  /** Those that came from the asset. A source model keeps its own. */
  readonly #ownMaterials: MeshStandardMaterial[];

  /**
   * Loads a .wreck file, and the runtime if need be. Give the `source` that it was cooked from by
   * `describe` to use that model's materials; otherwise they come from the file.
   */
  static async load(bytes: Bytes, source?: Object3D): Promise<CarModel> {
    await init();
    const asset = new Asset(bytes);
    try {
      return new CarModel(asset, source, source ? [] : await loadPreviewMaterials(asset));
    } catch (error) {
      asset.dispose();
      throw error;
    }
  }

  private constructor(
    readonly asset: Asset,
    source: Object3D | undefined,
    preview: MeshStandardMaterial[],
  ) {
    const originals = source ? [...materialsOf(source)] : [];
    this.#ownMaterials = preview;
    this.materials = asset.materials.map((info, i) => {
      const original = originals[info.source];
      return original
        ? standardFrom(original[0], original[1].hasTangents)
        : (preview[i] ?? plainFrom(info));
    });
    this.index = new BufferAttribute(asset.readIndices(), 1);
    const { info, draws } = asset.lods[0];
    for (const [name, attribute] of Object.entries({
      restPosition: k.ATTRIBUTE_POSITION,
      restNormal: k.ATTRIBUTE_NORMAL,
      uv: k.ATTRIBUTE_UV0,
      uv1: k.ATTRIBUTE_UV1,
      color: k.ATTRIBUTE_COLOR,
    })) {
      if (!(info.attributes & (1 << attribute))) continue;
      this.attributes[name] = new BufferAttribute(
        asset.readAttribute(attribute),
        componentsOf(attribute),
      );
    }
    for (const { material, firstVertex, vertexCount } of this.attributes.uv ? draws : []) {
      const original = originals[asset.materials[material].source];
      const applied = original && uvTransformOf(original[0]);
      const uvs = this.attributes.uv.array.subarray(
        2 * firstVertex,
        2 * (firstVertex + vertexCount),
      );
      if (applied) transformUvs(uvs as Float32Array, applied.clone().invert());
    }
  }

  /** Frees the asset with all its vehicles. Dispose of the cars first. */
  dispose(): void {
    for (const material of this.#ownMaterials) {
      for (const value of Object.values(material)) if (value?.isTexture) value.dispose();
    }
    this.asset.dispose();
  }
}
