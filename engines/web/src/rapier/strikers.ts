// A round nose touches a wall at one point, just as it touches a pole. Only the shape tells them apart.
import type { Collider } from "@dimforge/rapier3d-compat";
import * as k from "../generated/constants.js";
import type { Contact } from "../generated/structs.js";
import { TriangleMesh } from "../triangles.js";
import type { Vehicle } from "../vehicle.js";
import type { Pose } from "../views.js";
import type { RapierModule } from "./bodies.js";
import { identity, poseToLocal, poseToWorld, toWorld, UP, vector } from "./math.js";
import type { Touch } from "./touches.js";

const relative = identity();
const halfExtents = vector();

export class Strikers {
  readonly #meshes = new Map<Collider, TriangleMesh>();

  constructor(private readonly rapier: RapierModule) {}

  /** Sets the contact's striker from what the vehicle, which is at `pose`, has touched. */
  describe(
    contact: Contact,
    { collider, colliderPose, other }: Touch,
    vehicle: Vehicle,
    pose: Pose,
  ): void {
    const { striker } = contact;
    const { ShapeType } = this.rapier;
    poseToLocal(relative, pose, colliderPose);
    if (other.striker) {
      const theirs = other.striker();
      striker.shape = theirs.shape;
      striker.halfExtents.copy(theirs.halfExtents);
      poseToWorld(striker.pose, relative, theirs.pose);
      return;
    }
    switch (collider.shapeType()) {
      case ShapeType.HalfSpace:
      case ShapeType.HeightField:
        striker.shape = k.STRIKER_PLANE;
        break;
      case ShapeType.Ball:
        striker.shape = k.STRIKER_SPHERE;
        striker.radius = collider.radius();
        break;
      case ShapeType.Capsule:
      case ShapeType.Cylinder:
      case ShapeType.RoundCylinder:
        striker.shape = k.STRIKER_CYLINDER;
        striker.radius = collider.radius();
        toWorld(striker.axis, relative, UP);
        break;
      case ShapeType.Cuboid:
      case ShapeType.RoundCuboid:
        collider.halfExtents(halfExtents);
        striker.shape = k.STRIKER_BOX;
        striker.halfExtents.copy(halfExtents);
        poseToLocal(striker.pose, pose, colliderPose);
        break;
      case ShapeType.TriMesh: {
        const mesh = this.#meshOf(collider);
        poseToLocal(mesh.pose, pose, colliderPose);
        vehicle.fitStriker(contact, mesh);
      }
    }
  }

  #meshOf(collider: Collider): TriangleMesh {
    let mesh = this.#meshes.get(collider);
    if (!mesh) {
      for (const [old, copy] of this.#meshes) {
        if (!old.isValid() && this.#meshes.delete(old)) copy.dispose();
      }
      this.#meshes.set(
        collider,
        (mesh = new TriangleMesh(collider.vertices(), collider.indices())),
      );
    }
    return mesh;
  }

  dispose(): void {
    for (const mesh of this.#meshes.values()) mesh.dispose();
    this.#meshes.clear();
  }
}
