import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { getHeapSpaceStatistics } from "node:v8";
import { brotliCompressSync } from "node:zlib";
import * as wreck from "wreck-web";
import { built, contactOf, inRepository, randomHits, sampleBytes, vector } from "./support.js";

assert.throws(() => new wreck.Asset(sampleBytes()), /await init\(\) first/);
await wreck.init();
const asset = new wreck.Asset(sampleBytes());
const refused = (code) => (error) =>
  error instanceof wreck.WreckError && error.code === code && error.message.length > 10;

function battered(count = 6) {
  const car = new wreck.Vehicle(asset);
  for (const hit of randomHits(asset, count, 4, 12)) {
    car.addContact(contactOf(hit));
    car.update(0.2);
  }
  return car;
}

test("the runtime is at most 150 KB with Brotli", (t) => {
  const size = brotliCompressSync(readFileSync(built("runtime.wasm"))).length;
  t.diagnostic(`runtime.wasm: ${size} bytes`);
  assert.ok(size <= 150_000);
});

test("misuse throws wreck's code and message, and changes nothing", () => {
  assert.throws(() => new wreck.Asset(new Uint8Array(100)), refused(wreck.ERROR_WRONG_FORMAT));
  assert.throws(
    () => new wreck.Asset(sampleBytes().subarray(0, 5000)),
    refused(wreck.ERROR_CORRUPT),
  );
  assert.throws(
    () => new wreck.Vehicle(asset, { exaggeration: -1 }),
    refused(wreck.ERROR_OUT_OF_RANGE),
  );
  assert.throws(() => new wreck.Vehicle(asset, { exageration: 2 }), /no field "exageration"/);
  const car = battered(1);
  const hash = car.getHash();
  assert.throws(() => car.getHull(9999), refused(wreck.ERROR_BAD_INDEX));
  assert.throws(() => new wreck.Vertices(car, { lod: 7 }), refused(wreck.ERROR_BAD_INDEX));
  assert.throws(() => car.addContact({ other: -1 }), refused(wreck.ERROR_OUT_OF_RANGE));
  assert.throws(() => car.restore(car.save().slice(0, 60)), refused(wreck.ERROR_CORRUPT));
  car.addContact({ normal: vector(0, 0, 1), impulse: NaN });
  assert.throws(() => car.update(0), refused(wreck.ERROR_NOT_FINITE));
  car.update(0);
  assert.equal(car.getHash(), hash);
});

test("disposing of an asset disposes of all that was made from it", () => {
  const own = new wreck.Asset(sampleBytes(), { sections: 0 });
  const car = new wreck.Vehicle(own);
  const sender = new wreck.Sender(car);
  own.dispose();
  assert.throws(() => car.addContact(), refused(wreck.ERROR_WRONG_STATE));
  assert.throws(() => sender.write(0, new Uint8Array(500)), refused(wreck.ERROR_WRONG_STATE));
  car.dispose();
});

test("ids keep all of their 53 bits", () => {
  const car = new wreck.Vehicle(asset);
  car.addContact({ ...contactOf(randomHits(asset, 1, 8, 8)[0]), other: 2 ** 53 - 3 });
  car.update(1 / 60);
  assert.equal([...car.events].find(({ type }) => type === wreck.EVENT_IMPACT).other, 2 ** 53 - 3);
});

test("a buffer that is kept up to date is one written afresh, though the memory grows", () => {
  const car = new wreck.Vehicle(asset);
  const vertices = new wreck.Vertices(car);
  const uploaded = vertices.positions.array.slice();
  const first = vertices.positions.array;
  const ballast = [];
  while (first.length > 0) ballast.push(new wreck.Asset(sampleBytes()));
  for (const hit of randomHits(asset, 5, 4, 12)) {
    car.addContact(contactOf(hit));
    car.update(0.2);
    vertices.update();
    for (const { first: from, count } of vertices.ranges) {
      uploaded.set(vertices.positions.array.subarray(3 * from, 3 * (from + count)), 3 * from);
    }
  }
  assert.notDeepEqual(uploaded, asset.readAttribute(wreck.ATTRIBUTE_POSITION));
  assert.ok(new wreck.Vertices(car).positions.array.every((value, i) => value === uploaded[i]));
  for (const each of ballast) each.dispose();
});

