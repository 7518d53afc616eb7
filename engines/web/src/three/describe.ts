// A three.js model as the cooker's scene.
import {
  DoubleSide,
  Matrix3,
  Matrix4,
  Vector2,
  Vector3,
  type BufferGeometry,
  type InstancedMesh,
  type Material,
  type Mesh,
  type MeshPhysicalMaterial,
  type Object3D,
  type SkinnedMesh,
  type Texture,
} from "three";
import type { Scene, SceneMaterial, SceneMesh, SceneNode } from "../cook/scene.js";
import * as k from "../generated/constants.js";

/** The cooker only guesses from textures, so this many pixels a side are plenty. */
const TEXTURE_SIDE = 512;

const isMesh = (object: Object3D): object is Mesh => (object as Mesh).isMesh === true;

/** A model's materials, in the order by which an asset's `source` counts them. */
export function materialsOf(model: Object3D): Map<Material, { hasTangents: boolean }> {
  const found = new Map<Material, { hasTangents: boolean }>();
  model.traverseVisible((object) => {
    if (!isMesh(object)) return;
    const hasTangents = object.geometry.hasAttribute("tangent");
    for (const material of [object.material].flat()) found.set(material, { hasTangents });
  });
  return found;
}

/** The cooker reads a texture at the UVs as they are, so it is given them after this transform. */
export function uvTransformOf(material: Material): Matrix3 | undefined {
  const { map } = material as Partial<MeshPhysicalMaterial>;
  if (map?.matrixAutoUpdate) map.updateMatrix();
  const isPlain = !map || map.matrix.equals(new Matrix3()) || map.matrix.determinant() === 0;
  return isPlain ? undefined : map.matrix;
}

export function transformUvs(uvs: Float32Array, matrix: Matrix3): void {
  const uv = new Vector2();
  for (let i = 0; i < uvs.length; i += 2) uv.fromArray(uvs, i).applyMatrix3(matrix).toArray(uvs, i);
}

/** Undefined in Node, and for a texture that is compressed or has not loaded. */
function pixelsOf(texture: Texture): SceneMaterial["texture"] {
  const image = texture.image as (CanvasImageSource & { width: number; height: number }) | null;
  if (!image?.width || typeof OffscreenCanvas === "undefined") return undefined;
  const width = Math.min(image.width, TEXTURE_SIDE);
  const height = Math.min(image.height, TEXTURE_SIDE);
  const canvas = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!canvas) return undefined;
  // WebGL ignores flipY for a bitmap.
  if (texture.flipY && !(image instanceof ImageBitmap)) canvas.setTransform(1, 0, 0, -1, 0, height);
  try {
    canvas.drawImage(image, 0, 0, width, height);
    return { pixels: canvas.getImageData(0, 0, width, height).data, width, height };
  } catch {
    return undefined;
  }
}

/** Blinn-Phong's exponent has about the highlight of this roughness. */
export const roughnessOf = (material: { roughness?: number; shininess?: number }) =>
  material.roughness ?? (2 / ((material.shininess ?? 0) + 2)) ** 0.25;

function lookOf(
  material: Material,
  textures: Map<Texture, SceneMaterial["texture"]>,
): SceneMaterial {
  const own = material as Partial<MeshPhysicalMaterial>;
  const unit = (value = 0) => Math.min(Math.max(value, 0), 1) || 0;
  if (own.map && !textures.has(own.map)) textures.set(own.map, pixelsOf(own.map));
  return {
    name: material.name,
    flags:
      (material.transparent ? k.COOK_MATERIAL_BLENDS : 0) |
      (material.alphaTest > 0 ? k.COOK_MATERIAL_CUTS_OUT : 0) |
      (material.side === DoubleSide ? k.COOK_MATERIAL_IS_DOUBLE_SIDED : 0),
    color: [...(own.color?.toArray() ?? [1, 1, 1]), material.opacity].map(unit),
    emissive: own.emissive?.toArray().map((value) => value * (own.emissiveIntensity ?? 1)),
    metallic: unit(own.metalness),
    roughness: unit(roughnessOf(own)),
    clearcoat: unit(own.clearcoat),
    transmission: unit(own.transmission),
    texture: own.map?.channel === 0 ? textures.get(own.map) : undefined,
  };
}

