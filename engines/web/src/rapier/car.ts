import type { Collider, RigidBody } from "@dimforge/rapier3d-compat";
import { Drive, type DriveTuning } from "../drive.js";
import * as k from "../generated/constants.js";
import type { CarPlacement } from "../placement.js";
import type { Vehicle, WheelPlacement } from "../vehicle.js";
import type { Pose, Vector } from "../views.js";
import { DEBRIS_GROUP, groups, setMass, Solid } from "./bodies.js";
import type { Context } from "./context.js";
import {
  add,
  identity,
  pointToLocal,
  pointToWorld,
  poseToWorld,
  scale,
  toLocal,
  toWorld,
  vector,
} from "./math.js";
import type { Party, Touch } from "./touches.js";
import { Wheels } from "./wheels.js";

export interface CarOptions extends Partial<Pose> {
  /** In the world. */
  velocity?: Vector;
  /** False to hold the chassis up yourself, or a function that tunes wreck's drive model. */
  drive?: boolean | DriveTuning;
}

const a = vector();
const b = vector();

/** A vehicle's chassis and lost parts, as Rapier bodies. Make one with `RapierDamage.addCar`. */
export class RapierCar implements CarPlacement {
  readonly drive?: Drive;
  readonly wheels: readonly WheelPlacement[];
  readonly #chassis: Solid;
  readonly #party: Party;
  readonly #wheels?: Wheels;
  readonly #hulls: Collider[] = [];
  readonly #debris: (Solid | undefined)[] = [];
  /** A push names its body some steps after the contact. */
  readonly #touched = new Map<number, RigidBody>();
  readonly #lastVelocity = vector();

