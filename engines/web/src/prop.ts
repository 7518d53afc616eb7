import { loadFile, type AssetOptions } from "./asset.js";
import { copyAttribute, copyIndices } from "./attributes.js";
import * as k from "./generated/constants.js";
import * as s from "./generated/structs.js";
import { c, check, type Bytes } from "./heap.js";
import { List, Resource, times, type Memory } from "./memory.js";
import type { Init } from "./views.js";

export interface PropPiece {
  readonly info: s.Piece;
  readonly draws: readonly s.PieceDraw[];
}

/** A model that shatters into pieces cooked ahead of time. Every copy in the world shares it. */
export class Prop extends Resource {
  readonly info: s.PropInfo;
  readonly whole: PropPiece;
  readonly pieces: readonly PropPiece[];

  /** Validates and copies the bytes of a .wreckprop file. */
  constructor(bytes: Bytes, options: AssetOptions = {}) {
    super((memory) => loadFile(memory, c.wreck_prop_load, bytes, options), c.wreck_prop_destroy);
    const { memory, handle } = this;
    const piece = (index: number) => {
      const info = memory.get(s.Piece, c.wreck_prop_get_piece, handle, index);
      const draw = (i: number) => memory.get(s.PieceDraw, c.wreck_prop_get_draw, handle, index, i);
      return { info, draws: times(info.drawCount, draw) };
    };
    this.info = memory.get(s.PropInfo, c.wreck_prop_get_info, handle);
    this.whole = piece(k.WHOLE);
    this.pieces = times(this.info.pieceCount, piece);
  }

  /** A copy of one `ATTRIBUTE_*`. One mesh holds the whole and all the pieces. */
  readAttribute(attribute: number): Float32Array {
    return copyAttribute(attribute, this.info.vertexCount, (stream) =>
      c.wreck_prop_read_attribute(this.handle, attribute, stream),
    );
  }

  readIndices(winding: number = k.WINDING_COUNTERCLOCKWISE): Uint32Array {
    const count = this.info.indexCount;
    return copyIndices(count, (to) => c.wreck_prop_read_indices(this.handle, winding, to, count));
  }
}

export type BreakableOptions = Omit<Init<s.BreakableSettings>, "allocator">;

/** One copy of a prop. Everything is in the prop's own frame. */
export class Breakable extends Resource {
  /** Each piece as it was at the moment of the break. Empty while the prop is whole. */
  readonly pieces: List<s.BodyInfo>;
  readonly #hit = this.memory.struct(s.Hit);

  constructor(
    readonly prop: Prop,
    options: BreakableOptions = {},
  ) {
    const create = (memory: Memory) => {
      const settings = memory.get(s.BreakableSettings, c.wreck_breakable_settings_defaults);
      const { address } = settings.assign(options);
      return memory.written(c.wreck_breakable_create(prop.handle, address, memory.out));
    };
    super(create, c.wreck_breakable_destroy, prop);
    this.pieces = new List(this.memory, s.BodyInfo, prop.pieces.length);
  }

  /** Returns whether the blow shattered it. */
  hit(fields: Init<s.Hit>): boolean {
    const { handle, memory, pieces } = this;
    check(
      c.wreck_breakable_hit(
        handle,
        this.#hit.clear().assign(fields).address,
        s.Hit.SIZE,
        memory.out,
      ),
    );
    pieces.length = memory.written(
      c.wreck_breakable_read_pieces(
        handle,
        pieces.address,
        pieces.capacity,
        s.BodyInfo.SIZE,
        memory.out,
      ),
    );
    return pieces.length > 0;
  }

  repair(): void {
    check(c.wreck_breakable_repair(this.handle));
    this.pieces.length = 0;
  }
}
