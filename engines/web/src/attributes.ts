import * as k from "./generated/constants.js";
import { Stream } from "./generated/structs.js";
import { check, heap } from "./heap.js";
import { temporarily } from "./memory.js";
import type { Numbers } from "./views.js";

export const FLOAT_FORMATS = { 2: k.FORMAT_FLOAT2, 3: k.FORMAT_FLOAT3, 4: k.FORMAT_FLOAT4 };

export function componentsOf(attribute: number): 2 | 3 | 4 {
  if (attribute === k.ATTRIBUTE_UV0 || attribute === k.ATTRIBUTE_UV1) return 2;
  return attribute === k.ATTRIBUTE_TANGENT || attribute === k.ATTRIBUTE_COLOR ? 4 : 3;
}

export const streamOf = (floats: Numbers<"f32">, components: 2 | 3 | 4) => ({
  data: floats.address,
  capacity: 4 * floats.length,
  format: FLOAT_FORMATS[components],
});

/** A copy of the attribute that `read` writes to a stream. */
export const copyAttribute = (attribute: number, count: number, read: (stream: number) => number) =>
  temporarily((memory) => {
    const components = componentsOf(attribute);
    const floats = memory.floats(components * count);
    check(read(memory.struct(Stream).assign(streamOf(floats, components)).address));
    return floats.array.slice();
  });

export const copyIndices = (count: number, read: (indices: number) => number) =>
  temporarily((memory) => {
    const address = memory.bytes(4 * count);
    check(read(address));
    return heap.u32.slice(address >> 2, (address >> 2) + count);
  });
