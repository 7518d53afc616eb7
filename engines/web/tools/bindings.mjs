// Writes src/generated from wreck's public headers: constants, a view class for each struct, the
// types of the functions, and the lists of what each module exports. The compiler checks every
// offset that this script works out, through layouts.c.
import { existsSync, mkdirSync, readFileSync, readdirSync, writeFileSync } from "node:fs";

const include = new URL("../../../include/wreck/", import.meta.url);
const sources = new URL("../src/", import.meta.url);
const generated = new URL("generated/", sources);
const read = (name, folder) => readFileSync(new URL(name, folder), "utf8");

const HEADERS = `core asset vehicle parts effects paint mask state drive fracture source rays
  cook cook_scene cook_prop`.split(/\s+/);
const SCALARS = { float: "f32", int32_t: "i32", uint32_t: "u32", size_t: "u32", uint64_t: "u64" };
const RENAMED = { event: "VehicleEvent", range: "VertexRange", body: "BodyInfo" };
const COMMENT = /\/\*[^]*?\*\//g;

const camel = (name) => name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
const className = (name) => RENAMED[name] ?? camel(`_${name}`);
const roundUp = (value, step) => Math.ceil(value / step) * step;

/** A header's comments, as one TSDoc comment. */
function documentation(text) {
  const words = (text.match(COMMENT) ?? []).join(" ").replace(/\/\*|\*\/|\n\s*\*(?!\/)/g, " ");
  return words.trim() && `/** ${words.replace(/\s+/g, " ").replaceAll("WRECK_", "").trim()} */ `;
}

const text = HEADERS.map((name) => read(`${name}.h`, include)).join("\n");
const code = text.replace(COMMENT, "");

const constants = new Map();
for (const [, name, value] of code.matchAll(/\bWRECK_(\w+)(?: =\s+| \(?)(-?\d[\dA-Fx.]*)/g)) {
  constants.set(name, Number(value));
}

/** In wasm32, pointers and size_t have four bytes, and everything is aligned to its own size. */
const structs = new Map([
  ["vec3", { size: 12, align: 4 }],
  ["quat", { size: 16, align: 4 }],
]);

function describeField(type, declarator) {
  const [, name, bounds] = /^(\w+)(.*)$/.exec(declarator.trim());
  const count = [...bounds.matchAll(/\[(?:WRECK_)?(\w+)\]/g)].reduce(
    (product, [, bound]) => product * (constants.get(bound) ?? Number(bound)),
    1,
  );
  const field = { name, size: 4 * count, align: 4, isArray: bounds !== "" };
  if (type === "const char*") return { ...field, kind: "text" };
  if (/\*|_function$/.test(type)) return { ...field, kind: "u32" };
  if (type === "uint64_t") return { ...field, kind: "u64", size: 8 * count, align: 8 };
  if (type in SCALARS) return { ...field, kind: SCALARS[type] };
  const inner = structs.get(type.replace("wreck_", ""));
  if (!inner) throw new Error(`bindings.mjs does not know the type of ${type} ${name}`);
  const struct = className(type.replace("wreck_", ""));
  return { ...field, kind: "struct", struct, count, size: inner.size * count, align: inner.align };
}

function layOut(body) {
  const struct = { fields: [], size: 0, align: 4 };
  // A declaration, with the comments before it and the one that follows it on its line.
  for (const [whole] of body.matchAll(/(?:\/\*[^]*?\*\/|[^;/])+;(?: *\/\*[^]*?\*\/)?/g)) {
    const plain = whole.replace(COMMENT, "").replace(/\s+/g, " ").trim().slice(0, -1);
    const declaration = plain.replace(/^.*\(\*(\w+)\).*$/, "void* $1");
    const [, type, declarators] = /^((?:const )?\w+\*?(?: const\*)?) (.*)$/.exec(declaration);
    for (const declarator of declarators.split(",")) {
      const field = describeField(type, declarator);
      const offset = roundUp(struct.size, field.align);
      struct.fields.push({ ...field, offset, comment: documentation(whole) });
      struct.size = offset + field.size;
      struct.align = Math.max(struct.align, field.align);
    }
  }
  return { ...struct, size: roundUp(struct.size, struct.align) };
}

for (const [, name, body] of text.matchAll(/typedef struct wreck_(\w+) \{([^]*?)\n\}/g)) {
  if (!structs.has(name)) structs.set(name, layOut(body));
}

function member({ name, kind, offset, size, isArray, struct, count, comment }) {
  const key = camel(name);
  const at = `this.address + ${offset}`;
  const pair = (property, type, get, set) =>
    `get ${property}(): ${type} { return ${get}; }\n  set ${property}(value: ${type}) { ${set}; }`;
  const word = (property, array) => {
    const element = `heap.${array}[(${at}) >> 2]`;
    return pair(property, "number", element, `${element} = value`);
  };
  if (name === "padding" || name === "resume") return "";
  if (kind === "struct" && !isArray) return `${comment}readonly ${key} = new ${struct}(${at});`;
  if (kind === "struct" && struct !== "Vec3") {
    return `${comment}readonly ${key} = viewsAt(${struct}, ${at}, ${count});`;
  }
  if (isArray) {
    const array = kind === "struct" ? "f32" : kind;
    return `${comment}readonly ${key} = new Numbers("${array}", ${at}, ${size / 4});`;
  }
  if (kind === "text") {
    const getter = `get ${key}(): string { return textAt(this.${key}Address); }`;
    return `${comment}${getter}\n  ${word(`${key}Address`, "u32")}`;
  }
  if (kind === "u64" && name.endsWith("hash")) {
    return `${comment}get ${key}(): bigint { return heap.data.getBigUint64(${at}, true); }`;
  }
  if (kind === "u64")
    return comment + pair(key, "number", `readWide(${at})`, `writeWide(${at}, value)`);
  return comment + word(key, kind);
}

const laidOut = [...structs].filter(([, struct]) => struct.fields);
const classes = laidOut.map(
  ([name, { size, fields }]) => `/** \`wreck_${name}\` */
export class ${className(name)} extends Struct {
  static readonly SIZE = ${size};
  ${fields.map(member).filter(Boolean).join("\n  ")}
}`,
);
const assertions = laidOut.flatMap(([name, { size, fields }]) => [
  `sizeof(wreck_${name}) == ${size}`,
  ...fields.map((field) => `offsetof(wreck_${name}, ${field.name}) == ${field.offset}`),
]);

const functions = [...code.matchAll(/WRECK_API\s+([\w *]+?)\s+(wreck_\w+)\(([^)]*)\);/g)].map(
  ([, result, name, list]) => {
    const parameters = (list.match(/\w+(?=\s*(,|$))/g) ?? []).filter((word) => word !== "void");
    const typed = parameters.map((parameter) => `${camel(parameter)}: number`).join(", ");
    return { name, type: `(${typed}) => ${result === "void" ? "void" : "number"}` };
  },
);

