// Who frees what. JavaScript collects none of the module's memory.
import { ERROR_WRONG_STATE } from "./generated/constants.js";
import { allocate, bytesOf, c, check, heap, WreckError, type Bytes } from "./heap.js";
import { Numbers, viewsAt, type ViewClass } from "./views.js";

/** Blocks that are freed together. */
export class Memory {
  #blocks: number[] = [];
  #word = 0;

  bytes(size: number): number {
    const address = allocate(size);
    this.#blocks.push(address);
    return address;
  }

  struct<T>(View: ViewClass<T>): T {
    return new View(this.bytes(View.SIZE));
  }

  structs<T>(View: ViewClass<T>, count: number): T[] {
    return viewsAt(View, this.bytes(View.SIZE * count), count);
  }

  floats(count: number): Numbers<"f32"> {
    return new Numbers("f32", this.bytes(4 * count), count);
  }

  copy(data: Bytes): number {
    // A view of the module's own memory would not outlast its growing.
    const given = bytesOf(data);
    const bytes = given.buffer === heap.u8.buffer ? given.slice() : given;
    const address = this.bytes(bytes.length);
    heap.u8.set(bytes, address);
    return address;
  }

  text(text: string | undefined): number {
    return text === undefined ? 0 : this.copy(new TextEncoder().encode(`${text}\0`));
  }

  /** Where a call may write a count, a handle or a hash. */
  get out(): number {
    return (this.#word ||= this.bytes(8));
  }

  /** Checks a call's result, and returns what it wrote to `out`. */
  written(result: number): number {
    check(result);
    return heap.u32[this.#word >> 2];
  }

  /** Calls a function whose last two arguments are a struct to fill and its size. */
  get<T>(View: ViewClass<T>, call: (...values: number[]) => number, ...first: number[]): T {
    const address = this.bytes(View.SIZE);
    check(call(...first, address, View.SIZE));
    return new View(address);
  }

  free(): void {
    for (const address of this.#blocks.splice(0)) c.free(address);
    this.#word = 0;
  }
}

export function temporarily<T>(work: (memory: Memory) => T): T {
  const memory = new Memory();
  try {
    return work(memory);
  } finally {
    memory.free();
  }
}

/** An object in the module's memory. */
export abstract class Resource {
  protected readonly memory = new Memory();
  readonly #dependents = new Set<Resource>();
  readonly #parent?: Resource;
  readonly #destroy: (handle: number) => void;
  #handle: number;

  protected constructor(
    create: (scratch: Memory) => number,
    destroy: (handle: number) => void,
    parent?: Resource,
  ) {
    this.#handle = temporarily(create);
    this.#destroy = destroy;
    this.#parent = parent;
    if (parent) parent.#dependents.add(this);
  }

  /** The C pointer. */
  get handle(): number {
    if (this.#handle === 0) {
      throw new WreckError(ERROR_WRONG_STATE, `this ${this.constructor.name} has been disposed of`);
    }
    return this.#handle;
  }

  /** Frees it, and all that was made from it. Its views must not be used afterwards. */
  dispose(): void {
    if (this.#handle === 0) return;
    for (const dependent of this.#dependents) dependent.dispose();
    if (this.#parent) this.#parent.#dependents.delete(this);
    this.#destroy(this.#handle);
    this.#handle = 0;
    this.memory.free();
  }
}

/** What the last update gave. The next update writes over the same items. */
export class List<T extends { address: number }> implements Iterable<T> {
  length = 0;
  readonly address: number;
  readonly #items: T[] = [];

  constructor(
    memory: Memory,
    private readonly View: ViewClass<T>,
    readonly capacity: number,
  ) {
    this.address = memory.bytes(View.SIZE * capacity);
  }

  /** Unlike `for...of`, this makes no garbage. */
  get(index: number): T {
    if (!(index >= 0 && index < this.length)) throw new RangeError(`there is no item ${index}`);
    while (this.#items.length <= index) {
      this.#items.push(new this.View(this.address + this.#items.length * this.View.SIZE));
    }
    return this.#items[index];
  }

  *[Symbol.iterator](): Iterator<T> {
    for (let i = 0; i < this.length; i++) yield this.get(i);
  }
}

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));
