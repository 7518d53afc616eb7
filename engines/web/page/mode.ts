import type { DestructibleCar } from "wreck-web/three";

/** What one tab shows. It is made afresh for each visit and for each car. */
export interface Mode {
  /** The user's car, as it is shown. */
  readonly car: DestructibleCar;
  frame(seconds: number): void;
  dispose(): void;
}
