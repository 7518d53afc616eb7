import type { World } from "@dimforge/rapier3d-compat";
import type { RapierModule } from "./bodies.js";
import type { Strikers } from "./strikers.js";
import type { Touches } from "./touches.js";

/** What the cars and props of one world share. */
export interface Context {
  readonly rapier: RapierModule;
  readonly world: World;
  readonly touches: Touches;
  readonly strikers: Strikers;
}
