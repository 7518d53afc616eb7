// The user's car: getting it from files, and what is shown and saved of it.
import type { Object3D, WebGLRenderer } from "three";
import { COOK_ADD_WHEELS } from "wreck-web";
import {
  AXES,
  CLASSES,
  cook,
  type Axis,
  type CarSettings,
  type VehicleClass,
} from "wreck-web/cook";
import { CarModel, describe, type DestructibleCar } from "wreck-web/three";
import { element, input, make, messageOf, setText, showProgress } from "./dom";
import { chooseModel, extensionOf, readModel } from "./files";

/** What is known of a model before it is cooked. */
interface Original {
  name: string;
  source?: Object3D;
  missing: string[];
}

export interface Car extends Original {
  model: CarModel;
  bytes: Uint8Array<ArrayBuffer>;
  warnings: string[];
  config?: string;
}

async function loadCooked(name: string, buffer: ArrayBuffer): Promise<Car> {
  const bytes = new Uint8Array(buffer);
  try {
    return { name, bytes, missing: [], warnings: [], model: await CarModel.load(bytes) };
  } catch (cause) {
    throw new Error(`${name} could not be read: ${messageOf(cause)}`, { cause });
  }
}

export async function loadSample(): Promise<Car> {
  // Compressed by the build, since few hosts would compress a kind of file that they do not know.
  const response = await fetch("sample.bin");
  if (!response.ok || !response.body)
    throw new Error(`The sample car is missing (status ${response.status}).`);
  const inflated = response.body.pipeThrough(new DecompressionStream("gzip"));
  const car = await loadCooked("Sample car", await new Response(inflated).arrayBuffer());
  const config = await fetch("sample.json");
  return { ...car, config: config.ok ? await config.text() : undefined };
}

export async function cookCar(
  { name, source, missing }: Original,
  settings: CarSettings,
  signal: AbortSignal,
): Promise<Car> {
  if (!source) throw new Error(`${name} is already cooked.`);
  const began = performance.now();
  let stage = "loading";
  const report = () => {
    const seconds = Math.round((performance.now() - began) / 1000);
    showProgress(
      stage === "loading"
        ? "Step 2 of 3: loading the cooker"
        : `Step 3 of 3: finding parts, cutting panels and folding metal (${seconds} s)`,
    );
  };
  const timer = setInterval(report, 250);
  try {
    report();
    const cooked = await cook(describe(source), {
      ...settings,
      flags: COOK_ADD_WHEELS,
      signal,
      onProgress: (now) => (stage = now),
    });
    return { name, source, missing, ...cooked, model: await CarModel.load(cooked.bytes, source) };
  } catch (cause) {
    throw new Error(`${name} could not be cooked as a car: ${messageOf(cause)}`, { cause });
  } finally {
    clearInterval(timer);
  }
}

export async function importCar(
  files: File[],
  renderer: WebGLRenderer,
  signal: AbortSignal,
): Promise<Car> {
  const file = chooseModel(files);
  showProgress(`Step 1 of 3: reading ${file.name}`);
  if (extensionOf(file) === "wreck") return loadCooked(file.name, await file.arrayBuffer());
  const { model, missing } = await readModel(file, files, renderer);
  signal.throwIfAborted();
  return cookCar({ name: file.name, source: model, missing }, {}, signal);
}

const FIELDS = ["forward", "up", "length", "class"];

/** Shows the guesses as placeholders: a field that is left alone is guessed again. */
export function showCar(
  { name, model: { asset }, source, missing, warnings, config }: Car,
  isNew: boolean,
): void {
  const guessed = JSON.parse(config ?? "{}") as Record<string, string | undefined>;
  const triangles = (asset.lods[0].info.indexCount / 3).toLocaleString("en");
  const facts = [
    guessed.class,
    `${asset.length.toFixed(2)} m`,
    `${asset.info.mass.toFixed(0)} kg`,
    `${asset.parts.length} parts`,
    `${triangles} triangles`,
  ];
  setText("car-name", name);
  setText("car-facts", facts.filter(Boolean).join(" · "));
  for (const [id, choices] of Object.entries({ forward: AXES, up: AXES, class: CLASSES })) {
    const kept = isNew ? "" : input(id).value;
    const automatic = new Option(kept || !guessed[id] ? "Guess" : `${guessed[id]} (guessed)`, "");
    element(id).replaceChildren(automatic, ...choices.map((choice) => new Option(choice)));
    input(id).value = kept;
  }
  if (isNew) input("length").value = "";
  input("length").placeholder = `${asset.length.toFixed(2)} (guessed)`;
  input("correctable").disabled = !source;
  input("save-config").disabled = !config;
  element("fixed-hint").hidden = source !== undefined;
  const notes = [
    ...missing.map((file) => `${file} was not among the files, so it is left out`),
    ...warnings,
  ];
  element("warnings").replaceChildren(...notes.map((text) => make("li", text)));
}

export function readCorrections(): CarSettings {
  const [forward, up, length, vehicleClass] = FIELDS.map((id) => input(id).value || undefined);
  return {
    forward: forward as Axis,
    up: up as Axis,
    length: length ? Number(length) : undefined,
    vehicleClass: vehicleClass as VehicleClass,
  };
}

export function download({ name }: Car, ending: string, content: BlobPart): void {
  const link = document.createElement("a");
  link.download = name.replace(/\.\w+$/, "") + ending;
  link.href = URL.createObjectURL(new Blob([content]));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function exportGlb(
  car: DestructibleCar,
  renderer: WebGLRenderer,
): Promise<ArrayBuffer> {
  const baked = car.bake();
  const { GLTFExporter } = await import("three/addons/exporters/GLTFExporter.js");
  const { decompress } = await import("three/addons/utils/WebGLTextureUtils.js");
  const exporter = new GLTFExporter().setTextureUtils({
    decompress: (texture, size) => decompress(texture, size, renderer),
  });
  return (await exporter.parseAsync(baked, { binary: true })) as ArrayBuffer;
}
