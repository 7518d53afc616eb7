import { streamOf } from "./attributes.js";
import { ERROR_BAD_INDEX } from "./generated/constants.js";
import { VertexRange, VertexTarget } from "./generated/structs.js";
import { allocate, c, check, fail } from "./heap.js";
import { List, Resource } from "./memory.js";
import type { Vehicle } from "./vehicle.js";
import type { Numbers } from "./views.js";

const MAX_RANGES = 16;

export interface VertexOptions {
  lod?: number;
  tangents?: boolean;
  /** Default true. */
  paint?: boolean;
  /** The most vertices in one update; the rest follow. The default is no limit. */
  limit?: number;
  /** Leaves each hidden part alone until it is revealed. */
  skipHidden?: boolean;
}

/** A vehicle's dented vertices, with its parts shut. Upload straight from each `array`. */
export class Vertices extends Resource {
  readonly positions: Numbers<"f32">;
  readonly normals: Numbers<"f32">;
  /** Four for each vertex. Empty unless asked for. */
  readonly tangents: Numbers<"f32">;
  /** Scratch, dirt and soot, from 0 to 1. */
  readonly paint: Numbers<"f32">;
  /** The vertices that the last update wrote. */
  readonly ranges = new List(this.memory, VertexRange, MAX_RANGES);
  readonly #target: VertexTarget;

  constructor(
    readonly vehicle: Vehicle,
    { lod = 0, tangents = false, paint = true, limit = 0, skipHidden = false }: VertexOptions = {},
  ) {
    void vehicle.handle;
    const count = vehicle.asset.lods[lod]?.info.vertexCount ?? fail(ERROR_BAD_INDEX, `LOD ${lod}`);
    super(() => allocate(VertexTarget.SIZE), c.free, vehicle);
    this.positions = this.memory.floats(3 * count);
    this.normals = this.memory.floats(3 * count);
    this.tangents = this.memory.floats(tangents ? 4 * count : 0);
    this.paint = this.memory.floats(paint ? 3 * count : 0);
    check(c.wreck_vertex_target_defaults(this.handle, VertexTarget.SIZE));
    this.#target = new VertexTarget(this.handle).assign({
      lod,
      positions: streamOf(this.positions, 3),
      normals: streamOf(this.normals, 3),
      tangents: tangents ? streamOf(this.tangents, 4) : {},
      paint: paint ? streamOf(this.paint, 3) : {},
      ranges: this.ranges.address,
      rangeCapacity: MAX_RANGES,
      skipHidden: skipHidden ? 1 : 0,
    });
    this.update();
    this.#target.budget.limit = limit;
  }

  /** Writes what has changed, and returns how many vertices that was. */
  update(): number {
    check(c.wreck_vehicle_write_vertices(this.vehicle.handle, this.handle));
    this.ranges.length = this.#target.rangeCount;
    return this.#target.verticesWritten;
  }
}
