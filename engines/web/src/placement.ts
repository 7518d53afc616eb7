import type { WheelPlacement } from "./vehicle.js";
import type { Pose } from "./views.js";

/** Where your physics has put a car. The Rapier adapter is one, and the three.js adapter reads one. */
export interface CarPlacement {
  /** The world pose of the chassis, for part 0, or of a detached part's body, if it has one. */
  poseOf(part: number): Pose | undefined;
  /** By road wheel. Those that it lacks are drawn at rest. */
  readonly wheels?: readonly WheelPlacement[];
}

/** The same for a prop. */
export interface PropPlacement {
  /** The world pose of a piece, or of `WHOLE`, while it has a body. */
  poseOf(piece: number): Pose | undefined;
}
