import {
  BufferAttribute,
  BufferGeometry,
  DynamicDrawUsage,
  Group,
  Matrix4,
  Mesh,
  Quaternion,
  Sphere,
  Vector3,
  type MeshStandardMaterial,
  type Vector4,
} from "three";
import * as k from "../generated/constants.js";
import type { Draw, PartState } from "../generated/structs.js";
import type { CarPlacement } from "../placement.js";
import { Vehicle, type VehicleOptions } from "../vehicle.js";
import { Vertices } from "../vertices.js";
import type { Numbers, Pose } from "../views.js";
import { bakeDraw } from "./bake.js";
import { addDamage } from "./damage-material.js";
import type { CarModel } from "./model.js";

const ONE = new Vector3(1, 1, 1);
const position = new Vector3();
const rotation = new Quaternion();
const matrix = new Matrix4();
const fromWorld = new Matrix4();

function compose(out: Matrix4, pose: Pose): Matrix4 {
  const q = pose.rotation;
  return out.compose(position.copy(pose.position), rotation.set(q.x, q.y, q.z, q.w), ONE);
}

/** An attribute whose array is wreck's own memory, wherever that has moved to. */
function liveAttribute(floats: Numbers<"f32">): BufferAttribute {
  const attribute = new BufferAttribute(floats.array, 3).setUsage(DynamicDrawUsage);
  return Object.defineProperty(attribute, "array", { get: () => floats.array });
}

interface Skin {
  material: MeshStandardMaterial;
  crack: Vector4;
  glow: number;
}

export type PartMesh = Mesh<BufferGeometry, MeshStandardMaterial>;

/** A car that dents. It has one child for each part, with a mesh for each of the part's materials. */
export class DestructibleCar extends Group {
  readonly vehicle: Vehicle;
  /** By the asset's part index. */
  readonly parts: Group[];
  readonly #vertices: Vertices;
  readonly #live: BufferAttribute[];
  readonly #skins = new Map<string, Skin>();
  readonly #draws: { draw: Draw; mesh: PartMesh; skin: Skin }[];
  /** For each part, what the wheel that it turns with adds to its pose. */
  readonly #turns: (Matrix4 | undefined)[] = [];
  readonly #range = { start: 0, count: 0 };

