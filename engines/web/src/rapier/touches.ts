// Reads Rapier's contact manifolds, with the velocities from before the solver.
import type { Collider, RigidBody, TempContactManifold, World } from "@dimforge/rapier3d-compat";
import type { Striker } from "../generated/structs.js";
import type { Vector } from "../views.js";
import type { RapierModule } from "./bodies.js";
import { add, cross, dot, identity, pointToWorld, scale, set, vector } from "./math.js";

/** What a body is made of. */
export interface Traits {
  /** `SURFACE_*`, for sparks, dirt and grip. */
  surface?: number;
  /** How much it gives for each unit that a car does: 0 for rigid, and over 1 for what breaks. */
  softness?: number;
}

const arm = vector();

/** What is known of a rigid body, or of a collider that has none. */
export class Party implements Traits {
  surface = 0;
  softness = 0;
  /** In the body's frame, in place of its colliders' shapes. */
  striker?: () => Striker;
  /** As the last step began, if the body was awake then. */
  readonly center = vector();
  readonly velocity = vector();
  readonly spin = vector();
  awakeAt = -1;

  constructor(
    readonly id: number,
    readonly body: RigidBody | undefined,
  ) {}

  velocityBefore(out: Vector, point: Vector, step: number): Vector {
    if (this.awakeAt !== step) return set(out, 0, 0, 0);
    return add(out, this.velocity, cross(arm, this.spin, add(arm, point, this.center, -1)));
  }
}

/** One contact point, in the world. */
export class Touch {
  declare collider: Collider;
  declare other: Party;
  readonly colliderPose = identity();
  /** On the other body's surface. */
  readonly point = vector();
  /** Into the body that was asked about. */
  readonly normal = vector();
  /** Of the other body relative to this one, before the solver. */
  readonly velocity = vector();
  impulse = 0;
  /** False if Rapier has kept the impulse to itself. */
  hasImpulse = true;
  closingSpeedAfter = 0;
}

export class Touches {
  step = 0;
  readonly #parties = new WeakMap<RigidBody | Collider, Party>();
  readonly #touch = new Touch();
  readonly #scratch = vector();
  #lastId = 0;
  #own!: Party;
  #ownCollider!: Collider;
  #visit!: (touch: Touch) => void;

  constructor(
    private readonly rapier: RapierModule,
    private readonly world: World,
  ) {}

  #isMesh(collider: Collider): boolean {
    const { TriMesh, HeightField, Compound, Voxels } = this.rapier.ShapeType;
    const type = collider.shapeType();
    return type === TriMesh || type === HeightField || type === Compound || type === Voxels;
  }

  partyOf(thing: RigidBody | Collider): Party {
    const key = "parent" in thing ? (thing.parent() ?? thing) : thing;
    let party = this.#parties.get(key);
    if (!party) {
      party = new Party(++this.#lastId, "parent" in key ? undefined : key);
      this.#parties.set(key, party);
    }
    return party;
  }

  /** Call it just before the world steps. */
  rememberVelocities(): void {
    this.step++;
    this.world.forEachRigidBody(this.#remember);
  }

  readonly #remember = (body: RigidBody) => {
    if (body.isFixed() || body.isSleeping()) return;
    const party = this.partyOf(body);
    party.awakeAt = this.step;
    body.worldCom(party.center);
    body.linvel(party.velocity);
    body.angvel(party.spin);
  };

  /** Visits each point at which the body pushes or overlaps another. The touch is reused. */
  forEach(body: RigidBody, visit: (touch: Touch) => void): void {
    if (body.isSleeping()) return; // its impulses are old
    this.#own = this.partyOf(body);
    this.#visit = visit;
    for (let i = body.numColliders() - 1; i >= 0; i--) {
      this.#ownCollider = body.collider(i);
      this.world.contactPairsWith(this.#ownCollider, this.#readPair);
    }
  }

  readonly #readPair = (collider: Collider) => {
    this.#touch.collider = collider;
    this.world.contactPair(this.#ownCollider, collider, this.#readManifold);
  };

  readonly #readManifold = (manifold: TempContactManifold, flipped: boolean) => {
    const touch = this.#touch,
      own = this.#own,
      scratch = this.#scratch;
    const { collider, colliderPose, point, normal, velocity } = touch;
    const count = manifold.numContacts();
    if (count === 0) return;
    const other = (touch.other = this.partyOf(collider));
    collider.translation(colliderPose.position);
    collider.rotation(colliderPose.rotation);
    scale(normal, manifold.normal(normal), flipped ? 1 : -1);
    // Against a mesh, Rapier solves merged copies of the manifolds, and these get no impulses.
    touch.hasImpulse = manifold.numSolverContacts() > 0 || !this.#isMesh(collider);
    for (let i = 0; i < count; i++) {
      touch.impulse = manifold.contactImpulse(i);
      const gap = manifold.contactDist(i);
      // A pole that is slicing between two hulls overlaps them, and hardly pushes.
      if (touch.hasImpulse && touch.impulse <= 0 && gap >= 0) continue;
      if (flipped) manifold.localContactPoint1(i, point);
      else manifold.localContactPoint2(i, point);
      pointToWorld(point, colliderPose, point);
      other.velocityBefore(velocity, point, this.step);
      add(velocity, velocity, own.velocityBefore(scratch, point, this.step), -1);
      if (!touch.hasImpulse && gap > dot(velocity, normal) * this.world.timestep) continue;
      const theirs = other.body ? dot(other.body.velocityAtPoint(point, scratch), normal) : 0;
      touch.closingSpeedAfter =
        theirs - (own.body ? dot(own.body.velocityAtPoint(point, scratch), normal) : 0);
      this.#visit(touch);
    }
  };
}
