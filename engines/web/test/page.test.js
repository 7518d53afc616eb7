// The built page in headless Chromium, as a user meets it. Its tests follow on from each other.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { after, afterEach, test } from "node:test";
import * as wreck from "wreck-web";
import { launch, openPage, serve } from "./browser.js";
import { built, inRepository, isFull } from "./support.js";

const data = process.env.WRECK_TEST_DATA;
const needsCars = { skip: !data && "WRECK_TEST_DATA is not set" };
const site = await serve(built("page"));
const browser = await launch();
after(() => browser.close());
const page = await openPage(browser, site.url, isFull ? { deviceScaleFactor: 1 } : {});
afterEach(() => assert.deepEqual(page.problems.splice(0), []));

const text = (id) => page.textContent(`#${id}`);
const number = async (id) => parseFloat(await text(id));
const press = (name) => page.getByRole("button", { name }).first().dispatchEvent("click");
const settled = (on = page) => on.until(() => document.getElementById("progress").hidden);
const notice = async () => ((await page.isVisible("#notice")) ? text("notice-text") : "");
const file = (name, content) => ({ name, content: Buffer.from(content) });

await settled();

async function scrubTo(share) {
  await page.evaluate((value) => {
    Object.assign(document.getElementById("scrub"), { value }).dispatchEvent(new Event("input"));
  }, share);
  await page.step(1);
}

async function drop(files) {
  await page.evaluate(
    (given) => {
      const dataTransfer = new DataTransfer();
      for (const [name, base64] of given) {
        dataTransfer.items.add(
          new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name),
        );
      }
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    files.map(({ name, content }) => [name, content.toString("base64")]),
  );
  await settled();
}

const filesOfCar = (name) =>
  readdirSync(join(data, "cars", name), { recursive: true })
    .filter((path) => path.includes("."))
    .map((path) => file(basename(path), readFileSync(join(data, "cars", name, path))));

async function download(name, ending) {
  const [started] = await Promise.all([page.waitForEvent("download"), press(name)]);
  const path = built(`downloads/car${ending}`);
  assert.ok(started.suggestedFilename().endsWith(ending));
  await started.saveAs(path);
  return path;
}

/** With --full, leaves a picture to look at. */
async function photograph(name, on = page) {
  if (!isFull) return;
  await on.step(1, true);
  mkdirSync(built("screenshots"), { recursive: true });
  await on.screenshot({ path: built(`screenshots/${name}.png`) });
}

test("it opens on the sample car, crashing, and the crash scrubs both ways", async () => {
  assert.equal(await notice(), "");
  await page.step(1);
  assert.equal(await number("damage"), 0);
  assert.ok(Math.abs((await number("speed-now")) - 50) < 2);
  await page.step(16);
  assert.ok((await number("damage")) > 0 && (await number("clock")) < 0.5, "it is in slow motion");
  await photograph("impact");
  await scrubTo(1);
  const damage = await number("damage");
  const redShare = await page.evaluate(() => {
    stepFrames(1, true);
    const pen = new OffscreenCanvas(64, 64).getContext("2d");
    pen.drawImage(document.getElementById("canvas"), 0, 0, 64, 64);
    const { data: pixels } = pen.getImageData(0, 0, 64, 64);
    return (
      pixels.filter((red, i) => i % 4 === 0 && red > 60 && red > 2 * pixels[i + 1]).length / 64 ** 2
    );
  });
  assert.ok(redShare > 0.02, "the car is drawn in its own paint");
  await photograph("crashed");
  await scrubTo(0);
  assert.equal(await number("damage"), 0);
  await scrubTo(1);
  assert.equal(await number("damage"), damage);
});

test("repair mends the car, and a click dents it", async () => {
  await press("Repair");
  await scrubTo(1);
  assert.equal(await number("damage"), 0);
  await page.mouse.click(435, 390);
  await scrubTo(1);
  assert.ok((await number("damage")) > 0);
});

test("a glTF with its files is cooked, crashed and downloaded", needsCars, async () => {
  await drop(filesOfCar("mustang"));
  assert.equal(await notice(), "");
  assert.equal(await text("car-name"), "scene.gltf");
  await press("Wall");
  await scrubTo(1);
  assert.ok((await number("damage")) > 3);
  await photograph("mustang");

  await wreck.init();
  const asset = new wreck.Asset(readFileSync(await download(".wreck", ".wreck")));
  assert.equal(asset.info.wheelCount, 4);
  const config = await download("Config", ".json");
  assert.equal(JSON.parse(readFileSync(config)).forward, "+z");
  const report = execFileSync(join(process.env.WRECK_NATIVE, "bin/wreck"), [
    "crash",
    built("downloads/car.wreck"),
    "--scenario",
    "wall",
    "--json",
  ]);
  assert.equal(JSON.parse(report).parts.length, asset.parts.length);
  const glb = readFileSync(await download("Crashed GLB", ".crashed.glb"));
  const { nodes, meshes, accessors } = JSON.parse(glb.subarray(20, 20 + glb.readUInt32LE(12)));
  const body = nodes.find(({ name }) => name === asset.parts[0].name);
  const nose = Math.max(
    ...body.children.map(
      (i) => accessors[meshes[nodes[i].mesh].primitives[0].attributes.POSITION].max[2],
    ),
  );
  assert.ok(nose < asset.parts[0].boundsMax.z - 0.15, "its nose is crushed");
});

