// Windows onto C structs in the module's memory. Reading or writing one copies nothing, and they
// stay valid when the memory grows.
import { heap } from "./heap.js";

export interface Vector {
  x: number;
  y: number;
  z: number;
}

export interface Rotation extends Vector {
  w: number;
}

/** Rotates, then adds the position. */
export interface Pose {
  position: Vector;
  rotation: Rotation;
}

export interface ViewClass<T> {
  readonly SIZE: number;
  new (address: number): T;
}

export const viewsAt = <T>(View: ViewClass<T>, address: number, count: number): T[] =>
  Array.from({ length: count }, (_, i) => new View(address + i * View.SIZE));

/** `wreck_vec3`. three.js and Rapier take it wherever they only read a vector. */
export class Vec3 implements Vector {
  static readonly SIZE: number = 12;
  constructor(readonly address: number) {}
  get x(): number {
    return heap.f32[this.address >> 2];
  }
  set x(value: number) {
    heap.f32[this.address >> 2] = value;
  }
  get y(): number {
    return heap.f32[(this.address >> 2) + 1];
  }
  set y(value: number) {
    heap.f32[(this.address >> 2) + 1] = value;
  }
  get z(): number {
    return heap.f32[(this.address >> 2) + 2];
  }
  set z(value: number) {
    heap.f32[(this.address >> 2) + 2] = value;
  }

  set(x: number, y: number, z: number): void {
    const at = this.address >> 2;
    heap.f32[at] = x;
    heap.f32[at + 1] = y;
    heap.f32[at + 2] = z;
  }

  copy(from: Vector): void {
    this.set(from.x, from.y, from.z);
  }
}

/** `wreck_quat` */
export class Quat extends Vec3 implements Rotation {
  static override readonly SIZE = 16;
  get w(): number {
    return heap.f32[(this.address >> 2) + 3];
  }
  set w(value: number) {
    heap.f32[(this.address >> 2) + 3] = value;
  }

  override copy(from: Rotation): void {
    super.copy(from);
    this.w = from.w;
  }
}

/** A C array of numbers. An array of vectors has three numbers for each. */
export class Numbers<Kind extends "f32" | "u32" | "i32" | "u8"> {
  #view?: (typeof heap)[Kind];
  constructor(
    private readonly kind: Kind,
    readonly address: number,
    readonly length: number,
  ) {}

  /** The memory itself. Ask again after creating anything in wreck, which may move it. */
  get array(): (typeof heap)[Kind] {
    if (this.#view?.length !== this.length) {
      const first = this.address / heap[this.kind].BYTES_PER_ELEMENT;
      this.#view = heap[this.kind].subarray(first, first + this.length) as (typeof heap)[Kind];
    }
    return this.#view;
  }

  copy(from: ArrayLike<number>): void {
    this.array.set(from);
  }
}

type Field<T> = T extends Quat
  ? Rotation
  : T extends Vec3
    ? Vector
    : T extends Struct
      ? Init<T>
      : T extends { array: unknown }
        ? ArrayLike<number>
        : T;

/** Some of a struct's fields, as a plain object. */
export type Init<T> = { [K in Exclude<keyof T, keyof Struct | "size">]?: Field<T[K]> };

export abstract class Struct {
  constructor(readonly address: number) {}

  /** Sets the given fields, and leaves the others. */
  assign(fields: Init<this>): this {
    const own = this as Record<string, unknown>;
    for (const key in fields) {
      const value = (fields as Record<string, unknown>)[key];
      if (!(key in own)) throw new TypeError(`${this.constructor.name} has no field "${key}"`);
      if (value === undefined) continue;
      const field = own[key];
      if (field instanceof Struct) field.assign(value as object);
      else if (field instanceof Vec3) field.copy(value as Vector);
      else if (field instanceof Numbers) field.copy(value as number[]);
      else own[key] = value;
    }
    return this;
  }

  /** Sets every field to zero. */
  clear(): this {
    heap.u8.fill(0, this.address, this.address + (this.constructor as ViewClass<this>).SIZE);
    return this;
  }
}
