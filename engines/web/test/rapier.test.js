import assert from "node:assert/strict";
import { test } from "node:test";
import RAPIER from "@dimforge/rapier3d-compat";
import { BoxGeometry, Matrix3, Matrix4, Quaternion } from "three";
import * as wreck from "wreck-web";
import { cookProp } from "wreck-web/cook";
import { RapierDamage } from "wreck-web/rapier";
import { diagonalise } from "../dist/rapier/math.js";
import { sampleBytes, seeded, vector } from "./support.js";

await Promise.all([wreck.init(), RAPIER.init()]);
const asset = new wreck.Asset(sampleBytes());
const { ColliderDesc } = RAPIER;
const NOSE = asset.info.boundsMax.z;

function road(hz = 60, gravity = -9.81) {
  const world = new RAPIER.World(vector(0, gravity, 0));
  world.timestep = 1 / hz;
  if (gravity) world.createCollider(ColliderDesc.cuboid(200, 1, 200).setTranslation(0, -1, 0));
  const physics = new RapierDamage(RAPIER, world);
  const run = (seconds) => Array.from({ length: Math.round(seconds * hz) }, () => physics.step());
  return {
    world,
    physics,
    run,
    addCar: (options) => physics.addCar(new wreck.Vehicle(asset), options),
  };
}

/** As docs/tuning.md measures it: how far the foremost 5 cm of each of seven bands have moved back. */
function crushOf(vehicle) {
  const rest = asset.readAttribute(wreck.ATTRIBUTE_POSITION);
  const now = new wreck.Vertices(vehicle).positions.array;
  const metal = asset.lods[0].draws
    .filter(
      ({ part }) =>
        ![wreck.PART_WHEEL, wreck.PART_GLASS, wreck.PART_LIGHT].includes(asset.parts[part].kind),
    )
    .flatMap(({ firstVertex, vertexCount }) =>
      Array.from({ length: vertexCount }, (_, i) => 3 * (firstVertex + i)),
    );
  const half = metal.reduce((most, at) => Math.max(most, Math.abs(rest[at])), 0);
  return Array.from({ length: 7 }, (_, band) => {
    const within = metal.filter(
      (at) => Math.min(Math.floor(3.5 * (rest[at] / half + 1)), 6) === band,
    );
    const front = within.reduce((most, at) => Math.max(most, rest[at + 2]), -Infinity);
    return mean(
      within.filter((at) => rest[at + 2] > front - 0.05).map((at) => rest[at + 2] - now[at + 2]),
    );
  });
}
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

/** The car meets it at this speed after a little over a tenth of a second. */
function crash(obstacle, kmh, hz) {
  const { world, run, addCar } = road(hz);
  const speed = kmh / 3.6;
  world.createCollider(obstacle);
  const car = addCar();
  for (let i = 0; i < hz / 2; i++) {
    car.body.setTranslation(
      vector(0, car.pose.position.y, -NOSE - 0.11 * speed - speed / hz),
      true,
    );
    car.body.setLinvel(vector(0, 0, speed), true);
    run(1 / hz);
  }
  run(0.5);
  return car;
}

const slab = new BoxGeometry(8, 4, 1, 8, 4, 1).translate(0, 1, 0.5);
const WALLS = {
  cuboid: () => ColliderDesc.cuboid(4, 2, 0.5).setTranslation(0, 1, 0.5),
  mesh: () =>
    ColliderDesc.trimesh(slab.attributes.position.array, Uint32Array.from(slab.index.array)),
};
for (const [shape, hz] of [
  ["cuboid", 30],
  ["cuboid", 60],
  ["cuboid", 240],
  ["mesh", 60],
]) {
  test(`a ${shape} wall at 56 km/h and ${hz} Hz gives real cars' crush, and the car rides down`, (t) => {
    const car = crash(WALLS[shape](), 56, hz);
    const crush = mean(crushOf(car.vehicle));
    const sunk = car.pose.position.z + NOSE;
    t.diagnostic(`crush ${crush.toFixed(3)} m, sunk ${sunk.toFixed(3)} m`);
    assert.ok(crush > 0.39 && crush < 0.58, "the 10th to 90th percentile of NHTSA's barrier tests");
    assert.ok(sunk > crush / 2 && sunk < crush + 0.2);
  });
}

