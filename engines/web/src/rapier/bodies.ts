// Rigid bodies and colliders from wreck's masses and hulls.
import type * as Rapier from "@dimforge/rapier3d-compat";
import type { BodyInfo, Piece } from "../generated/structs.js";
import type { Pose } from "../views.js";
import { add, diagonalise, identity, vector } from "./math.js";

/** The Rapier module: `import RAPIER from "@dimforge/rapier3d-compat"`. */
export type RapierModule = Pick<
  typeof Rapier,
  "ColliderDesc" | "Ray" | "RigidBodyDesc" | "ShapeType"
>;

// A part that comes off starts inside its car, and a prop's pieces start touching each other.
export const SCENERY_GROUPS = 0x007f;
export const DEBRIS_GROUP = 0x0080;
export const carGroup = (index: number) => 0x0100 << (index % 8);
export const groups = (member: number, meets: number) => ((member << 16) | (meets & 0xffff)) >>> 0;

/** Of the inertia's trace, added about each axis. A thin panel would otherwise spin without end. */
const STEADYING = 0.06;

export function setMass(body: Rapier.RigidBody, from: BodyInfo | Piece, steadied = false): void {
  const { moments, frame } = diagonalise(from.inertia.array);
  const trace = moments.x + moments.y + moments.z;
  if (steadied)
    add(moments, moments, vector(1, 1, 1), Math.max(STEADYING * trace, from.mass * 1e-6));
  body.setAdditionalMassProperties(from.mass, from.centerOfMass, moments, frame, true);
  body.recomputeMassPropertiesFromColliders();
}

/** A body with its pose as of the last step. */
export class Solid {
  readonly body: Rapier.RigidBody;
  readonly pose = identity();

  constructor(
    private readonly rapier: RapierModule,
    private readonly world: Rapier.World,
    { position, rotation }: Partial<Pose>,
    private readonly collisionGroups: number,
  ) {
    const description = rapier.RigidBodyDesc.dynamic();
    if (position) description.setTranslation(position.x, position.y, position.z);
    if (rotation) description.setRotation(rotation);
    this.body = world.createRigidBody(description);
    this.readPose();
  }

  readPose(): Pose {
    this.body.translation(this.pose.position);
    this.body.rotation(this.pose.rotation);
    return this.pose;
  }

  addHull(points: Float32Array): Rapier.Collider {
    const { ColliderDesc } = this.rapier;
    try {
      return this.#attach(ColliderDesc.convexHull(points) as Rapier.ColliderDesc);
    } catch {
      // Points in one plane have no hull, and Rapier says so only as it makes the collider.
      const thickened = [...points];
      for (let axis = 0; axis < 3; axis++) {
        thickened.push(...points.map((value, i) => (i % 3 === axis ? value + 0.005 : value)));
      }
      return this.#attach(
        ColliderDesc.convexHull(Float32Array.from(thickened)) as Rapier.ColliderDesc,
      );
    }
  }

  #attach(description: Rapier.ColliderDesc): Rapier.Collider {
    description.setDensity(0).setFriction(0.5).setCollisionGroups(this.collisionGroups);
    return this.world.createCollider(description, this.body);
  }

  remove(): void {
    if (this.body.isValid()) this.world.removeRigidBody(this.body);
  }
}
