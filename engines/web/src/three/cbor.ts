import { ERROR_CORRUPT } from "../generated/constants.js";
import { fail } from "../heap.js";

/** Reads as much of CBOR (RFC 8949) as an asset's preview section uses. */
export function decodeCbor(bytes: Uint8Array): unknown {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const corrupt = () => fail(ERROR_CORRUPT, "the preview section");
  let at = 0;
  const take = (count: number) => ((at += count) > bytes.length ? corrupt() : at - count);

  function argument(low: number): number {
    if (low < 24) return low;
    if (low > 27) return corrupt();
    const size = 2 ** (low - 24);
    return bytes.subarray(take(size), at).reduce((sum, byte) => sum * 256 + byte, 0);
  }

  function simple(low: number): unknown {
    if (low === 26) return view.getFloat32(take(4));
    if (low === 27) return view.getFloat64(take(8));
    if (low === 25) return void take(2); // written only for what is not finite
    return low === 22 ? null : low === 21;
  }

  function item(depth: number): unknown {
    const head = bytes[take(1)];
    if (head >> 5 === 7) return simple(head & 31);
    const value = argument(head & 31);
    const many = <T>(read: () => T) =>
      depth > 16 || value > bytes.length ? corrupt() : Array.from({ length: value }, read);
    switch (head >> 5) {
      case 0:
        return value;
      case 1:
        return -1 - value;
      case 2:
        return bytes.subarray(take(value), at);
      case 3:
        return new TextDecoder().decode(bytes.subarray(take(value), at));
      case 4:
        return many(() => item(depth + 1));
      case 5:
        return Object.fromEntries(many(() => [item(depth + 1), item(depth + 1)]));
      default:
        return corrupt();
    }
  }
  return item(0);
}