  /** @internal */
  constructor(
    private readonly context: Context,
    readonly vehicle: Vehicle,
    { drive = true, velocity, ...pose }: CarOptions,
    private readonly group: number,
  ) {
    if (drive) this.drive = new Drive(vehicle, drive === true ? undefined : drive);
    this.#chassis = new Solid(context.rapier, context.world, pose, groups(group, 0xffff));
    this.#wheels = this.drive && new Wheels(context, this.#chassis, this.drive);
    this.wheels = this.#wheels?.placements ?? [];
    this.#party = Object.assign(context.touches.partyOf(this.body), {
      surface: k.SURFACE_PAINT,
      softness: 1, // two cars share a crash's energy
      striker: () => vehicle.getStriker(),
    });
    this.refit();
    if (velocity) this.body.setLinvel(scale(this.#lastVelocity, velocity, 1), true);
  }

  get body(): RigidBody {
    return this.#chassis.body;
  }

  /** Of the chassis, after the last step. */
  get pose(): Pose {
    return this.#chassis.pose;
  }

  poseOf(part: number): Pose | undefined {
    return part === 0 ? this.pose : this.#debris[part]?.pose;
  }

  /** The rigid body of a part that has come off. */
  debrisOf(part: number): RigidBody | undefined {
    return this.#debris[part]?.body;
  }

  /** Rebuilds the colliders and the mass. Call it after `restore` or `copy`, which give no events. */
  refit(): void {
    this.vehicle.copyHulls().forEach((_, index) => this.#rebuildHull(index));
    this.vehicle.getParts().forEach(({ attachment }, part) => {
      if (attachment === k.DETACHED) this.#drop(part);
      else this.#removeDebris(part);
    });
    this.#weigh();
  }

  #rebuildHull(index: number): void {
    const { points, pointCount } = this.vehicle.getHull(index);
    if (index in this.#hulls) this.context.world.removeCollider(this.#hulls[index], true);
    this.#hulls[index] = this.#chassis.addHull(points.array.slice(0, 3 * pointCount));
  }

  #weigh(): void {
    const whole = this.vehicle.getBody();
    setMass(this.body, whole);
    const { mass, centerOfMass, inertia } = whole;
    this.drive?.chassis.assign({ mass, centerOfMass, inertia: inertia.array });
  }

  #drop(part: number): void {
    if (this.#debris[part] || this.vehicle.getParts()[part].attachment !== k.DETACHED) return;
    const { rapier, world, touches } = this.context;
    const hulls = this.vehicle.copyHulls(part);
    const piece = this.vehicle.getBody(part);
    const pose = poseToWorld(identity(), this.pose, piece.pose);
    const solid = new Solid(
      rapier,
      world,
      pose,
      groups(DEBRIS_GROUP, ~(this.group | DEBRIS_GROUP)),
    );
    for (const points of hulls) solid.addHull(points);
    setMass(solid.body, piece, true);
    solid.body.setAngularDamping(0.6);
    solid.body.setLinvel(toWorld(a, this.pose, piece.velocity), true);
    solid.body.setAngvel(toWorld(a, this.pose, piece.angularVelocity), true);
    Object.assign(touches.partyOf(solid.body), { surface: k.SURFACE_METAL, softness: 4 });
    this.#debris[part] = solid;
  }

  #removeDebris(part: number): void {
    this.#debris[part]?.remove();
    this.#debris[part] = undefined;
  }

  /** @internal */
  beforeStep(seconds: number): void {
    this.#chassis.readPose();
    this.#wheels?.press(seconds);
  }

  /** @internal */
  readContacts(): void {
    this.#chassis.readPose();
    this.#wheels?.release();
    this.context.touches.forEach(this.body, this.#addContact);
  }

  readonly #addContact = (touch: Touch) => {
    const { pose, vehicle } = this;
    const { other } = touch;
    const contact = vehicle.addContact();
    contact.other = other.id;
    pointToLocal(a, pose, touch.point);
    contact.point.copy(a);
    toLocal(contact.normal, pose, touch.normal);
    toLocal(contact.velocity, pose, touch.velocity);
    contact.impulse = Math.max(touch.impulse, 0);
    contact.closingSpeedAfter = touch.closingSpeedAfter;
    contact.otherSoftness = other.softness;
    contact.otherSurface = other.surface;
    contact.flags = k.CONTACT_MAY_DROP | (other.softness <= 1 ? k.CONTACT_RIDE_DOWN : 0);
    if (!touch.hasImpulse) contact.flags |= k.CONTACT_BEFORE_SOLVER;
    if (other.body?.isDynamic()) {
      contact.otherMass = other.body.mass();
      if (!this.#touched.has(other.id)) this.#remember(other.id, other.body);
    }
    this.context.strikers.describe(contact, touch, vehicle, pose);
  };

  #remember(id: number, body: RigidBody): void {
    for (const [key, old] of this.#touched) if (!old.isValid()) this.#touched.delete(key);
    this.#touched.set(id, body);
  }

  /** @internal */
  update(seconds: number): void {
    const { pose, body } = this;
    const { motion } = this.vehicle;
    toLocal(motion.velocity, pose, body.linvel(a));
    toLocal(motion.angularVelocity, pose, body.angvel(a));
    toLocal(motion.gravity, pose, this.context.world.gravity);
    // Between the starts of two steps, so that a dead stop and its pushes cancel.
    add(a, this.#party.velocity, this.#lastVelocity, -1);
    toLocal(motion.acceleration, pose, scale(a, a, 1 / seconds));
    scale(this.#lastVelocity, this.#party.velocity, 1);
    this.vehicle.update(seconds);
  }

  /** @internal */
  afterUpdate(): void {
    this.#applyPushes();
    const { events } = this.vehicle;
    let reweigh = false;
    for (let i = 0; i < events.length; i++) {
      const { type, part, index } = events.get(i);
      if (type === k.EVENT_HULL_CHANGED && part === 0) this.#rebuildHull(index);
      else if (type === k.EVENT_DETACHED) this.#drop(part);
      else if (type === k.EVENT_REPAIRED) this.#removeDebris(part);
      else continue;
      reweigh = true;
    }
    if (reweigh) this.#weigh();
    for (let part = 1; part < this.#debris.length; part++) this.#debris[part]?.readPose();
  }

  /** This lets the car ride down into what it hit. */
  #applyPushes(): void {
    const { pose, body } = this;
    const { pushes } = this.vehicle;
    for (let i = 0; i < pushes.length; i++) {
      const push = pushes.get(i);
      body.setAngvel(add(a, body.angvel(a), toWorld(b, pose, push.spin)), true);
      pointToWorld(a, pose, push.point);
      body.applyImpulseAtPoint(toWorld(b, pose, push.impulse), a, true);
      const other = this.#touched.get(push.other);
      if (other?.isValid()) other.applyImpulseAtPoint(scale(b, b, -1), a, true);
      body.setTranslation(add(pose.position, pose.position, toWorld(a, pose, push.shift)), true);
    }
  }

  /** @internal */
  remove(): void {
    this.#debris.forEach((_, part) => this.#removeDebris(part));
    this.#chassis.remove();
    this.drive?.dispose();
  }
}