/** Undoes interleaving and quantisation. A missing fourth component is 1. */
function floatsOf(geometry: BufferGeometry, name: string, size: number, vertices: number[]) {
  const attribute = geometry.getAttribute(name);
  if (!attribute) return undefined;
  const floats = new Float32Array(size * vertices.length).fill(1);
  const given = Math.min(size, attribute.itemSize);
  vertices.forEach((vertex, i) => {
    for (let j = 0; j < given; j++) floats[size * i + j] = attribute.getComponent(vertex, j);
  });
  return floats;
}

/** One run of a mesh's triangles, with only the vertices that it uses, skinned and morphed. */
function trianglesOf(mesh: Mesh, material: Material, start: number, count: number): SceneMesh {
  const { geometry } = mesh;
  const total = geometry.index?.count ?? geometry.getAttribute("position").count;
  const renumbered = new Map<number, number>();
  const length = 3 * Math.floor(Math.max(Math.min(count, total - start), 0) / 3);
  const indices = Uint32Array.from({ length }, (_, i) => {
    const vertex = geometry.index?.getX(start + i) ?? start + i;
    if (!renumbered.has(vertex)) renumbered.set(vertex, renumbered.size);
    return renumbered.get(vertex) ?? 0;
  });
  const vertices = [...renumbered.keys()];
  const positions = new Float32Array(3 * vertices.length);
  const point = new Vector3();
  vertices.forEach((vertex, i) => mesh.getVertexPosition(vertex, point).toArray(positions, 3 * i));
  const uv0 = floatsOf(geometry, "uv", 2, vertices);
  const transform = uvTransformOf(material);
  if (uv0 && transform) transformUvs(uv0, transform);
  return {
    positions,
    indices,
    // A skin turns the normals too, so the cooker makes them afresh.
    normals: (mesh as SkinnedMesh).isSkinnedMesh
      ? undefined
      : floatsOf(geometry, "normal", 3, vertices),
    uv0,
    uv1: floatsOf(geometry, "uv1", 2, vertices),
    colors: material.vertexColors ? floatsOf(geometry, "color", 4, vertices) : undefined,
  };
}

function meshesOf(mesh: Mesh, materials: Material[]): SceneMesh[] {
  const { geometry, material } = mesh;
  if (!geometry.hasAttribute("position")) return [];
  const runs = Array.isArray(material)
    ? geometry.groups
    : [{ ...geometry.drawRange, materialIndex: 0 }];
  return runs.flatMap(({ start, count, materialIndex = 0 }) => {
    const used = [material].flat()[materialIndex];
    if (!used) return [];
    const triangles = trianglesOf(mesh, used, start, count);
    return triangles.positions.length > 0
      ? [{ ...triangles, material: materials.indexOf(used) }]
      : [];
  });
}

/** Everything visible in `model`, in its parent's frame, for `cook`. The model is not changed. */
export function describe(model: Object3D): Scene {
  model.updateMatrixWorld(true);
  const materials = [...materialsOf(model).keys()];
  const nodes: SceneNode[] = [];
  const meshes: SceneMesh[] = [];
  const visit = (object: Object3D, parent?: number) => {
    if (!object.visible) return;
    // Loaders rewrite a name that has spaces or dots, and keep the original here.
    const { name, originalName, wreck } = object.userData;
    const node = nodes.length;
    nodes.push({
      name: String(name ?? originalName ?? object.name),
      parent,
      matrix: object.matrix.toArray(),
      extras: wreck ? { wreck } : undefined,
    });
    const own = isMesh(object) ? meshesOf(object, materials) : [];
    const instanced = object as InstancedMesh;
    for (let i = 0; i < (instanced.isInstancedMesh ? instanced.count : 0); i++) {
      const matrix = new Matrix4().fromArray(instanced.instanceMatrix.array, 16 * i).toArray();
      const copy = nodes.push({ parent: node, matrix }) - 1;
      meshes.push(...own.map((mesh) => ({ ...mesh, node: copy })));
    }
    if (!instanced.isInstancedMesh) meshes.push(...own.map((mesh) => ({ ...mesh, node })));
    for (const child of object.children) visit(child, node);
  };
  visit(model);
  const textures = new Map<Texture, SceneMaterial["texture"]>();
  return {
    nodes,
    meshes,
    materials: materials.map((material) => lookOf(material, textures)),
    extras: nodes[0]?.extras,
  };
}