test("snapshots, copies and repairs keep the hash", () => {
  const car = battered();
  const [restored, copied] = [new wreck.Vehicle(asset), new wreck.Vehicle(asset)];
  const pristine = copied.getHash();
  restored.restore(car.save());
  copied.copy(car);
  assert.notEqual(car.getHash(), pristine);
  assert.deepEqual([restored.getHash(), copied.getHash()], [car.getHash(), car.getHash()]);
  car.repair();
  assert.equal(car.getHash(), pristine);
});

test("a ray finds a door, a bullet holes it, and it opens", () => {
  const car = new wreck.Vehicle(asset);
  const door = asset.parts.findIndex(
    ({ kind, center }) => kind === wreck.PART_DOOR && center.x > 0,
  );
  const { z } = asset.parts[door].center;
  const direction = vector(-1, 0, 0);
  assert.equal(car.castRay({ origin: vector(5, 9, z), direction }), undefined);
  const hit = car.castRay({ origin: vector(5, 0.55, z), direction });
  assert.equal(hit.part, door);
  car.addBullet({ point: hit.point, direction, energy: 2000 });
  car.update(1 / 60);
  car.holdPart(door, 0.5);
  car.update(1 / 60);
  assert.ok(Math.abs(car.getHoles(door).get(0).center.z - z) < 0.02);
  assert.equal(car.getParts()[door].angle.toFixed(2), "0.50");
});

test("a released asset and snapshot open", () => {
  const fixture = (name) => readFileSync(inRepository(`tests/fixtures/${name}`));
  const car = new wreck.Vehicle(new wreck.Asset(fixture("car.wreck")));
  car.restore(fixture("car.snapshot"));
  assert.ok(car.getHealth().totalDamage > 0);
});

test("an exception from a wheel's cast comes out of the step, and the drive goes on", () => {
  const drive = new wreck.Drive(new wreck.Vehicle(asset));
  assert.throws(() => drive.step(1 / 60, () => assert.fail("no ground")), /no ground/);
  drive.step(1 / 60, ({ start, direction, distance }, hit) => {
    const reach = -start.y / direction.y;
    hit.point.set(start.x + direction.x * reach, 0, start.z + direction.z * reach);
    hit.normal.set(0, 1, 0);
    return reach >= 0 && reach <= distance;
  });
  assert.ok(Math.abs(drive.status.force.y / (9.81 * asset.info.mass) - 1) < 0.1);
});

test("a frame makes no garbage", (t) => {
  const car = battered();
  const vertices = new wreck.Vertices(car);
  const frames = (count) => {
    for (let i = 0; i < count; i++) {
      const contact = car.addContact();
      contact.point.set(0.9, 0.5, 0);
      contact.normal.set(-1, 0, 0);
      contact.velocity.set(0, 0, -10);
      contact.impulse = 50;
      car.update(1 / 60);
      vertices.update();
      car.getParts();
      for (let j = 0; j < car.events.length; j++) car.events.get(j);
    }
  };
  const young = () =>
    getHeapSpaceStatistics().find((space) => space.space_name === "new_space").space_used_size;
  const growth = (count) => {
    const before = young();
    frames(count);
    return young() - before;
  };
  // Until V8 has optimised a function, each fraction in it is an object. A collection reads negative.
  const rounds = Array.from({ length: 12 }, () => growth(1000) - growth(0)).filter(
    (bytes) => bytes > -1000,
  );
  t.diagnostic(`bytes in each 1,000 frames: ${rounds}`);
  assert.ok(Math.min(...rounds) < 1000);
});
