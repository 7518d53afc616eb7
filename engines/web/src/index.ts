// The runtime: all that a game needs once its cars are cooked.
import { readBytes } from "#platform";
import { instantiate } from "./heap.js";

export * from "./generated/constants.js";
export type * from "./generated/structs.js";
export { WRECK_GLSL } from "./generated/glsl.js";
export { Asset, generateDamageTexture, type AssetOptions, type Lod } from "./asset.js";
export { Drive, type DriveTuning, type GroundCast } from "./drive.js";
export { WreckError, type Bytes } from "./heap.js";
export type { List, Resource } from "./memory.js";
export { Receiver, Sender, type LinkOptions } from "./network.js";
export type { CarPlacement, PropPlacement } from "./placement.js";
export { Breakable, Prop, type BreakableOptions, type PropPiece } from "./prop.js";
export { TriangleMesh } from "./triangles.js";
export { Vehicle, type VehicleOptions, type WheelPlacement } from "./vehicle.js";
export { Vertices, type VertexOptions } from "./vertices.js";
export type { Init, Numbers, Pose, Quat, Rotation, Vec3, Vector } from "./views.js";

let loading: Promise<void> | undefined;

/**
 * Loads the runtime; later calls wait for the first. `wasm` is runtime.wasm or its address, for a
 * bundler that does not follow `new URL(..., import.meta.url)`.
 */
export function init(
  wasm: URL | BufferSource = new URL("./runtime.wasm", import.meta.url),
): Promise<void> {
  const load = async () => instantiate(wasm instanceof URL ? await readBytes(wasm) : wasm);
  return (loading ??= load().catch((error: unknown) => {
    loading = undefined;
    throw error;
  }));
}
