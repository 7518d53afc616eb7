// One scenario, and the hits and repairs that follow it, simulated ahead of what is shown.
import { Quaternion, Vector3 } from "three";
import { SURFACE_ICE, SURFACE_TARMAC } from "wreck-web";
import { DestructibleCar, type CarModel, type Particles } from "wreck-web/three";
import { makeRival } from "./livery";
import { Recording, type Actor } from "./recording";
import type { Launch, Scenario } from "./scenarios";
import { Yard } from "./yard";

/** Seconds from the first frame to the impact. */
export const RUN_UP = 0.25;
const FINE_STEP = 1 / 240;
const STEP = 1 / 60;
const LONGEST_SECONDS = 7;
const REPAIR_SECONDS = 0.8;

export class Experiment {
  readonly yard = new Yard();
  readonly actors: Actor[];
  readonly recording: Recording;
  /** The times to watch slowly. */
  readonly impacts: number[] = [];
  end = 0;

  constructor(
    readonly model: CarModel,
    readonly scenario: Scenario,
    speed: number,
    private readonly particles: Particles,
  ) {
    const { yard } = this;
    const { boundsMin, boundsMax } = model.asset.info;
    const { x: width, y: height, z: length } = new Vector3().copy(boundsMax).sub(boundsMin);
    const launches = scenario.build({ yard, width, height, length, speed });
    this.actors = [];
    this.recording = new Recording(this.actors, yard.fixtures);
    try {
      for (const [i, { rotation }] of launches.entries()) {
        const view = i === 0 ? new DestructibleCar(model) : makeRival(model, i - 1);
        yard.add(view);
        this.actors.push({ view, chassis: yard.physics.addCar(view.vehicle, { rotation }) });
      }
      particles.reset();
      this.#crash(launches);
    } catch (error) {
      this.dispose();
      throw error;
    }
  }

  #crash(launches: Launch[]): void {
    const { yard, scenario } = this;
    // On a tow line, each car is exactly where and as fast as it should be.
    const tow = (time: number) =>
      launches.forEach(({ position, velocity }, i) => {
        const { body } = this.actors[i].chassis;
        body.setTranslation(position.clone().addScaledVector(velocity, time - RUN_UP), true);
        body.setLinvel(velocity, true);
        body.setAngvel(new Vector3(), true);
      });
    yard.physics.describe(yard.floor, { surface: scenario.slides ? SURFACE_ICE : SURFACE_TARMAC });
    yard.world.timestep = STEP;
    // The wheels come up to speed before anyone is watching.
    for (let i = 0; i < 20; i++) {
      tow(-STEP);
      yard.physics.step();
    }
    this.recording.add(0);
    this.#run(RUN_UP - 2 * STEP, STEP, () => tow(this.end));
    if (!scenario.isLong) this.impacts.push(RUN_UP);
    this.#run(0.25, FINE_STEP);
    yard.physics.describe(yard.floor, { surface: SURFACE_TARMAC });
    this.#run(scenario.isLong ? 1.2 : 0.3, STEP);
    for (const { chassis } of this.actors) chassis.drive?.controls.assign({ brake: 1 });
    this.#run(2.2, STEP);
    const isMoving = ({ chassis: { body } }: Actor) =>
      [body.linvel(), body.angvel()].some(({ x, y, z }) => Math.hypot(x, y, z) > 0.2);
    while (this.end < LONGEST_SECONDS && this.actors.some(isMoving)) this.#run(0.5, STEP);
  }

  #run(seconds: number, step: number, beforeStep?: (share: number) => void): void {
    const steps = Math.round(seconds / step);
    this.yard.world.timestep = step;
    for (let i = 1; i <= steps; i++) {
      beforeStep?.(i / steps);
      this.yard.physics.step();
      this.particles.time = this.end += step;
      for (const { chassis } of this.actors)
        this.particles.emit(chassis.vehicle, chassis.pose, step);
      this.recording.add(this.end);
    }
  }

  /** Goes on from the last frame, with the obstacles and any earlier ball out of the way. */
  #resume(): void {
    this.recording.show(this.end);
    for (const { body } of this.yard.fixtures)
      if (body.isValid()) this.yard.world.removeRigidBody(body);
  }

  /** Throws a ball at a place on a car. Both vectors are in that car's frame. */
  hit(view: DestructibleCar, point: Vector3, direction: Vector3, speed: number): void {
    const { length, info } = this.model.asset;
    this.#resume();
    const way = direction.clone().applyQuaternion(view.quaternion);
    const radius = 0.05 * length;
    const start = point.clone().applyQuaternion(view.quaternion).add(view.position);
    start.addScaledVector(way, -3 * radius - 0.04 * speed);
    start.y = Math.max(start.y, radius);
    this.yard.ball(start, radius, 0.08 * info.mass).body.setLinvel(way.multiplyScalar(speed), true);
    this.impacts.push(this.end + 0.04);
    this.#run(0.2, FINE_STEP);
    this.#run(1.5, STEP);
  }

  /** Mends the user's car as it is set back on its wheels. */
  repair(): void {
    this.#resume();
    const { view, chassis } = this.actors[0];
    const ahead = new Vector3(0, 0, 1).applyQuaternion(view.quaternion);
    const level = new Quaternion().setFromAxisAngle(
      new Vector3(0, 1, 0),
      Math.atan2(ahead.x, ahead.z),
    );
    const from = view.position.clone();
    const to = from.clone().setY(0);
    const lift = (view.quaternion.angleTo(level) * this.model.asset.length) / 10;
    // Clear of any other car, which the nose would otherwise grow into.
    for (const other of this.actors.slice(1)) {
      const apart = to.clone().sub(other.view.position).setY(0);
      to.copy(other.view.position)
        .setY(0)
        .add(apart.clampLength(1.15 * this.model.asset.length, Infinity));
    }
    chassis.vehicle.setExaggeration(0);
    this.#run(REPAIR_SECONDS, STEP, (share) => {
      const eased = share * share * (3 - 2 * share);
      const place = from.clone().lerp(to, eased);
      chassis.body.setTranslation(place.setY(place.y + lift * Math.sin(Math.PI * share)), true);
      chassis.body.setRotation(view.quaternion.clone().slerp(level, eased), true);
      chassis.body.setLinvel(new Vector3(), true);
      chassis.body.setAngvel(new Vector3(), true);
      chassis.vehicle.repair(share < 1 ? { amount: STEP / REPAIR_SECONDS } : undefined);
    });
    chassis.vehicle.setExaggeration(1);
    this.#run(0.5, STEP);
  }

  dispose(): void {
    const views = this.yard.children.filter((child) => child instanceof DestructibleCar);
    this.yard.dispose();
    for (const view of views) view.dispose();
  }
}
