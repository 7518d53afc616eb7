import type { Asset } from "./asset.js";
import * as k from "./generated/constants.js";
import * as s from "./generated/structs.js";
import { c, check, heap, type Bytes } from "./heap.js";
import { List, Resource, temporarily, times, type Memory } from "./memory.js";
import type { TriangleMesh } from "./triangles.js";
import { Vec3, type Init, type Vector } from "./views.js";

export type VehicleOptions = Omit<Init<s.VehicleSettings>, "allocator">;

const settingsOf = (memory: Memory, options: VehicleOptions) =>
  memory.get(s.VehicleSettings, c.wreck_vehicle_settings_defaults).assign(options);

/**
 * One car's damage. Every point and direction is in its own frame. What a getter returns is a view
 * that the next such call writes over, so copy what you want to keep.
 */
export class Vehicle extends Resource {
  /** How the chassis moves, which swings the loose parts. Each update reads it. */
  readonly motion: s.Motion;
  /** What happened in the last update. */
  readonly events: List<s.VehicleEvent>;
  readonly emitters: List<s.Emitter>;
  /** To apply to your rigid bodies, after contacts with `CONTACT_RIDE_DOWN`. */
  readonly pushes: List<s.Push>;

  readonly #contacts: List<s.Contact>;
  readonly #parts: s.PartState[];
  readonly #body = this.memory.struct(s.BodyInfo);
  readonly #bullet = this.memory.struct(s.Bullet);
  readonly #engine = this.memory.struct(s.Engine);
  readonly #explosion = this.memory.struct(s.Explosion);
  readonly #health = this.memory.struct(s.Health);
  readonly #hull = this.memory.struct(s.Hull);
  readonly #joint = this.memory.struct(s.Joint);
  readonly #mark = this.memory.struct(s.Mark);
  readonly #point = this.memory.struct(s.Point);
  readonly #pose = this.memory.struct(s.Transform);
  readonly #ray = this.memory.struct(s.Ray);
  readonly #rayHit = this.memory.struct(s.RayHit);
  readonly #holes = new List(this.memory, s.Hole, k.MAX_HOLES);
  readonly #repair = this.memory.struct(s.Repair);
  readonly #striker = this.memory.struct(s.Striker);
  readonly #vectors = this.memory.structs(Vec3, 2);
  readonly #wheel = this.memory.struct(s.WheelState);
  readonly #wheelContact = this.memory.struct(s.WheelContact);
  readonly #wheelMotion = this.memory.struct(s.WheelMotion);
  #snapshot?: { address: number; capacity: number };

  constructor(
    readonly asset: Asset,
    options: VehicleOptions = {},
  ) {
    super(
      (m) => m.written(c.wreck_vehicle_create(asset.handle, settingsOf(m, options).address, m.out)),
      c.wreck_vehicle_destroy,
      asset,
    );
    const { memory } = this;
    const settings = settingsOf(memory, options);
    this.motion = memory.get(s.Motion, c.wreck_motion_defaults, asset.handle);
    this.events = new List(memory, s.VehicleEvent, settings.maxEvents);
    this.emitters = new List(memory, s.Emitter, settings.maxEmitters);
    this.pushes = new List(memory, s.Push, k.MAX_PUSHES);
    this.#contacts = new List(memory, s.Contact, settings.maxContacts);
    this.#parts = memory.structs(s.PartState, asset.info.partCount);
  }

  /** Queues a contact for the next update. Give its fields, or set them on the result. */
  addContact(fields?: Init<s.Contact>): s.Contact {
    void this.handle;
    const contacts = this.#contacts;
    if (contacts.length === contacts.capacity) this.#flushContacts();
    const contact = contacts.get(contacts.length++).clear();
    try {
      return fields ? contact.assign(fields) : contact;
    } catch (error) {
      contacts.length--;
      throw error;
    }
  }

