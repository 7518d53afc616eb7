// Keeps each step of a simulation, so that any moment can be shown again.
import { MathUtils, Quaternion, Vector3 } from "three";
import type { CarPlacement, Pose, WheelPlacement } from "wreck-web";
import type { RapierCar } from "wreck-web/rapier";
import type { DestructibleCar } from "wreck-web/three";
import type { Fixture } from "./yard";

export interface Actor {
  view: DestructibleCar;
  chassis: RapierCar;
}

interface KeptPose {
  position: Vector3;
  rotation: Quaternion;
}

interface CarFrame {
  snapshot: Uint8Array;
  poses: (KeptPose | undefined)[];
  wheels: WheelPlacement[];
  speed: number;
}

interface Frame {
  time: number;
  cars: CarFrame[];
  fixtures: (KeptPose | undefined)[];
}

/** Past this, the oldest frames go. */
const MAX_FRAMES = 2000;

const keep = ({ position, rotation: q }: Pose): KeptPose => ({
  position: new Vector3().copy(position),
  rotation: new Quaternion(q.x, q.y, q.z, q.w),
});

function blend(out: KeptPose, from: KeptPose | undefined, to: KeptPose | undefined, share: number) {
  if (!from || !to) return from;
  out.position.lerpVectors(from.position, to.position, share);
  out.rotation.slerpQuaternions(from.rotation, to.rotation, share);
  return out;
}

/** A car between two frames. */
class Between implements CarPlacement {
  declare from: CarFrame;
  declare to: CarFrame;
  share = 0;
  readonly #pose = { position: new Vector3(), rotation: new Quaternion() };

  poseOf(part: number): Pose | undefined {
    return blend(this.#pose, this.from.poses[part], this.to.poses[part], this.share);
  }

  get wheels(): WheelPlacement[] {
    return this.from.wheels;
  }
}

export class Recording {
  readonly #frames: Frame[] = [];
  readonly #between = new Between();
  readonly #pose = { position: new Vector3(), rotation: new Quaternion() };
  /** The frame whose damage the vehicles hold. */
  #held?: Frame;

  constructor(
    private readonly actors: Actor[],
    private readonly fixtures: Fixture[],
  ) {}

  get last(): number {
    return this.#frames.length - 1;
  }

  add(time: number): void {
    const cars = this.actors.map(({ chassis }) => ({
      snapshot: chassis.vehicle.save(),
      poses: chassis.vehicle.asset.parts.map((_, part) => {
        const pose = chassis.poseOf(part);
        return pose && keep(pose);
      }),
      wheels: chassis.wheels.map((wheel) => ({ ...wheel })),
      speed: new Vector3().copy(chassis.body.linvel()).length(),
    }));
    const fixtures = this.fixtures.map(({ body }) =>
      body.isValid()
        ? keep({ position: body.translation(), rotation: body.rotation() })
        : undefined,
    );
    this.#frames.push((this.#held = { time, cars, fixtures }));
    if (this.#frames.length > MAX_FRAMES) this.#frames.shift();
  }

  /** A place is a frame's index, with a fraction. */
  timeAt(place: number): number {
    const index = Math.min(Math.floor(place), this.last);
    const next = this.#frames[Math.min(index + 1, this.last)];
    return MathUtils.lerp(this.#frames[index].time, next.time, place - index);
  }

  placeAt(time: number): number {
    const next = this.#frames.findIndex((frame) => frame.time > time);
    if (next <= 0) return next === 0 ? 0 : this.last;
    return (
      next - 1 + MathUtils.inverseLerp(this.#frames[next - 1].time, this.#frames[next].time, time)
    );
  }

  /** Puts everything as it was at a time, and returns the first car's speed. */
  show(time: number): number {
    const place = this.placeAt(time);
    const from = this.#frames[Math.floor(place)];
    const to = this.#frames[Math.ceil(place)];
    const share = place % 1;
    this.actors.forEach(({ view }, i) => {
      if (from !== this.#held) view.vehicle.restore(from.cars[i].snapshot);
      view.update(Object.assign(this.#between, { from: from.cars[i], to: to.cars[i], share }));
    });
    this.#held = from;
    this.fixtures.forEach(({ mesh }, i) => {
      const pose = blend(this.#pose, from.fixtures[i], to.fixtures[i], share);
      mesh.visible = pose !== undefined;
      if (pose) mesh.position.copy(pose.position);
      if (pose) mesh.quaternion.copy(pose.rotation);
    });
    return from.cars[0].speed;
  }
}
