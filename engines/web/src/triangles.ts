import { Triangles, type Transform } from "./generated/structs.js";
import { allocate, c } from "./heap.js";
import { Resource } from "./memory.js";

/** A collider of yours that is a triangle mesh, for `Vehicle.fitStriker`. */
export class TriangleMesh extends Resource {
  /** From the mesh's frame to the vehicle's. Set it before each use. */
  readonly pose: Transform;

  constructor(points: Float32Array, indices?: Uint32Array) {
    super(() => allocate(Triangles.SIZE), c.free);
    const mesh = new Triangles(this.handle).assign({
      pointCount: points.length / 3,
      triangleCount: indices ? indices.length / 3 : points.length / 9,
      points: this.memory.copy(points),
      indices: indices ? this.memory.copy(indices) : 0,
    });
    mesh.size = Triangles.SIZE;
    mesh.pose.rotation.w = 1;
    this.pose = mesh.pose;
  }
}