  #flushContacts(): void {
    const { address, length } = this.#contacts;
    this.#contacts.length = 0;
    if (length > 0)
      check(c.wreck_vehicle_add_contacts(this.handle, address, length, s.Contact.SIZE));
  }

  /** Works out what a queued contact with a triangle mesh has struck: a wall, a post, a kerb. */
  fitStriker(contact: s.Contact, mesh: TriangleMesh): void {
    check(
      c.wreck_vehicle_fit_strikers(this.handle, mesh.handle, contact.address, 1, s.Contact.SIZE),
    );
  }

  addExplosion(fields: Init<s.Explosion>): void {
    const { handle } = this;
    const { address } = this.#explosion.clear().assign(fields);
    check(c.wreck_vehicle_add_explosion(handle, address, s.Explosion.SIZE));
  }

  addBullet(fields: Init<s.Bullet>): void {
    const { handle } = this;
    const { address } = this.#bullet.clear().assign(fields);
    check(c.wreck_vehicle_add_bullet(handle, address, s.Bullet.SIZE));
  }

  /** Applies what was queued, and lets time pass. If a contact is refused, the queue is dropped. */
  update(seconds: number): void {
    const { handle, memory, events, emitters, pushes } = this;
    const { out } = memory;
    this.#flushContacts();
    check(c.wreck_vehicle_set_motion(handle, this.motion.address));
    check(c.wreck_vehicle_update(handle, seconds));
    events.length = memory.written(
      c.wreck_vehicle_read_events(
        handle,
        events.address,
        events.capacity,
        s.VehicleEvent.SIZE,
        out,
        0,
      ),
    );
    emitters.length = memory.written(
      c.wreck_vehicle_read_emitters(
        handle,
        emitters.address,
        emitters.capacity,
        s.Emitter.SIZE,
        out,
        0,
      ),
    );
    pushes.length = memory.written(
      c.wreck_vehicle_read_pushes(handle, pushes.address, pushes.capacity, s.Push.SIZE, out),
    );
  }

  /** The state of every part, by index. */
  getParts(): readonly s.PartState[] {
    const parts = this.#parts;
    check(
      c.wreck_vehicle_read_parts(
        this.handle,
        parts[0].address,
        parts.length,
        s.PartState.SIZE,
        0,
        0,
      ),
    );
    return parts;
  }

  /** A detached part as a rigid body, as it left; or for part 0, the vehicle as it is now. */
  getBody(part = 0): s.BodyInfo {
    check(c.wreck_vehicle_get_body(this.handle, part, this.#body.address, s.BodyInfo.SIZE));
    return this.#body;
  }

  getHull(index: number): s.Hull {
    check(c.wreck_vehicle_get_hull(this.handle, index, this.#hull.address, s.Hull.SIZE));
    return this.#hull;
  }

  /** The points of each convex piece of a part's collider. Only the chassis has several. */
  copyHulls(part = 0): Float32Array[] {
    return times(this.asset.info.hullCount, (index) => index).flatMap((index) => {
      const hull = this.getHull(index);
      return hull.part === part ? [hull.points.array.slice(0, 3 * hull.pointCount)] : [];
    });
  }

  getHealth(): s.Health {
    check(c.wreck_vehicle_get_health(this.handle, this.#health.address, s.Health.SIZE));
    return this.#health;
  }

  getJoint(part: number): s.Joint {
    check(c.wreck_vehicle_get_joint(this.handle, part, this.#joint.address, s.Joint.SIZE));
    return this.#joint;
  }

  getPoint(index: number): s.Point {
    check(c.wreck_vehicle_get_point(this.handle, index, this.#point.address, s.Point.SIZE));
    return this.#point;
  }

  /** This vehicle as it strikes others. */
  getStriker(): s.Striker {
    check(c.wreck_vehicle_get_striker(this.handle, this.#striker.address, s.Striker.SIZE));
    return this.#striker;
  }

  getWheel(wheel: number): s.WheelState {
    check(c.wreck_vehicle_get_wheel(this.handle, wheel, this.#wheel.address, s.WheelState.SIZE));
    return this.#wheel;
  }

  /** The pose to draw a wheel with: steered, spun and sprung, and bent as it is. */
  poseWheel(wheel: number, motion: WheelPlacement): s.Transform {
    const { handle } = this;
    const to = this.#wheelMotion;
    to.steering = motion.steering;
    to.spin = motion.spin;
    to.suspension = motion.suspension;
    check(
      c.wreck_vehicle_pose_wheel(handle, wheel, to.address, s.WheelMotion.SIZE, this.#pose.address),
    );
    return this.#pose;
  }

  /** Where the metal that began at `rest` is now, with its part shut. */
  deformPoint(rest: Vector, part = 0): Vec3 {
    const { handle } = this;
    const from = this.#vectors[0],
      to = this.#vectors[1];
    from.copy(rest);
    check(c.wreck_vehicle_deform_point(handle, part, from.address, to.address));
    return to;
  }

  /** The first triangle that a ray meets, as the car is drawn now. */
  castRay(fields: Init<s.Ray>): s.RayHit | undefined {
    const { handle } = this;
    const { address } = this.#ray.clear().assign(fields);
    check(
      c.wreck_vehicle_cast_ray(handle, address, s.Ray.SIZE, this.#rayHit.address, s.RayHit.SIZE),
    );
    return this.#rayHit.part === k.NONE ? undefined : this.#rayHit;
  }

  /** A part's latest bullet holes, oldest first. */
  getHoles(part: number): List<s.Hole> {
    const { handle, memory } = this;
    const holes = this.#holes;
    holes.length = memory.written(
      c.wreck_vehicle_read_holes(
        handle,
        part,
        holes.address,
        holes.capacity,
        s.Hole.SIZE,
        memory.out,
      ),
    );
    return holes;
  }

  /** Opens a door or a lid to `angle`, and holds it. `speed` is radians a second, or 0 for at once. */
  holdPart(part: number, angle: number, speed = 0): void {
    check(c.wreck_vehicle_hold_part(this.handle, part, angle, speed));
  }

  /** Opens it, and lets it swing. */
  releasePart(part: number): void {
    check(c.wreck_vehicle_release_part(this.handle, part));
  }

  latchPart(part: number, speed = 0): void {
    check(c.wreck_vehicle_latch_part(this.handle, part, speed));
  }

  /** Sets a `COMPONENT_*` from 0 to 1, and leaves the dents. */
  setHealth(component: number, health: number): void {
    check(c.wreck_vehicle_set_health(this.handle, component, health));
  }

  /** Bursts a tyre with `BROKEN`, or fits a new one with `INTACT`. */
  setTyre(wheel: number, condition: number): void {
    check(c.wreck_vehicle_set_tyre(this.handle, wheel, condition));
  }

  setExaggeration(exaggeration: number): void {
    check(c.wreck_vehicle_set_exaggeration(this.handle, exaggeration));
  }

  setMass(kilograms: number): void {
    check(c.wreck_vehicle_set_mass(this.handle, kilograms));
  }

  setEngine(fields: Init<s.Engine>): void {
    const { handle } = this;
    check(
      c.wreck_vehicle_set_engine(
        handle,
        this.#engine.clear().assign(fields).address,
        s.Engine.SIZE,
      ),
    );
  }

  setWheelContact(wheel: number, fields: Init<s.WheelContact>): void {
    const { handle } = this;
    const { address } = this.#wheelContact.clear().assign(fields);
    check(c.wreck_vehicle_set_wheel_contact(handle, wheel, address, s.WheelContact.SIZE));
  }

  setFire(fire: number): void {
    check(c.wreck_vehicle_set_fire(this.handle, fire));
  }

  /** Forces a part on to `LOOSE` or `DETACHED`. */
  setAttachment(part: number, attachment: number): void {
    check(c.wreck_vehicle_set_attachment(this.handle, part, attachment));
  }

  /** Forces a part on to `CRACKED` or `BROKEN`. */
  setCondition(part: number, condition: number): void {
    check(c.wreck_vehicle_set_condition(this.handle, part, condition));
  }

  /** Adds scratches, dirt or soot, or washes them off. */
  paint(fields: Init<s.Mark>): void {
    const { handle } = this;
    check(c.wreck_vehicle_paint(handle, this.#mark.clear().assign(fields).address, s.Mark.SIZE));
  }

  /** Mends a region or a share. Without fields, the vehicle is as new. */
  repair(fields?: Init<s.Repair>): void {
    const { handle } = this;
    check(c.wreck_repair_defaults(this.#repair.address, s.Repair.SIZE));
    check(c.wreck_vehicle_repair(handle, fields ? this.#repair.assign(fields).address : 0));
  }

  repairPart(part: number): void {
    check(c.wreck_vehicle_repair_part(this.handle, part));
  }

  /** Of the damage. It is the same on every platform. */
  getHash(): bigint {
    const { handle } = this;
    check(c.wreck_vehicle_get_hash(handle, this.memory.out));
    return heap.data.getBigUint64(this.memory.out, true);
  }

  /** A snapshot, which any build of wreck can restore. */
  save(): Uint8Array {
    const { handle, memory } = this;
    this.#flushContacts();
    if (!this.#snapshot) {
      const capacity = memory.written(c.wreck_vehicle_get_save_bound(handle, memory.out));
      this.#snapshot = { address: memory.bytes(capacity), capacity };
    }
    const { address, capacity } = this.#snapshot;
    const count = memory.written(c.wreck_vehicle_save(handle, address, capacity, memory.out));
    return heap.u8.slice(address, address + count);
  }

  /** All or nothing. No event announces it. */
  restore(snapshot: Bytes): void {
    const count = snapshot.byteLength;
    temporarily((m) => check(c.wreck_vehicle_restore(this.handle, m.copy(snapshot), count)));
    this.#forgetUpdate();
  }

  /** Takes the state of another vehicle of the same asset in microseconds, for rollback. */
  copy(source: Vehicle): void {
    source.#flushContacts();
    check(c.wreck_vehicle_copy(this.handle, source.handle));
    this.#forgetUpdate();
  }

  #forgetUpdate(): void {
    this.#contacts.length = this.events.length = this.emitters.length = this.pushes.length = 0;
  }
}

/** What your physics does to a wheel. */
export interface WheelPlacement {
  /** Radians, positive to the right. */
  steering: number;
  /** Radians, forwards. */
  spin: number;
  /** How far the hub is above its place in the model. */
  suspension: number;
}