/** A module exports only what its TypeScript calls, and the linker drops the rest. */
function exportsOf(isOwn) {
  const files = readdirSync(sources, { recursive: true }).filter(
    (file) => file.endsWith(".ts") && !file.startsWith("generated") && isOwn(file),
  );
  const used = files.flatMap((file) => read(file, sources).match(/(?<=\bc\.)wreck_\w+/g) ?? []);
  const names = new Set(["malloc", "free", "wreck_result_text", ...used.sort()]);
  return [...names].map((name) => `_${name}`);
}

/** An unchanged file keeps its time, so that nothing is rebuilt for it. */
function write(name, lines) {
  const content = `${lines.join("\n")}\n`;
  if (existsSync(new URL(name, generated)) && read(name, generated) === content) return;
  writeFileSync(new URL(name, generated), content);
}

mkdirSync(generated, { recursive: true });
write(
  "constants.ts",
  [...constants].map(([name, value]) => `export const ${name} = ${value};`),
);
write("structs.ts", [
  'import { heap, readWide, textAt, writeWide } from "../heap.js";',
  'import { Numbers, Quat, Struct, Vec3, viewsAt } from "../views.js";',
  ...classes,
]);
write("functions.ts", [
  "export interface Functions {",
  ...functions.map(({ name, type }) => `  ${name}: ${type};`),
  "}",
]);
write("glsl.ts", [
  "/** include/wreck/shaders/wreck.glsl */",
  `export const WRECK_GLSL: string = ${JSON.stringify(read("shaders/wreck.glsl", include))};`,
]);
write("layouts.c", [
  ...HEADERS.map((name) => `#include <wreck/${name}.h>`),
  ...assertions.map((condition) => `_Static_assert(${condition}, "see tools/bindings.mjs");`),
]);
write(
  "runtime.exports",
  exportsOf((file) => !file.startsWith("cook")),
);
write(
  "cooker.exports",
  exportsOf((file) => file.startsWith("cook")),
);