test("an FBX is cooked, and its guesses can be corrected", needsCars, async () => {
  await drop(filesOfCar("police"));
  assert.equal(await notice(), "");
  await scrubTo(1);
  assert.ok((await number("damage")) > 3);
  await press("Parts");
  assert.ok((await page.locator("#parts li", { hasText: "wheel" }).count()) >= 4);
  await page.evaluate(() => (document.getElementById("length").value = 5));
  await page.evaluate(() => document.getElementById("corrections").requestSubmit());
  await settled();
  assert.match(await text("car-facts"), /5\.0\d m/);
  await photograph("parts");
});

test("a bad file is named for what it is, and the car stays", async () => {
  const before = await text("car-facts");
  const glb = readFileSync(inRepository("tests/fixtures/blocks.glb"));
  const gltf = (fields) =>
    JSON.stringify({ asset: { version: "2.0" }, scenes: [{ nodes: [0] }], nodes: [{}], ...fields });
  const elsewhere = gltf({
    nodes: [{ mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0 } }] }],
    accessors: [{ bufferView: 0, componentType: 5126, count: 3, type: "VEC3" }],
    bufferViews: [{ buffer: 0, byteLength: 36 }],
    buffers: [{ uri: `${site.url}elsewhere.bin`, byteLength: 36 }],
  });
  for (const [bad, words] of [
    [file("cut.glb", glb.subarray(0, glb.length / 2)), /cut.glb could not be read/],
    [file("noise.fbx", "not an FBX at all"), /noise.fbx could not be read/],
    [file("noise.wreck", "not a car"), /noise.wreck could not be read/],
    [file("notes.txt", "hello"), /not a model/],
    [file("empty.gltf", gltf()), /no car: it has no triangles/],
    [file("lonely.gltf", elsewhere), /needs elsewhere.bin/],
    [file("speck.obj", "v 0 0 0\nv 0 0 0\nv 0 0 0\nf 1 2 3\n"), /could not be cooked as a car/],
  ]) {
    await drop([bad]);
    assert.match(await notice(), words);
    assert.equal(await text("car-facts"), before);
  }
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(Array(300).fill(new Blob([new Uint8Array(1e6)])), "huge.glb"));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await settled();
  assert.match(await notice(), /too large.*300 MB/);
  await press("OK");
  assert.deepEqual(
    site.requests.filter((request) => !request.startsWith("GET") || request.includes("elsewhere")),
    [],
  );
});

test("the car drives by keyboard, touch and gamepad, and is damaged", async () => {
  await press("Drive");
  await page.keyboard.down("w");
  await page.step(15);
  assert.ok((await number("speed-now")) > 12);
  await photograph("drive");
  await page.keyboard.up("w");
  await press("Start again");
  await page.dispatchEvent("[data-pad=back]", "pointerdown", { pointerId: 5 });
  await page.step(10);
  assert.ok((await number("speed-now")) > 5);
  await press("Start again");
  await page.evaluate(
    () => (navigator.getGamepads = () => [null, { axes: [0], buttons: { 7: { value: 1 } } }]),
  );
  await page.step(60);
  assert.ok((await number("damage")) > 0);
  assert.equal(await notice(), "");
  await photograph("derby");
});

test("names from a model stay text", async () => {
  const name = "<img src=x onerror=alert(1)>";
  const corners = [0, 1, 2, 3, 4, 5, 6, 7].map(
    (i) => `v ${i & 1 ? 0.9 : -0.9} ${i & 2 ? 1.2 : 0} ${i & 4 ? 2 : -2}\n`,
  );
  const faces = ["1 3 4 2", "5 6 8 7", "1 2 6 5", "3 7 8 4", "1 5 7 3", "2 4 8 6"].map(
    (face) => `f ${face}\n`,
  );
  await drop([file(`${name}.obj`, `o ${name}\n${corners.join("")}${faces.join("")}`)]);
  assert.equal(await text("car-name"), `${name}.obj`);
  assert.match(await notice(), /^<img.* may be no car/);
  assert.equal(await page.locator("img").count(), 1);
});

test("without WebGL it says so, on a phone's screen", async () => {
  const phone = await openPage(browser, site.url, { viewport: { width: 360, height: 740 } }, () => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await settled(phone);
  assert.match(await phone.textContent("#notice-text"), /needs WebGL 2/);
  assert.equal(await phone.evaluate(() => document.documentElement.scrollWidth), 360);
  await phone.close();
});

test("each scenario does damage", { skip: !isFull }, async () => {
  await drop([file("sample.wreck", readFileSync(built("sample.wreck")))]);
  await press("Crash lab");
  for (const name of await page.locator("#scenarios button").allTextContents()) {
    await page.getByRole("button", { name, exact: true }).dispatchEvent("click");
    await scrubTo(1);
    assert.ok((await number("damage")) > 0, name);
  }
});

test(
  "an OBJ with textures, and a GLB with meshopt and WebP",
  { skip: !isFull || !data },
  async () => {
    for (const name of ["liftback", "suv", "open-wheel"]) {
      await drop(filesOfCar(name));
      assert.equal(await notice(), "");
      await scrubTo(1);
      await photograph(name);
    }
  },
);

test("pictures on a phone", { skip: !isFull }, async () => {
  const phone = await openPage(browser, site.url, {
    viewport: { width: 390, height: 800 },
    deviceScaleFactor: 1.5,
    hasTouch: true,
    isMobile: true,
  });
  await settled(phone);
  await phone.step(45);
  await photograph("phone", phone);
  await phone.dispatchEvent("[data-go=drive]", "click");
  await photograph("phone-drive", phone);
  assert.deepEqual(phone.problems, []);
});
