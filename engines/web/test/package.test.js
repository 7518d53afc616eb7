// The packed tarball, installed outside the checkout, running the manual's own examples.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import {
  copyFileSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { launch, openPage, serve } from "./browser.js";
import { built, contactOf, inRepository, randomHits, sampleBytes, startPeer } from "./support.js";

const project = mkdtempSync(join(tmpdir(), "wreck-web-"));
after(() => rmSync(project, { recursive: true }));
const tool = (path) => inRepository(`engines/web/node_modules/${path}`);
const run = (...command) =>
  execFileSync(command[0], command.slice(1), { cwd: project, encoding: "utf8" });
const write = (name, text) => writeFileSync(join(project, name), text);

const { version } = JSON.parse(readFileSync(inRepository("engines/web/package.json")));
write("package.json", '{ "type": "module" }');
run("npm", "install", "--offline", "--no-audit", "--no-fund", built(`wreck-web-${version}.tgz`));
const manual = readFileSync(inRepository("docs/web.md"), "utf8");
const [inBrowser, inNode] = [...manual.matchAll(/```js\n([^]*?)```/g)].map((match) => match[1]);

test("the Node example needs no other package, and gives the native hash", async (t) => {
  const peer = startPeer();
  t.after(peer.stop);
  copyFileSync(built("sample.wreck"), join(project, "car.wreck"));
  write("node.js", inNode);
  const lines = run(process.execPath, "node.js").trim().split("\n");
  assert.match(lines[0], /broke$/);
  assert.equal(
    lines.at(-1),
    await peer.hit({
      shape: 1,
      radius: 0,
      point: [0, 0.5, 2.25],
      normal: [0, 0, -1],
      speed: 15,
      impulse: 22500,
    }),
  );
});

test("every hit gives the native hash, and native packets bring a receiver to it", async (t) => {
  const peer = startPeer();
  t.after(peer.stop);
  const wreck = await import(pathToFileURL(join(project, "node_modules/wreck-web/dist/index.js")));
  await wreck.init();
  const asset = new wreck.Asset(sampleBytes());
  const [car, replica] = [new wreck.Vehicle(asset), new wreck.Vehicle(asset)];
  const receiver = new wreck.Receiver(replica);
  const acknowledgement = Buffer.alloc(wreck.ACKNOWLEDGEMENT_SIZE);
  let now = 0;
  const exchange = async (isLost) => {
    const packet = await peer.ask(`send ${(now += 0.25)}`);
    if (packet && !isLost) receiver.read(Buffer.from(packet, "hex"));
    if (receiver.writeAcknowledgement(acknowledgement))
      await peer.ask(`ack ${acknowledgement.toString("hex")}`);
  };
  for (const [i, hit] of randomHits(asset, 40, 3, 14).entries()) {
    car.addContact(contactOf(hit));
    car.update(1 / 60);
    assert.equal(car.getHash().toString(16), await peer.hit(hit));
    await exchange(i % 3 === 1);
  }
  for (let i = 0; i < 200; i++) await exchange(false);
  assert.ok(receiver.complete);
  assert.equal(replica.getHash(), car.getHash());
});

// What the manual takes as given, and a wall.
const GIVEN = `
import * as THREE from "three";
await RAPIER.init();
const scene = new THREE.Scene().add(new THREE.HemisphereLight());
const camera = new THREE.PerspectiveCamera();
camera.position.set(0, 1, 10);
const renderer = new THREE.WebGLRenderer();
const world = new RAPIER.World({ x: 0, y: -9.81, z: 0 });
world.createCollider(RAPIER.ColliderDesc.cuboid(50, 1, 50).setTranslation(0, -1, 0));
world.createCollider(RAPIER.ColliderDesc.cuboid(5, 2, 1).setTranslation(0, 2, 5));
`;

test("the three.js and Rapier example type-checks, builds under Vite, and crashes its car", async (t) => {
  assert.ok(inBrowser.trim().split("\n").length < 20);
  for (const name of ["three", "@dimforge", "@types"])
    symlinkSync(tool(name), join(project, "node_modules", name));
  mkdirSync(join(project, "public"));
  copyFileSync(inRepository("tests/fixtures/blocks.glb"), join(project, "public/car.glb"));
  write("index.html", '<script type="module" src="main.ts"></script>');
  write("main.ts", `${GIVEN}${inBrowser}Object.assign(globalThis, { car });`);
  run(
    tool(".bin/tsc"),
    ..."--strict --noEmit --skipLibCheck --target es2022 --module esnext --moduleResolution bundler --types three main.ts".split(
      " ",
    ),
  );
  run(tool(".bin/vite"), "build", "--base", "./", "--minify", "false", "--logLevel", "error");
  const browser = await launch();
  t.after(() => browser.close());
  const page = await openPage(browser, (await serve(join(project, "dist"))).url);
  await Promise.race([
    page.until(() => globalThis.car?.vehicle),
    page.waitForEvent("pageerror").then(assert.fail),
  ]);
  await page.step(30, true);
  assert.ok((await page.evaluate(() => car.vehicle.getHealth().totalDamage)) > 0.02);
  assert.deepEqual(page.problems, []);
});
