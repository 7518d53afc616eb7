// A walled yard with three rivals and things to break.
import { MathUtils, Vector3 } from "three";
import type { DriveTuning } from "wreck-web";
import type { RapierProp } from "wreck-web/rapier";
import { BreakableProp, DestructibleCar, type CarModel } from "wreck-web/three";
import { element, messageOf, notify, showReadout } from "./dom";
import { makeRival } from "./livery";
import type { Mode } from "./mode";
import { Pedals, pressPedal } from "./pedals";
import { loadPropKinds, type PropKind } from "./props";
import type { Actor } from "./recording";
import type { Stage } from "./stage";
import { turned, Yard } from "./yard";

const RIVALS = 3;
const LONGEST_STEP = 1 / 55;
const STUCK_SECONDS = 1.5;
const ARCADE: DriveTuning = (settings) => settings.assign({ antiFlip: 25, airControl: 2 });

export class Arena implements Mode {
  readonly #yard = new Yard();
  readonly #actors: (Actor & { stuck: number })[] = [];
  readonly #props: { view: BreakableProp; body: RapierProp }[] = [];
  readonly #listening = new AbortController();
  readonly #pedals = new Pedals(this.#listening.signal);
  readonly #scratch = new Vector3();
  /** Half of the yard's side. */
  readonly #reach: number;
  #bearing = Math.PI;
  /** The rivals wait until the user moves. */
  #hasStarted = false;

  constructor(
    private readonly stage: Stage,
    private readonly model: CarModel,
  ) {
    const yard = this.#yard;
    const reach = (this.#reach = Math.max(26, 5 * model.asset.length));
    for (let side = 0; side <= RIVALS; side++) {
      const rotation = turned("y", (side * Math.PI) / 2);
      const place = (x: number, y: number, z: number) =>
        new Vector3(x, y, z).applyQuaternion(rotation);
      yard.block([2 * reach + 4, 1.6, 2], place(0, 0.8, reach + 1).toArray(), rotation);
      const pole = place(0.5 * reach, 0, 0.5 * reach);
      yard.pole(pole.x, pole.z, 0.16, 3);
      const view = side === 0 ? new DestructibleCar(model) : makeRival(model, side - 1);
      const position = place(0, 0.02, -0.62 * reach);
      const chassis = yard.physics.addCar(view.vehicle, { position, rotation, drive: ARCADE });
      this.#actors.push({ view, chassis, stuck: 0 });
      yard.add(view);
    }
    yard.block([5, 0.4, 6], [0.75 * reach, 0.35, -0.3 * reach], turned("x", -0.19));
    stage.scene.add(yard);
    stage.particles.reset();
    stage.setReach(0.7 * reach);
    stage.controls.enabled = false;
    element("mend").onclick = () => this.#mend();
    loadPropKinds().then(
      (kinds) => this.#listening.signal.aborted || this.#placeProps(kinds),
      (error: unknown) => notify(`The arena's props could not be made: ${messageOf(error)}`),
    );
  }

  get car(): DestructibleCar {
    return this.#actors[0].view;
  }

  #placeProps([crate, column]: PropKind[]): void {
    const place = ({ prop, materials, height }: PropKind, x: number, z: number, level = 0) => {
      const position = new Vector3(x, (level + 0.5) * height, z);
      const isTaken = ({ view }: Actor) =>
        view.position.distanceTo(position) < 0.7 * this.model.asset.length;
      if (this.#actors.some(isTaken)) return;
      const view = new BreakableProp(prop, materials);
      this.#props.push({ view, body: this.#yard.physics.addProp(prop, { position }) });
      this.#yard.add(view);
    };
    for (let level = 0; level < 3; level++) {
      for (let i = level; i < 3; i++)
        place(crate, 0.85 * (i - 1 - level / 2), -0.2 * this.#reach, level);
    }
    for (let i = 0; i < 6; i++)
      place(column, (i % 2 ? 0.2 : -0.2) * this.#reach, (0.1 + 0.12 * (i >> 1)) * this.#reach);
  }

  #mend(): void {
    const { body, vehicle } = this.#actors[0].chassis;
    const limit = this.#reach - this.model.asset.length;
    vehicle.repair();
    body.setTranslation(this.car.position.clone().clampScalar(-limit, limit).setY(0.3), true);
    body.setRotation(turned("y", this.#bearing + Math.PI), true);
    body.setLinvel(new Vector3(), true);
    body.setAngvel(new Vector3(), true);
  }

  /** Each rival hunts the car before it, and backs away when it has stopped. */
  #steerRival(index: number, seconds: number): void {
    const rival = this.#actors[index];
    const { drive } = rival.chassis;
    if (!drive) return;
    const prey = rival.view.worldToLocal(
      this.#scratch.copy(this.#actors[index === 2 ? 0 : index - 1].view.position),
    );
    const steering = MathUtils.clamp(-2 * Math.atan2(prey.x, prey.z), -1, 1);
    if (rival.stuck < 0 || (this.#hasStarted && drive.status.speed < 1)) rival.stuck += seconds;
    else rival.stuck = 0;
    if (rival.stuck > STUCK_SECONDS) rival.stuck = -1.5 * STUCK_SECONDS;
    const isBacking = rival.stuck < 0;
    pressPedal(drive, this.#hasStarted ? (isBacking ? -0.7 : 0.8) : 0);
    drive.controls.steering = isBacking ? -steering : steering;
  }

  frame(seconds: number): void {
    const { particles } = this.stage;
    const { drive } = this.#actors[0].chassis;
    if (!drive) return;
    this.#pedals.apply(drive);
    this.#hasStarted ||= drive.controls.throttle > 0;
    for (let i = 1; i <= RIVALS; i++) this.#steerRival(i, seconds);
    // wreck does not mind the tick's length, so the steps fit the frame and nothing judders.
    const steps = seconds > 0.001 ? Math.ceil(seconds / LONGEST_STEP) : 0;
    for (let i = 0; i < steps; i++) {
      this.#yard.world.timestep = seconds / steps;
      this.#yard.physics.step();
      particles.time += seconds / steps;
      for (const { chassis } of this.#actors)
        particles.emit(chassis.vehicle, chassis.pose, seconds / steps);
    }
    for (const { view, chassis } of this.#actors) view.update(chassis);
    for (const { view, body } of this.#props) view.update(body);
    showReadout(this.car.vehicle, Math.abs(drive.status.speed));
    this.#chase(seconds);
  }

  #chase(seconds: number): void {
    const { length, info } = this.model.asset;
    const back = this.#scratch.set(0, 0, -1).applyQuaternion(this.car.quaternion);
    const turn = Math.atan2(back.x, back.z) - this.#bearing;
    this.#bearing += Math.atan2(Math.sin(turn), Math.cos(turn)) * (1 - Math.exp(-3 * seconds));
    this.stage.controls.target.copy(this.car.position).y += 1.15 * info.boundsMax.y;
    this.stage.orbitTo(this.#bearing, 2.4 * length, 0.24);
  }

  dispose(): void {
    this.#listening.abort();
    this.stage.controls.enabled = true;
    this.#yard.dispose();
    for (const { view } of [...this.#actors, ...this.#props]) view.dispose();
  }
}
