// A knock, from the contact to up-to-date positions and normals, here and in the native runtime.
import { readFileSync } from "node:fs";
import { brotliCompressSync, gzipSync } from "node:zlib";
import * as wreck from "wreck-web";
import { built, contactOf, randomHits, sampleBytes, startPeer } from "./support.js";

const ROUNDS = 40;
const DEPTH = 0.06;

await wreck.init();
const asset = new wreck.Asset(sampleBytes());
const car = new wreck.Vehicle(asset);
const vertices = new wreck.Vertices(car, { paint: false });
const rest = vertices.positions.array.slice();

function time(contact) {
  car.repair();
  car.update(1 / 60);
  vertices.update();
  car.addContact(contact);
  const start = performance.now();
  car.update(1 / 60);
  vertices.update();
  return (performance.now() - start) / 1000;
}

/** As in bench/damage: the speed at which the ball dents 6 cm, by bisection. */
function toDepth(hit) {
  const at = (speed) => ({ ...hit, speed: Math.fround(speed), impulse: speed * asset.info.mass });
  let [slow, fast] = [0, 20];
  for (let step = 0; step < 10; step++) {
    time(contactOf(at((slow + fast) / 2)));
    const depth = vertices.positions.array.reduce(
      (most, value, i) => Math.max(most, (value - rest[i]) * hit.normal[i % 3]),
      0,
    );
    [slow, fast] = depth < DEPTH ? [(slow + fast) / 2, fast] : [slow, (slow + fast) / 2];
  }
  return at(fast);
}

const knocks = randomHits(asset, 64, 1, 1).map(toDepth);
const contacts = knocks.map(contactOf);
const peer = startPeer();
for (const knock of knocks) await peer.hit(knock);
const rounds = { web: [], native: [] };
for (let round = 0; round < ROUNDS; round++) {
  rounds.web.push(contacts.map(time));
  rounds.native.push((await peer.ask("time")).split(" ").map(Number));
}
peer.stop();

// The mean over the places of each one's best time, which a busy machine disturbs least.
const [web, native] = Object.values(rounds).map(
  (all) =>
    (1e6 * knocks.reduce((sum, _, i) => sum + Math.min(...all.map((round) => round[i])), 0)) /
    knocks.length,
);
console.log(
  `knock: ${web.toFixed(0)} µs, natively ${native.toFixed(0)} µs: ${(web / native).toFixed(2)} times`,
);
for (const name of ["runtime.wasm", "cooker.wasm"]) {
  const bytes = readFileSync(built(name));
  const sizes = [bytes, gzipSync(bytes, { level: 9 }), brotliCompressSync(bytes)].map(
    ({ length }) => (length / 1000).toFixed(0),
  );
  console.log(`${name}: ${sizes[0]} KB, ${sizes[1]} KB with gzip, ${sizes[2]} KB with Brotli`);
}
