// Exports cars with the wreck command, and fails if Khronos's validator finds an error in one.
//     node validate.mjs WRECK sample|shared
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const [wreck, which] = process.argv.slice(2);
const validator = await import("gltf-validator").catch(() => {
  console.log("SKIPPED: gltf-validator is not installed; scripts/test installs it");
  process.exit(0);
});

function modelsUnder(folder) {
  return readdirSync(folder).flatMap((name) => {
    const path = join(folder, name);
    return statSync(path).isDirectory() ? modelsUnder(path) : /\.gl(b|tf)$/.test(name) ? [path] : [];
  });
}

// Each export, as the command's arguments before the file's name.
function* exports() {
  if (which === "sample") {
    yield ["crash", "--scenario", "derby", "--out"];
    yield ["cook", "--lods", "3", "--gltf"];
  } else if (process.env.WRECK_TEST_DATA) {
    for (const model of modelsUnder(join(process.env.WRECK_TEST_DATA, "cars"))) {
      const node = model.includes("truck-town") ? ["--node", "Minivan"] : []; // it holds four
      yield ["crash", model, ...node, "--scenario", "corner", "--out"];
    }
  } else {
    console.log("SKIPPED: WRECK_TEST_DATA does not name the folder with the cars");
  }
}

const folder = mkdtempSync(join(tmpdir(), "wreck-validator-"));
try {
  for (const command of exports()) {
    const file = join(folder, "car.glb");
    execFileSync(wreck, [...command, file], { stdio: "pipe" });
    const { issues } = await validator.validateBytes(new Uint8Array(readFileSync(file)));
    console.log(`${issues.numErrors} errors: wreck ${command.join(" ")}`);
    if (issues.numErrors === 0) continue;
    console.log(issues.messages.filter((message) => message.severity === 0).slice(0, 5));
    process.exitCode = 1;
  }
} finally {
  rmSync(folder, { recursive: true });
}