  constructor(
    readonly model: CarModel,
    options: VehicleOptions = {},
  ) {
    super();
    const { asset } = model;
    this.vehicle = new Vehicle(asset, options);
    this.#vertices = new Vertices(this.vehicle, { skipHidden: true });
    const { positions, normals, paint } = this.#vertices;
    this.#live = [positions, normals, paint].map(liveAttribute);
    this.parts = asset.parts.map(({ name, wheel, parent }, index) => {
      this.#turns[index] = wheel === k.NONE ? this.#turns[parent] : new Matrix4();
      return Object.assign(new Group(), { name, matrixAutoUpdate: false });
    });
    this.add(...this.parts);
    this.#draws = asset.lods[0].draws.map((draw) => {
      const skin = this.#skinFor(draw);
      const mesh = new Mesh(this.#geometryFor(draw), skin.material);
      mesh.castShadow = !skin.material.transparent;
      mesh.receiveShadow = true;
      mesh.matrixAutoUpdate = false;
      this.parts[draw.part].add(mesh);
      return { draw, mesh, skin };
    });
    this.update();
  }

  #geometryFor({ part, firstIndex, indexCount }: Draw): BufferGeometry {
    const { asset, index, attributes } = this.model;
    const [position, normal, paint] = this.#live;
    const geometry = new BufferGeometry().setIndex(index);
    geometry.attributes = { ...attributes, position, normal, paint };
    geometry.setDrawRange(firstIndex, indexCount);
    // Large enough for any dent, and centred on the part so that glass sorts well.
    const { center, boundsMin, boundsMax } = asset.parts[part];
    const radius = new Vector3().copy(boundsMin).distanceTo(boundsMax) + asset.length / 2;
    geometry.boundingSphere = new Sphere(new Vector3().copy(center), radius);
    return geometry;
  }

  /** Each pane and lamp has materials of its own, since it cracks or goes out by itself. */
  #skinFor(draw: Draw): Skin {
    const { asset, materials } = this.model;
    const { kind } = asset.parts[draw.part];
    const vertexColors = (draw.flags & k.DRAW_HAS_COLORS) !== 0;
    const key = [
      draw.material,
      vertexColors,
      kind === k.PART_GLASS || kind === k.PART_LIGHT ? draw.part : "",
    ].join();
    let skin = this.#skins.get(key);
    if (!skin) {
      const material = Object.assign(materials[draw.material].clone(), {
        vertexColors,
        flatShading: false,
      });
      const chips = asset.materials[draw.material].surface === k.SURFACE_PAINT;
      skin = {
        material,
        crack: addDamage(material, asset.length, chips),
        glow: material.emissiveIntensity,
      };
      this.#skins.set(key, skin);
    }
    return skin;
  }

  /**
   * Brings the meshes up to date with the vehicle; call it before drawing. With a `placement` it
   * also moves the car, its wheels and its lost parts. Without one, lost parts vanish.
   */
  update(placement?: CarPlacement): void {
    const pose = placement?.poseOf(0);
    if (pose) {
      const q = pose.rotation;
      this.position.copy(pose.position);
      this.quaternion.set(q.x, q.y, q.z, q.w);
    }
    fromWorld.compose(this.position, this.quaternion, ONE).invert();
    if (this.#vertices.update() > 0) this.#upload();
    const states = this.vehicle.getParts();
    for (let i = 0; i < states.length; i++) this.#placePart(i, states[i], placement);
    for (let i = 0; i < this.#draws.length; i++) {
      const { draw, mesh, skin } = this.#draws[i];
      const { condition, crackCenter } = states[draw.part];
      const { kind } = this.model.asset.parts[draw.part];
      mesh.visible = (draw.conditions & (1 << condition)) !== 0;
      if (kind === k.PART_LIGHT)
        skin.material.emissiveIntensity = condition === k.BROKEN ? 0 : skin.glow;
      if (kind !== k.PART_LIGHT && kind !== k.PART_GLASS) continue;
      if (condition === k.INTACT) skin.crack.w = 0;
      else
        skin.crack.set(crackCenter.x, crackCenter.y, crackCenter.z, states[draw.part].crackRadius);
    }
  }

  /** One span covers all that changed, and grows until three.js has uploaded it. */
  #upload(): void {
    const { ranges } = this.#vertices;
    const range = this.#range;
    const last = ranges.get(ranges.length - 1);
    let start = 3 * ranges.get(0).first;
    let end = 3 * (last.first + last.count);
    for (let i = 0; i < this.#live.length; i++) {
      if (this.#live[i].updateRanges.length === 0) continue;
      start = Math.min(start, range.start);
      end = Math.max(end, range.start + range.count);
    }
    range.start = start;
    range.count = end - start;
    for (let i = 0; i < this.#live.length; i++) {
      this.#live[i].updateRanges[0] = range;
      this.#live[i].needsUpdate = true;
    }
  }

  #placePart(index: number, state: PartState, placement?: CarPlacement): void {
    const part = this.parts[index];
    const turn = this.#turns[index];
    part.visible = (state.flags & k.PART_IS_HIDDEN) === 0;
    part.matrixWorldNeedsUpdate = true;
    compose(part.matrix, state.pose);
    if (state.carrier !== 0) {
      const carrier = placement?.poseOf(state.carrier);
      if (carrier) part.matrix.premultiply(compose(matrix, carrier)).premultiply(fromWorld);
      else part.visible = false;
    } else if (turn) {
      const { wheel } = this.model.asset.parts[index];
      const motion = wheel === k.NONE ? undefined : placement?.wheels?.[wheel];
      if (motion)
        compose(turn, this.vehicle.poseWheel(wheel, motion)).multiply(
          matrix.copy(part.matrix).invert(),
        );
      else if (wheel !== k.NONE) turn.identity();
      part.matrix.premultiply(turn);
    }
  }

  /**
   * The car as it is now, as ordinary meshes for an exporter. Scratches, dirt and soot become
   * vertex colours, and the `_damage` attribute has the scratch weight.
   */
  bake(): Group {
    const baked = new Group();
    const parts = this.parts.map(({ name, matrix }) => {
      const part = Object.assign(new Group(), { name });
      part.applyMatrix4(matrix);
      return part;
    });
    const materials = this.model.materials.map((material) =>
      Object.assign(material.clone(), { vertexColors: true }),
    );
    for (const { draw, mesh } of this.#draws) {
      if (!mesh.visible || !this.parts[draw.part].visible) continue;
      const chips = this.model.asset.materials[draw.material].surface === k.SURFACE_PAINT;
      parts[draw.part].add(
        new Mesh(bakeDraw(draw, mesh.geometry, chips), materials[draw.material]),
      );
    }
    return baked.add(...parts.filter((part) => part.children.length > 0));
  }

  /** Frees the vehicle, and the buffers and materials on the graphics card. */
  override dispose(): void {
    this.removeFromParent();
    for (const { mesh } of this.#draws) mesh.geometry.dispose();
    for (const { material } of this.#skins.values()) material.dispose();
    this.vehicle.dispose();
  }
}
