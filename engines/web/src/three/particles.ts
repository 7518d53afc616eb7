import {
  BufferAttribute,
  DoubleSide,
  DynamicDrawUsage,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  Quaternion,
  ShaderMaterial,
  Vector3,
} from "three";
import type { Emitter } from "../generated/structs.js";
import type { Vehicle } from "../vehicle.js";
import type { Pose } from "../views.js";
import { FRAGMENT, VERTEX } from "./particle-shader.js";

const LOOKS = { STREAK: 0, CHIP: 1, PUFF: 2, FLAME: 3 };
const { STREAK, CHIP, PUFF, FLAME } = LOOKS;
const GRAVITY = 9.81;
const FLOATS = 18;

/** By `EMITTER_*`. Weight is times gravity, drag is per second, and litter lies for some seconds. */
const BEHAVIOURS = [
  { look: STREAK, weight: 1, drag: 1.1, litter: 0 }, // sparks
  { look: CHIP, weight: 1, drag: 0.5, litter: 20 }, // metal
  { look: CHIP, weight: 1, drag: 0.4, litter: 20 }, // glass
  { look: PUFF, weight: 0, drag: 2.4, litter: 0 }, // dust
  { look: CHIP, weight: 1, drag: 0.4, litter: 0 }, // mud
  { look: STREAK, weight: 1, drag: 0.8, litter: 0 }, // water
  { look: PUFF, weight: -0.13, drag: 1.3, litter: 0 }, // smoke
  { look: PUFF, weight: -0.15, drag: 2.2, litter: 0 }, // steam
  { look: FLAME, weight: -0.35, drag: 2.5, litter: 0 }, // fire
  { look: PUFF, weight: -0.05, drag: 3, litter: 0 }, // exhaust
  { look: FLAME, weight: 0, drag: 4, litter: 0 }, // nitro
];

const AHEAD = new Vector3(0, 0, 1);
const place = new Vector3();
const velocity = new Vector3();
const axis = new Vector3();
const aim = new Quaternion();
const between = (low: number, high: number) => low + (high - low) * Math.random();

/** When a particle that starts `height` above the ground comes down to it, by bisection. */
function landingAge(height: number, speed: number, terminal: number, drag: number): number {
  let early = 0,
    late = 8;
  for (let i = 0; i < 16; i++) {
    const age = (early + late) / 2;
    if (height + terminal * age + ((speed - terminal) * (1 - Math.exp(-drag * age))) / drag > 0)
      early = age;
    else late = age;
  }
  return early;
}

/** Sparks, shards, dust, smoke and fire for any number of cars, in one draw. Add it to the scene. */
export class Particles extends Mesh<InstancedBufferGeometry, ShaderMaterial> {
  /** The moment shown, and at which `emit` gives birth. Add to it; or take from it, to rewind. */
  time = 0;
  /** The height at which things land. */
  ground = 0;
  readonly #buffer: InstancedInterleavedBuffer;
  #born = 0;

  /** Past `capacity`, the oldest go. */
  constructor(readonly capacity = 6000) {
    super(
      new InstancedBufferGeometry(),
      new ShaderMaterial({
        vertexShader: VERTEX,
        fragmentShader: FRAGMENT,
        defines: Object.fromEntries(
          Object.entries(LOOKS).map(([name, look]) => [name, `${look}.0`]),
        ),
        uniforms: { time: { value: 0 } },
        transparent: true,
        premultipliedAlpha: true,
        depthWrite: false,
        side: DoubleSide,
        forceSinglePass: true,
      }),
    );
    this.#buffer = new InstancedInterleavedBuffer(new Float32Array(FLOATS * capacity), FLOATS);
    this.#buffer.setUsage(DynamicDrawUsage);
    const corners = new Float32Array([-1, -1, 0, 1, -1, 0, 1, 1, 0, -1, 1, 0]);
    this.geometry
      .setIndex([0, 1, 2, 0, 2, 3])
      .setAttribute("position", new BufferAttribute(corners, 3));
    ["start", "launch", "tint", "traits", "medium"].forEach((name, i) => {
      this.geometry.setAttribute(
        name,
        new InterleavedBufferAttribute(this.#buffer, i < 4 ? 4 : 2, 4 * i),
      );
    });
    this.frustumCulled = false;
    this.renderOrder = 1;
    this.reset();
  }

  override onBeforeRender(): void {
    this.material.uniforms.time.value = this.time;
  }

  override raycast(): void {
    // Nothing here is solid.
  }

  /** Removes every particle, and starts the clock again. */
  reset(): void {
    this.time = this.#born = this.geometry.instanceCount = 0;
  }

  /** Call it after each update of a vehicle, which is at `pose`, with that update's `seconds`. */
  emit({ emitters }: Vehicle, pose: Pose, seconds: number): void {
    for (let i = 0; i < emitters.length; i++) {
      const emitter = emitters.get(i);
      if (emitter.kind >= BEHAVIOURS.length || !(emitter.lifetime > 0)) continue;
      // Rounded at random, a rate of less than one a tick still comes out right.
      const wanted = emitter.id === 0 ? emitter.count : emitter.rate * seconds + Math.random();
      for (let left = Math.min(wanted, this.capacity); left >= 1; left--)
        this.#spawn(emitter, pose, seconds);
    }
  }

  #spawn(emitter: Emitter, pose: Pose, seconds: number): void {
    const { look, weight, drag, litter } = BEHAVIOURS[emitter.kind];
    const along = between(Math.cos(emitter.cone), 1);
    const around = between(0, 2 * Math.PI);
    const across = Math.sqrt(1 - along * along);
    velocity
      .set(across * Math.cos(around), across * Math.sin(around), along)
      .applyQuaternion(aim.setFromUnitVectors(AHEAD, axis.copy(emitter.direction)))
      .multiplyScalar(emitter.speed * between(0.35, 1.3))
      .add(emitter.inheritedVelocity)
      .applyQuaternion(pose.rotation);
    place.randomDirection().multiplyScalar(emitter.radius * Math.cbrt(Math.random()));
    place.add(emitter.position).applyQuaternion(pose.rotation).add(pose.position);
    const size = emitter.particleSize * between(0.6, 1.4);
    const terminal = (-weight * GRAVITY) / drag;
    const landing =
      weight > 0 ? landingAge(place.y - this.ground - size / 4, velocity.y, terminal, drag) : 1e6;
    const lifetime = emitter.lifetime * between(0.6, 1.3);

    const { array } = this.#buffer;
    const at = FLOATS * (this.#born++ % this.capacity);
    place.toArray(array, at);
    array[at + 3] = this.time - seconds * Math.random(); // or a stream would come in shells
    velocity.toArray(array, at + 4);
    array[at + 7] = litter > 0 ? lifetime + litter : Math.min(lifetime, landing + 0.05);
    array.set(emitter.color.array, at + 8);
    array[at + 12] = size;
    array[at + 13] = look;
    array[at + 14] = landing;
    array[at + 15] = Math.random();
    array[at + 16] = terminal;
    array[at + 17] = drag;
    this.#buffer.needsUpdate = true;
    this.geometry.instanceCount = Math.min(this.#born, this.capacity);
  }

  override dispose(): void {
    this.removeFromParent();
    this.geometry.dispose();
    this.material.dispose();
  }
}
