import assert from "node:assert/strict";
import { test } from "node:test";
import * as THREE from "three";
import * as wreck from "wreck-web";
import { cook } from "wreck-web/cook";
import { CarModel, DestructibleCar, describe } from "wreck-web/three";
import { sampleBytes, vector } from "./support.js";

/** 4 m long, in centimetres, with its nose along +X. */
function boxCar() {
  const car = new THREE.Group();
  const add = (name, geometry, color, ...position) => {
    const mesh = new THREE.Mesh(geometry, new THREE.MeshPhongMaterial({ name, color }));
    mesh.position.set(...position);
    car.add(Object.assign(mesh, { name }));
  };
  add("body", new THREE.BoxGeometry(400, 60, 170), 0x2040ff, 0, 55, 0);
  add("cabin", new THREE.BoxGeometry(190, 50, 150), 0x2040ff, -40, 110, 0);
  for (const [end, x] of [
    ["front", 125],
    ["rear", -125],
  ]) {
    for (const [side, z] of [
      ["left", -80],
      ["right", 80],
    ]) {
      add(
        `wheel_${end}_${side}`,
        new THREE.CylinderGeometry(32, 32, 22, 16).rotateX(Math.PI / 2),
        0x111111,
        x,
        32,
        z,
      );
    }
  }
  return car;
}

test("a three.js model cooks in a worker, and dents without any physics engine", async () => {
  const source = boxCar();
  const stages = [];
  const flags = wreck.COOK_NO_CUT | wreck.COOK_NO_FILL;
  const cooked = await cook(describe(source), {
    length: 4,
    flags,
    onProgress: (stage) => stages.push(stage),
  });
  assert.deepEqual(stages, ["loading", "cooking"]);
  assert.equal(JSON.parse(cooked.config).forward, "+x");
  const car = new DestructibleCar(await CarModel.load(cooked.bytes, source));
  assert.equal(car.model.asset.info.wheelCount, 4);
  assert.ok(car.parts[0].children.some(({ material }) => material.color.getHex() === 0x2040ff));

  const nose = () => {
    car.updateMatrixWorld();
    return new THREE.Raycaster(
      new THREE.Vector3(0.01, 0.55, 5),
      new THREE.Vector3(0, 0, -1),
    ).intersectObject(car)[0].point.z;
  };
  assert.ok(Math.abs(nose() - 2) < 0.001);
  const speed = 15;
  const { mass } = car.model.asset.info;
  car.vehicle.addContact({
    point: vector(0, 0.5, 2),
    normal: vector(0, 0, -1),
    velocity: vector(0, 0, -speed),
    impulse: mass * speed,
    striker: { shape: wreck.STRIKER_PLANE },
  });
  car.vehicle.update(1 / 60);
  car.update();
  assert.ok(nose() < 1.75 && nose() > 1.3, `the nose is at ${nose()}`);
  assert.ok(Math.abs(new THREE.Box3().setFromObject(car.bake(), true).min.z + 2) < 0.1);
});

test("a .wreck from the command brings its own materials", async () => {
  const model = await CarModel.load(sampleBytes());
  assert.deepEqual(
    model.materials.map(({ name }) => name),
    model.asset.materials.map(({ name }) => name),
  );
  assert.ok(model.materials.some(({ clearcoat }) => clearcoat > 0));
});

test("the cooker's refusals keep their words, and it can be stopped", async () => {
  const isRefusal = (words) => (error) =>
    error instanceof wreck.WreckError && words.test(error.message);
  const scene = describe(boxCar());
  await assert.rejects(cook({ meshes: [] }), isRefusal(/mesh|triangle/));
  await assert.rejects(cook(scene, { forward: "+y", up: "-y" }), isRefusal(/up.*forward/));
  await assert.rejects(cook(scene, { vehicleClass: "boat" }), isRefusal(/one of car, van/));
  await assert.rejects(cook(scene, { config: { lenght: 4 } }), isRefusal(/lenght/));
  const stop = new AbortController();
  await assert.rejects(
    cook(scene, {
      signal: stop.signal,
      onProgress: (stage) => stage === "cooking" && stop.abort(),
    }),
    { name: "AbortError" },
  );
});
