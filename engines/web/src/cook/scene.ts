// What the cooker takes and gives, as plain data that can pass to a worker.
import type { CookPropSettings } from "../generated/structs.js";
import type { Init } from "../views.js";

export interface SceneNode {
  /** Names such as "door_left", "body_LOD1" and "hood_crash" mean what they do in a file. */
  name?: string;
  /** A lower index. */
  parent?: number;
  /** To its parent: 4 x 4, in column order. */
  matrix?: ArrayLike<number>;
  /** As a glTF node's. */
  extras?: object;
}

/** Triangles of one material, counterclockwise, in their node's space. */
export interface SceneMesh {
  node?: number;
  material?: number;
  positions: Float32Array;
  /** Without them the vertices are taken in order. */
  indices?: Uint32Array | Uint16Array;
  normals?: Float32Array;
  uv0?: Float32Array;
  uv1?: Float32Array;
  /** Linear RGBA. */
  colors?: Float32Array;
}

/** How a material looks, in glTF's terms. Paint, glass, lamps and tyres are told apart by it. */
export interface SceneMaterial {
  name?: string;
  /** `SURFACE_*`; by default it is guessed. */
  surface?: number;
  /** `COOK_MATERIAL_*` */
  flags?: number;
  /** Linear RGBA. */
  color?: number[];
  emissive?: number[];
  metallic?: number;
  roughness?: number;
  clearcoat?: number;
  transmission?: number;
  /** The base colour as sRGB RGBA8, with the row at V = 0 first. It is only guessed from. */
  texture?: { pixels: Uint8Array | Uint8ClampedArray; width: number; height: number };
}

/** Right-handed, and probably in metres with +Y up. The car may face any way. */
export interface Scene {
  nodes?: SceneNode[];
  meshes: SceneMesh[];
  materials?: SceneMaterial[];
  extras?: object;
}

export const AXES = ["+x", "-x", "+y", "-y", "+z", "-z"] as const;
export const CLASSES = [
  "car",
  "van",
  "truck",
  "bus",
  "open-wheel",
  "motorbike",
  "trailer",
] as const;
export type Axis = (typeof AXES)[number];
export type VehicleClass = (typeof CLASSES)[number];

/** What is left out is guessed. */
export interface CarSettings {
  forward?: Axis;
  up?: Axis;
  /** Metres, nose to tail. */
  length?: number;
  vehicleClass?: VehicleClass;
  /** `COOK_ADD_WHEELS`, `COOK_NO_CUT`, `COOK_KEEP_ORIGIN` and the rest. */
  flags?: number;
  /** A config, as JSON text or as an object. */
  config?: string | object;
}

export type PropSettings = Init<CookPropSettings>;

export interface Cooked {
  /** The .wreck or .wreckprop file. */
  bytes: Uint8Array<ArrayBuffer>;
  /** What was guessed or left out. */
  warnings: string[];
  /** For a car: every guess, as a JSON config that cooks to the same car. */
  config: string;
}

export type Job =
  | { kind: "car"; scene: Scene; settings: CarSettings }
  | { kind: "prop"; scene: Scene; settings: PropSettings };

export type Stage = "loading" | "cooking";
export type Reply = { stage: Stage } | { cooked: Cooked } | { code?: number; message: string };
