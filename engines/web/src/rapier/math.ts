// Vectors and poses as Rapier has them. Every result goes to `out`, which may be an operand.
import type { Pose, Rotation, Vector } from "../views.js";

export const vector = (x = 0, y = 0, z = 0): Vector => ({ x, y, z });
export const identity = (): Pose => ({ position: vector(), rotation: { x: 0, y: 0, z: 0, w: 1 } });
export const ZERO: Readonly<Vector> = vector();
export const UP: Readonly<Vector> = vector(0, 1, 0);

export function set(out: Vector, x: number, y: number, z: number): Vector {
  out.x = x;
  out.y = y;
  out.z = z;
  return out;
}

export const scale = (out: Vector, v: Vector, s: number) => set(out, v.x * s, v.y * s, v.z * s);
/** a + s b */
export const add = (out: Vector, a: Vector, b: Vector, s = 1) =>
  set(out, a.x + b.x * s, a.y + b.y * s, a.z + b.z * s);
export const dot = (a: Vector, b: Vector) => a.x * b.x + a.y * b.y + a.z * b.z;
export const length = (v: Vector) => Math.sqrt(dot(v, v));
export const cross = (out: Vector, a: Vector, b: Vector) =>
  set(out, a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);

/** v + w t + q x t, where t = 2 q x v. Negating w turns the other way. */
function turn(out: Vector, q: Vector, w: number, v: Vector): Vector {
  const { x, y, z } = q;
  const tx = 2 * (y * v.z - z * v.y);
  const ty = 2 * (z * v.x - x * v.z);
  const tz = 2 * (x * v.y - y * v.x);
  return set(
    out,
    v.x + w * tx + y * tz - z * ty,
    v.y + w * ty + z * tx - x * tz,
    v.z + w * tz + x * ty - y * tx,
  );
}

export const toWorld = (out: Vector, pose: Pose, v: Vector) =>
  turn(out, pose.rotation, pose.rotation.w, v);
export const toLocal = (out: Vector, pose: Pose, v: Vector) =>
  turn(out, pose.rotation, -pose.rotation.w, v);
export const pointToWorld = (out: Vector, pose: Pose, point: Vector) =>
  add(out, toWorld(out, pose, point), pose.position);
export const pointToLocal = (out: Vector, pose: Pose, point: Vector) =>
  toLocal(out, pose, add(out, point, pose.position, -1));

function multiply(out: Rotation, a: Vector, aw: number, b: Rotation): void {
  const w = aw * b.w - dot(a, b);
  set(
    out,
    aw * b.x + b.w * a.x + a.y * b.z - a.z * b.y,
    aw * b.y + b.w * a.y + a.z * b.x - a.x * b.z,
    aw * b.z + b.w * a.z + a.x * b.y - a.y * b.x,
  );
  out.w = w;
}

/** `out` may be `inner`, here and in `poseToLocal`, but not `outer`. */
export function poseToWorld(out: Pose, outer: Pose, inner: Pose): Pose {
  pointToWorld(out.position, outer, inner.position);
  multiply(out.rotation, outer.rotation, outer.rotation.w, inner.rotation);
  return out;
}

export function poseToLocal(out: Pose, outer: Pose, inner: Pose): Pose {
  pointToLocal(out.position, outer, inner.position);
  multiply(out.rotation, outer.rotation, -outer.rotation.w, inner.rotation);
  return out;
}

/** The principal moments of a 3 x 3 inertia tensor and their frame, by Jacobi's rotations. */
export function diagonalise(tensor: ArrayLike<number>): { moments: Vector; frame: Rotation } {
  const pose = identity();
  const units = [vector(1, 0, 0), vector(0, 1, 0), vector(0, 0, 1)];
  const rows = [0, 3, 6].map((i) => vector(tensor[i], tensor[i + 1], tensor[i + 2]));
  const entry = (i: number, j: number) => {
    const a = toWorld(vector(), pose, units[i]);
    const b = toWorld(vector(), pose, units[j]);
    return a.x * dot(rows[0], b) + a.y * dot(rows[1], b) + a.z * dot(rows[2], b);
  };
  for (let step = 0; step < 12; step++) {
    const [axis, i, j] = [step % 3, (step + 1) % 3, (step + 2) % 3];
    const half = Math.atan((2 * entry(i, j)) / (entry(i, i) - entry(j, j))) / 4 || 0;
    const about = { ...scale(vector(), units[axis], Math.sin(half)), w: Math.cos(half) };
    multiply(pose.rotation, pose.rotation, pose.rotation.w, about);
  }
  return { moments: vector(entry(0, 0), entry(1, 1), entry(2, 2)), frame: pose.rotation };
}
