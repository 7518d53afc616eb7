// Copies a job into the cooker's memory, and its outcome back.
import { FLOAT_FORMATS } from "../attributes.js";
import * as k from "../generated/constants.js";
import * as s from "../generated/structs.js";
import { c, heap, textAt, WreckError } from "../heap.js";
import { times, type Memory } from "../memory.js";
import type { Init, Struct, ViewClass } from "../views.js";
import {
  AXES,
  CLASSES,
  type CarSettings,
  type Cooked,
  type PropSettings,
  type Scene,
  type SceneMaterial,
  type SceneMesh,
} from "./scene.js";

function refuse(message: string): never {
  throw new WreckError(k.ERROR_OUT_OF_RANGE, message);
}

function indexIn(names: readonly string[], name: string | undefined, what: string) {
  if (name === undefined) return undefined;
  return names.includes(name)
    ? names.indexOf(name)
    : refuse(`${what} must be one of ${names.join(", ")}`);
}

const jsonOf = (value?: string | object) =>
  typeof value === "object" ? JSON.stringify(value) : value;

function arrayOf<T extends Struct>(memory: Memory, View: ViewClass<T>, items: Init<T>[]): number {
  const views = memory.structs(View, items.length);
  views.forEach((view, i) => view.assign(items[i]));
  return views[0]?.address ?? 0;
}

function meshOf(memory: Memory, mesh: SceneMesh): Init<s.CookMesh> {
  const stream = (floats: Float32Array | undefined, components: 2 | 3 | 4) => {
    if (!floats) return {};
    if (!(floats instanceof Float32Array)) refuse("a mesh's attributes must be Float32Arrays");
    return {
      data: memory.copy(floats),
      capacity: floats.byteLength,
      format: FLOAT_FORMATS[components],
    };
  };
  const vertexCount = Math.floor(mesh.positions.length / 3);
  const indices = mesh.indices ?? Uint32Array.from({ length: vertexCount }, (_, i) => i);
  return {
    part: mesh.node,
    material: mesh.material,
    vertexCount,
    indexCount: indices.length,
    indexSize: indices.BYTES_PER_ELEMENT,
    indices: memory.copy(indices),
    positions: stream(mesh.positions, 3),
    normals: stream(mesh.normals, 3),
    uv0: stream(mesh.uv0, 2),
    uv1: stream(mesh.uv1, 2),
    colors: stream(mesh.colors, 4),
  };
}

function looksOf(memory: Memory, materials: SceneMaterial[]): Init<s.CookLook>[] {
  const copied = new Map<object, number>();
  return materials.map(({ name, texture, color = [1, 1, 1, 1], roughness = 1, ...rest }) => {
    const look = { ...rest, color, roughness, nameAddress: memory.text(name) };
    if (!texture) return look;
    const { pixels, width, height } = texture;
    if (pixels.length !== 4 * width * height)
      refuse(`the texture of "${name}" is not ${width} by ${height} RGBA pixels`);
    if (!copied.has(pixels)) copied.set(pixels, memory.copy(pixels));
    return { ...look, pixels: copied.get(pixels), width, height };
  });
}

function outcomeOf(memory: Memory, result: number): Cooked {
  const { out } = memory;
  const cooked = heap.u32[out >> 2];
  if (result !== k.OK) {
    const message = textAt(c.wreck_cooked_message(cooked)) || textAt(c.wreck_result_text(result));
    throw new WreckError(result, message);
  }
  const address = memory.written(c.wreck_cooked_get_bytes(cooked, out, out + 4));
  return {
    bytes: heap.u8.slice(address, address + heap.u32[(out >> 2) + 1]),
    warnings: times(c.wreck_cooked_warning_count(cooked), (i) =>
      textAt(c.wreck_cooked_warning(cooked, i)),
    ),
    config: textAt(c.wreck_cooked_config(cooked)),
  };
}

export function cookCar(memory: Memory, scene: Scene, settings: CarSettings): Cooked {
  const { nodes = [], meshes, materials = [] } = scene;
  const described = memory.get(s.CookScene, c.wreck_cook_scene_defaults).assign({
    forward: indexIn(AXES, settings.forward, "forward"),
    up: indexIn(AXES, settings.up, "up"),
    length: settings.length,
    nodeCount: nodes.length,
    nodeStride: s.CookNode.SIZE,
    nodes: arrayOf(
      memory,
      s.CookNode,
      nodes.map(({ name, parent = k.NONE, matrix, extras }) => ({
        nameAddress: memory.text(name),
        extrasAddress: memory.text(jsonOf(extras)),
        parent,
        matrix,
      })),
    ),
    meshCount: meshes.length,
    meshStride: s.CookMesh.SIZE,
    meshes: arrayOf(
      memory,
      s.CookMesh,
      meshes.map((mesh) => meshOf(memory, mesh)),
    ),
    materialCount: materials.length,
    materialStride: s.CookLook.SIZE,
    materials: arrayOf(memory, s.CookLook, looksOf(memory, materials)),
    extrasAddress: memory.text(jsonOf(scene.extras)),
  });
  const how = memory.get(s.CookSettings, c.wreck_cook_settings_defaults).assign({
    flags: (settings.flags ?? 0) | k.COOK_WRITE_CONFIG,
    configTextAddress: memory.text(jsonOf(settings.config)),
    vehicleClass: k.CLASS_CAR + (indexIn(CLASSES, settings.vehicleClass, "vehicleClass") ?? -1),
  });
  return outcomeOf(memory, c.wreck_cook_from_scene(described.address, how.address, memory.out));
}

export function cookProp(memory: Memory, scene: Scene, settings: PropSettings): Cooked {
  const { meshes, materials = [] } = scene;
  if (scene.nodes?.length) refuse("a prop has no nodes: give its meshes in its own frame");
  const model = memory.get(s.CookModel, c.wreck_cook_model_defaults).assign({
    meshCount: meshes.length,
    meshStride: s.CookMesh.SIZE,
    meshes: arrayOf(
      memory,
      s.CookMesh,
      meshes.map((mesh) => meshOf(memory, mesh)),
    ),
    materialCount: materials.length,
    materialStride: s.CookMaterial.SIZE,
    materials: arrayOf(
      memory,
      s.CookMaterial,
      materials.map(({ name, surface }) => ({ nameAddress: memory.text(name), surface })),
    ),
  });
  const how = memory.get(s.CookPropSettings, c.wreck_cook_prop_settings_defaults).assign(settings);
  return outcomeOf(memory, c.wreck_cook_prop_arrays(model.address, how.address, memory.out));
}
