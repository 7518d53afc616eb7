// The cooker. It is a separate download, runs in a worker, and needs no init().
import { startCooker } from "#thread";
import { WreckError } from "../heap.js";
import type { CarSettings, Cooked, Job, PropSettings, Reply, Scene, Stage } from "./scene.js";

export { AXES, CLASSES } from "./scene.js";
export type {
  Axis,
  CarSettings,
  Cooked,
  PropSettings,
  Scene,
  SceneMaterial,
  SceneMesh,
  SceneNode,
  Stage,
  VehicleClass,
} from "./scene.js";

export interface CookControl {
  onProgress?: (stage: Stage) => void;
  /** Stops the worker at once. */
  signal?: AbortSignal;
}

async function run(job: Job, { onProgress, signal }: CookControl): Promise<Cooked> {
  signal?.throwIfAborted();
  onProgress?.("loading");
  const done = new AbortController();
  try {
    return await new Promise<Cooked>((resolve, reject) => {
      const thread = startCooker(reject);
      done.signal.addEventListener("abort", () => thread.stop());
      signal?.addEventListener("abort", () => reject(signal.reason), { signal: done.signal });
      thread.listen((message) => {
        const reply = message as Reply;
        if ("stage" in reply) onProgress?.(reply.stage);
        else if ("cooked" in reply) resolve(reply.cooked);
        else if (reply.code === undefined) reject(new Error(reply.message));
        else reject(new WreckError(reply.code, reply.message));
      });
      thread.send(job);
    });
  } finally {
    done.abort();
  }
}

/** Finds the car's axes, size and parts, cuts its panels, fills it, and makes its .wreck file. */
export function cook(scene: Scene, options: CarSettings & CookControl = {}): Promise<Cooked> {
  const { onProgress, signal, ...settings } = options;
  return run({ kind: "car", scene, settings }, { onProgress, signal });
}

/** Breaks a model into pieces, and makes its .wreckprop file. */
export function cookProp(scene: Scene, options: PropSettings & CookControl = {}): Promise<Cooked> {
  const { onProgress, signal, ...settings } = options;
  return run({ kind: "prop", scene, settings }, { onProgress, signal });
}
