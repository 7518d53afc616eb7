// The WebAssembly module of this thread, and its memory.
import { ERROR_OUT_OF_MEMORY, ERROR_OUT_OF_RANGE, OK } from "./generated/constants.js";
import type { Functions } from "./generated/functions.js";

interface Exports extends Functions {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): number;
  free(address: number): void;
  host_cast_function(): number;
}

/** A call that wreck refused. `code` is one of the `ERROR_*` constants. */
export class WreckError extends Error {
  override name = "WreckError";
  constructor(
    readonly code: number,
    message: string,
  ) {
    super(message);
  }
}

const viewsOf = (buffer: ArrayBuffer) => ({
  u8: new Uint8Array(buffer),
  u32: new Uint32Array(buffer),
  i32: new Int32Array(buffer),
  f32: new Float32Array(buffer),
  data: new DataView(buffer),
});

/** Growing the memory empties every view of it, so these are replaced when it grows. */
export const heap = viewsOf(new ArrayBuffer(0));

/** The C API. */
export let c = new Proxy({} as Exports, {
  get() {
    throw new Error("wreck is not loaded: await init() first");
  },
});

/** What C calls back. */
export const host: { cast: (cast: number, hits: number) => number } = { cast: () => 0 };

export async function instantiate(bytes: BufferSource): Promise<void> {
  const module = await WebAssembly.compile(bytes);
  const refresh = () => void Object.assign(heap, viewsOf(c.memory.buffer));
  const imports: Record<string, Record<string, (...values: number[]) => unknown>> = {
    env: { emscripten_notify_memory_growth: refresh },
    host: { cast: (_, cast, hits) => host.cast(cast, hits) },
    wasi_snapshot_preview1: {
      environ_sizes_get: (count, size) => (heap.u32[count >> 2] = heap.u32[size >> 2] = 0),
      environ_get: () => 0,
    },
  };
  // The C++ library's other system calls serve only its last words before an abort.
  for (const { module: group, name } of WebAssembly.Module.imports(module)) {
    (imports[group] ??= {})[name] ??= () => {
      throw new Error(`wreck stopped in ${name}`);
    };
  }
  c = (await WebAssembly.instantiate(module, imports)).exports as unknown as Exports;
  refresh();
  c._initialize();
}

export function fail(code: number, detail?: string): never {
  const text = textAt(c.wreck_result_text(code));
  throw new WreckError(code, detail ? `${detail}: ${text}` : text);
}

export function check(result: number): void {
  if (result !== OK) fail(result);
}

export function textAt(address: number): string {
  if (address === 0) return "";
  return new TextDecoder().decode(heap.u8.subarray(address, heap.u8.indexOf(0, address)));
}

// Ids and revisions have 64 bits. A bigint would be garbage, so they are whole numbers below 2^53.
export const readWide = (address: number): number =>
  heap.u32[address >> 2] + heap.u32[(address >> 2) + 1] * 2 ** 32;

export function writeWide(address: number, value: number): void {
  if (!Number.isSafeInteger(value) || value < 0) fail(ERROR_OUT_OF_RANGE, `the id ${value}`);
  heap.u32[address >> 2] = value;
  heap.u32[(address >> 2) + 1] = value / 2 ** 32;
}

export type Bytes = ArrayBuffer | ArrayBufferView;

export function bytesOf(data: Bytes): Uint8Array {
  if (data instanceof ArrayBuffer) return new Uint8Array(data);
  if (!ArrayBuffer.isView(data)) throw new TypeError("expected an ArrayBuffer or a typed array");
  return new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
}

export function allocate(size: number): number {
  const address = size < 2 ** 31 ? c.malloc(Math.max(size, 1)) : 0;
  if (address === 0) fail(ERROR_OUT_OF_MEMORY);
  heap.u8.fill(0, address, address + size);
  return address;
}
