import { copyAttribute, copyIndices } from "./attributes.js";
import * as k from "./generated/constants.js";
import {
  AssetInfo,
  AssetSettings,
  Draw,
  LodInfo,
  MaterialInfo,
  PartInfo,
  PartSource,
  SourceInfo,
  Space,
} from "./generated/structs.js";
import { c, check, heap, type Bytes } from "./heap.js";
import { Resource, temporarily, times, type Memory } from "./memory.js";
import type { Init } from "./views.js";

export interface AssetOptions {
  /** `SECTION_*` bits. The default keeps both; a server gives 0. */
  sections?: number;
  /** Your axes and unit. The default is glTF's, which the adapters need. */
  space?: Init<Space>;
}

/** Calls `wreck_asset_load` or `wreck_prop_load`. */
export function loadFile(
  memory: Memory,
  load: typeof c.wreck_asset_load,
  bytes: Bytes,
  options: AssetOptions,
): number {
  const settings = memory
    .get(AssetSettings, c.wreck_asset_settings_defaults)
    .assign({ sections: k.SECTION_RENDER | k.SECTION_PREVIEW })
    .assign(options);
  const count = bytes.byteLength;
  return memory.written(load(memory.copy(bytes), count, settings.address, memory.out));
}

export interface Lod {
  readonly info: LodInfo;
  readonly draws: readonly Draw[];
}

/** A cooked car. It never changes, and every vehicle of that model shares it. */
export class Asset extends Resource {
  readonly info: AssetInfo;
  readonly parts: readonly PartInfo[];
  readonly materials: readonly MaterialInfo[];
  readonly lods: readonly Lod[];

  /** Validates and copies the bytes of a .wreck file. */
  constructor(bytes: Bytes, options: AssetOptions = {}) {
    super((memory) => loadFile(memory, c.wreck_asset_load, bytes, options), c.wreck_asset_destroy);
    const { memory, handle } = this;
    const info = (this.info = memory.get(AssetInfo, c.wreck_asset_get_info, handle));
    this.parts = times(info.partCount, (i) =>
      memory.get(PartInfo, c.wreck_asset_get_part, handle, i),
    );
    this.materials = times(info.materialCount, (i) =>
      memory.get(MaterialInfo, c.wreck_asset_get_material, handle, i),
    );
    this.lods = times(info.lodCount, (lod) => {
      const counts = memory.get(LodInfo, c.wreck_asset_get_lod, handle, lod);
      const draw = (i: number) => memory.get(Draw, c.wreck_asset_get_draw, handle, lod, i);
      return { info: counts, draws: times(counts.drawCount, draw) };
    });
  }

  /** Nose to tail, in glTF's space. */
  get length(): number {
    return this.info.boundsMax.z - this.info.boundsMin.z;
  }

  /** The index of the part with this name, or -1. */
  findPart(name: string): number {
    return this.parts.findIndex((part) => part.name === name);
  }

  /** How the part came to be: one of `MADE_*`. */
  madeBy(part: number): number {
    return temporarily(
      (m) => m.get(PartSource, c.wreck_asset_get_part_source, this.handle, part).made,
    );
  }

  /** From the source model's coordinates to the vehicle's: 4 x 4, in column order. */
  sourceToVehicle(): Float32Array {
    return temporarily((m) =>
      m.get(SourceInfo, c.wreck_asset_get_source, this.handle).toVehicle.array.slice(),
    );
  }

  /** A copy of one `ATTRIBUTE_*` of every vertex, undamaged. */
  readAttribute(attribute: number, lod = 0): Float32Array {
    return copyAttribute(attribute, this.lods[lod]?.info.vertexCount ?? 0, (stream) =>
      c.wreck_asset_read_attribute(this.handle, lod, attribute, stream),
    );
  }

  /** A copy of the triangle list. */
  readIndices(lod = 0, winding: number = k.WINDING_COUNTERCLOCKWISE): Uint32Array {
    const count = this.lods[lod]?.info.indexCount ?? 0;
    return copyIndices(count, (to) =>
      c.wreck_asset_read_indices(this.handle, lod, winding, to, count),
    );
  }

  /** A copy of the materials and textures, as CBOR. Undefined if they were not kept. */
  readPreview(): Uint8Array<ArrayBuffer> | undefined {
    const { out } = this.memory;
    const result = c.wreck_asset_get_preview(this.handle, out, out + 4);
    if (result === k.ERROR_NOT_AVAILABLE) return undefined;
    const address = this.memory.written(result);
    return heap.u8.slice(address, address + heap.u32[(out >> 2) + 1]);
  }
}

/** One `DAMAGE_*` layer of the default damage material: `side` by `side` RGBA8 texels. */
export function generateDamageTexture(layer: number, side = 512, seed = 1): Uint8Array {
  return temporarily((memory) => {
    const size = 4 * side * side;
    const address = memory.bytes(size);
    check(c.wreck_generate_damage_texture(layer, side, seed, address, size));
    return heap.u8.slice(address, address + size);
  });
}