test("a pole cuts a wedge", (t) => {
  const bands = crushOf(
    crash(ColliderDesc.cylinder(2, 0.127).setTranslation(0, 1, 0.127), 50, 60).vehicle,
  );
  t.diagnostic(bands.map((depth) => depth.toFixed(2)).join(" "));
  assert.ok(bands[3] > 0.5 && Math.max(bands[0], bands[6]) < bands[3] / 2);
});

test("two cars that meet keep their momentum, and share the damage", () => {
  const { world, run, addCar } = road(60, 0);
  const fast = addCar({ drive: false, position: vector(0, 0, -3), velocity: vector(0, 0, 20) });
  const still = addCar({
    drive: false,
    position: vector(0, 0, 3),
    rotation: { x: 0, y: 1, z: 0, w: 0 },
  });
  run(0.5);
  let momentum = 0;
  world.forEachRigidBody((body) => (momentum += body.mass() * body.linvel().z));
  assert.ok(Math.abs(momentum / (20 * asset.info.mass) - 1) < 0.02, `momentum ${momentum}`);
  const [a, b] = [fast, still].map(({ vehicle }) => mean(crushOf(vehicle)));
  assert.ok(a > 0.15 && Math.abs(a / b - 1) < 0.25, `crush ${a} and ${b}`);
});

test("a car stands unharmed, drives, and steers to the right", () => {
  const { run, addCar } = road();
  const car = addCar();
  car.drive.controls.brake = 1;
  run(1.5);
  assert.ok(Math.hypot(...Object.values(car.pose.position)) < 0.02);
  car.drive.controls.assign({ brake: 0, gear: 1, throttle: 1 });
  run(3);
  assert.ok(car.body.linvel().z > 8 && Math.abs(car.pose.position.x) < 0.2);
  car.drive.controls.steering = 0.5;
  run(1);
  assert.ok(car.pose.position.x < -1);
  assert.equal(car.vehicle.getHealth().totalDamage, 0);
});

test("a lost part becomes a body that takes its mass away, until it is repaired", () => {
  const { world, run, addCar } = road();
  const car = addCar();
  const door = asset.parts.findIndex(({ kind }) => kind === wreck.PART_DOOR);
  car.vehicle.setAttachment(door, wreck.DETACHED);
  run(2);
  assert.ok(Math.abs(car.body.mass() + car.debrisOf(door).mass() - asset.info.mass) < 0.1);
  assert.ok(
    car.debrisOf(door).worldCom().y > 0 &&
      car.debrisOf(door).worldCom().y < asset.parts[door].center.y,
  );
  car.vehicle.repair();
  run(0.1);
  assert.equal(world.bodies.len(), 1);
  assert.ok(Math.abs(car.body.mass() - asset.info.mass) < 0.1);
});

test("a crate rests whole, and shatters without stopping a car", async () => {
  const { physics, run, addCar } = road();
  const positions = new BoxGeometry(0.8, 0.8, 0.8).toNonIndexed().attributes.position.array;
  const { bytes } = await cookProp(
    { meshes: [{ positions }] },
    { pieceCount: 6, mass: 25, strength: 250 },
  );
  const crate = physics.addProp(new wreck.Prop(bytes), { position: vector(0, 0.41, 4) });
  run(1);
  assert.ok(!crate.isShattered);
  const car = addCar({ velocity: vector(0, 0, 12) });
  run(0.4);
  assert.ok(crate.isShattered && crate.poseOf(0) && !crate.poseOf(wreck.WHOLE));
  assert.ok(car.body.linvel().z > 10);
});

test("principal moments and their frame give the tensor back", () => {
  const random = seeded(7);
  for (let round = 0; round < 200; round++) {
    const root = new Matrix3().fromArray(Array.from({ length: 9 }, () => random() - 0.5));
    const tensor = root.clone().transpose().multiply(root).elements;
    const { moments, frame } = diagonalise(tensor);
    const turn = new Matrix3().setFromMatrix4(
      new Matrix4().makeRotationFromQuaternion(new Quaternion(frame.x, frame.y, frame.z, frame.w)),
    );
    const back = turn
      .clone()
      .multiply(new Matrix3(moments.x, 0, 0, 0, moments.y, 0, 0, 0, moments.z))
      .multiply(turn.transpose());
    assert.ok(back.elements.every((value, i) => Math.abs(value - tensor[i]) < 1e-6));
  }
});
