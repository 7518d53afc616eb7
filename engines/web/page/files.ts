// Turns what the user dropped into a three.js model. Nothing is fetched on a model's say-so.
import { LoadingManager, Texture, type Mesh, type Object3D, type WebGLRenderer } from "three";

const MAX_MEGABYTES = 250;
const MAX_TRIANGLES = 1_000_000;
const FORMATS = ["glb", "gltf", "fbx", "obj", "wreck"];

export const extensionOf = (file: File) => file.name.split(".").pop()?.toLowerCase() ?? "";

/** The files of a drop, with those inside any folders. */
export async function filesOf(transfer: DataTransfer): Promise<File[]> {
  const walk = async (entry: FileSystemEntry): Promise<File[]> => {
    if (entry.isFile)
      return [await new Promise((yes, no) => (entry as FileSystemFileEntry).file(yes, no))];
    const reader = (entry as FileSystemDirectoryEntry).createReader();
    const found: File[] = [];
    for (;;) {
      const batch = await new Promise<FileSystemEntry[]>((yes, no) => reader.readEntries(yes, no));
      if (batch.length === 0) return found;
      found.push(...(await Promise.all(batch.map(walk))).flat());
    }
  };
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return [...transfer.files];
  return (await Promise.all(entries.map(walk))).flat();
}

export function chooseModel(files: File[]): File {
  const [model] = FORMATS.flatMap((format) => files.filter((file) => extensionOf(file) === format));
  if (!model)
    throw new Error(
      "That is not a model. Give a GLB, a glTF with its files, an FBX, an OBJ or a .wreck.",
    );
  const megabytes = files.reduce((sum, file) => sum + file.size, 0) / 1e6;
  if (megabytes > MAX_MEGABYTES) {
    throw new Error(
      `That is too large for this page: ${megabytes.toFixed(0)} MB, and the limit is ${MAX_MEGABYTES}. The wreck command takes larger models.`,
    );
  }
  return model;
}

/** Answers each of a model's requests with the dropped file of that name, or with nothing. */
class Shelf extends LoadingManager {
  readonly missing = new Set<string>();
  readonly #urls: string[] = [];
  #isIdle = true;

  constructor(files: File[]) {
    super();
    this.onStart = () => (this.#isIdle = false);
    this.onLoad = () => (this.#isIdle = true);
    this.setURLModifier((url) => {
      if (/^(data|blob):/.test(url)) return url;
      const name = url.split(/[\\/]/).pop() ?? "";
      const file = files.find((one) =>
        [one.name, encodeURI(one.name)].some((text) => text.toLowerCase() === name.toLowerCase()),
      );
      if (!file) this.missing.add(name);
      this.#urls.push(URL.createObjectURL(file ?? new Blob()));
      return this.#urls[this.#urls.length - 1];
    });
  }

  /** The FBX and OBJ loaders return before their textures have loaded. */
  async close(): Promise<void> {
    if (!this.#isIdle) await new Promise<void>((resolve) => (this.onLoad = resolve));
    for (const url of this.#urls) URL.revokeObjectURL(url);
  }
}

async function parseGltf(file: File, shelf: Shelf, renderer: WebGLRenderer): Promise<Object3D> {
  const { GLTFLoader, DRACOLoader, KTX2Loader, MeshoptDecoder } = await import("./gltf");
  const draco = new DRACOLoader();
  const ktx2 = new KTX2Loader().detectSupport(renderer);
  const loader = new GLTFLoader(shelf)
    .setDRACOLoader(draco)
    .setKTX2Loader(ktx2)
    .setMeshoptDecoder(MeshoptDecoder);
  try {
    const { scene } = await loader.parseAsync(await file.arrayBuffer(), "");
    if (!scene) throw new Error("it has no scene");
    return scene;
  } finally {
    draco.dispose();
    ktx2.dispose();
  }
}

async function parse(
  file: File,
  files: File[],
  shelf: Shelf,
  renderer: WebGLRenderer,
): Promise<Object3D> {
  if (extensionOf(file) === "fbx") {
    const { FBXLoader } = await import("three/addons/loaders/FBXLoader.js");
    return new FBXLoader(shelf).parse(await file.arrayBuffer(), "");
  }
  if (extensionOf(file) !== "obj") return parseGltf(file, shelf, renderer);
  const { OBJLoader } = await import("three/addons/loaders/OBJLoader.js");
  const { MTLLoader } = await import("three/addons/loaders/MTLLoader.js");
  const libraries = await Promise.all(
    files.filter((one) => extensionOf(one) === "mtl").map((one) => one.text()),
  );
  const loader = new OBJLoader(shelf);
  if (libraries.length > 0)
    loader.setMaterials(new MTLLoader(shelf).parse(libraries.join("\n"), ""));
  return loader.parse(await file.text());
}

/** Calls `visit` for each texture that each mesh's material has. */
export function forEachTexture(
  model: Object3D,
  visit: (texture: Texture, material: object, key: string) => void,
): void {
  model.traverse((object) => {
    for (const material of [(object as Mesh).material ?? []].flat()) {
      for (const [key, value] of Object.entries(material))
        if (value instanceof Texture) visit(value, material, key);
    }
  });
}

export async function readModel(
  file: File,
  files: File[],
  renderer: WebGLRenderer,
): Promise<{ model: Object3D; missing: string[] }> {
  const shelf = new Shelf(files);
  let model: Object3D;
  try {
    model = await parse(file, files, shelf, renderer);
  } catch (cause) {
    const reason =
      shelf.missing.size > 0
        ? `It needs ${[...shelf.missing].join(", ")}: give those files along with it, or drop its folder.`
        : `It is damaged, or of a version that this page does not read (${cause instanceof Error ? cause.message : cause}).`;
    throw new Error(`${file.name} could not be read. ${reason}`, { cause });
  } finally {
    await shelf.close();
  }
  // A texture that did not load would be drawn black.
  forEachTexture(
    model,
    (texture, material, key) => texture.image ?? Object.assign(material, { [key]: null }),
  );
  let triangles = 0;
  model.traverseVisible((object) => {
    const { isMesh, geometry } = object as Mesh;
    if (isMesh) triangles += (geometry.index ?? geometry.attributes.position)?.count / 3 || 0;
  });
  if (triangles === 0) throw new Error(`${file.name} is no car: it has no triangles.`);
  if (triangles > MAX_TRIANGLES) {
    const [has, limit] = [Math.round(triangles), MAX_TRIANGLES].map((count) =>
      count.toLocaleString("en"),
    );
    throw new Error(
      `${file.name} is too large for this page: ${has} triangles, and the limit is ${limit}. The wreck command takes larger models.`,
    );
  }
  return { model, missing: [...shelf.missing] };
}
