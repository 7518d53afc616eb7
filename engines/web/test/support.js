// What the tests and the benchmark share. scripts/check-web makes the files in build/web.
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const inRepository = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));
export const built = (path) => inRepository(`build/web/${path}`);
export const sampleBytes = () => readFileSync(built("sample.wreck"));
export const isFull = process.env.WRECK_WEB_FULL === "1";
export const vector = (x, y, z) => ({ x, y, z });

export function seeded(seed) {
  return () => (seed = (seed * 48271) % 2147483647) / 2147483647;
}

/** Blows of a 20 cm ball at places on the car's sides, ends and top. */
export function randomHits(asset, count, slowest, fastest) {
  const random = seeded(20240611);
  const positions = asset.readAttribute(0);
  return Array.from({ length: count }, (_, i) => {
    const axis = [0, 2, 0, 2, 1][i % 5];
    const outward = axis === 1 || random() < 0.5 ? 1 : -1;
    const aim = 3 * Math.floor((random() * positions.length) / 3);
    // The outermost vertex near the line through a random one.
    let best = aim;
    for (let at = 0; at < positions.length; at += 3) {
      const isNear = [1, 2].every(
        (turn) =>
          Math.abs(positions[at + ((axis + turn) % 3)] - positions[aim + ((axis + turn) % 3)]) <
          0.08,
      );
      if (isNear && outward * positions[at + axis] > outward * positions[best + axis]) best = at;
    }
    const speed = Math.fround(slowest + (fastest - slowest) * random());
    const normal = [0, 1, 2].map((each) => (each === axis ? -outward : 0));
    return {
      shape: 3,
      radius: 0.1,
      point: [...positions.subarray(best, best + 3)],
      normal,
      speed,
      impulse: asset.info.mass * speed,
    };
  });
}

export const contactOf = ({ shape, radius, point, normal, speed, impulse }) => ({
  other: 7,
  point: vector(...point),
  normal: vector(...normal),
  velocity: vector(...normal.map((part) => part * speed)),
  impulse,
  striker: { shape, radius },
});

/** peer.c, on the sample car. */
export function startPeer() {
  const child = spawn(built("peer"), [built("sample.wreck")], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  const ask = async (line) => {
    child.stdin.write(`${line}\n`);
    return (await lines.next()).value;
  };
  const hit = ({ shape, radius, point, normal, speed, impulse }) =>
    ask(`hit ${shape} ${[radius, ...point, ...normal, speed, impulse].map(Math.fround).join(" ")}`);
  return { ask, hit, stop: () => child.stdin.end() };
}
