// The crash lab: its controls, its playback and its camera.
import { Box3, MathUtils, Raycaster, Vector2, Vector3 } from "three";
import type { CarModel, DestructibleCar } from "wreck-web/three";
import { element, input, make, setText, showReadout } from "./dom";
import { Experiment, RUN_UP } from "./experiment";
import type { Mode } from "./mode";
import { SCENARIOS } from "./scenarios";
import type { Stage } from "./stage";

const { degToRad, lerp, smoothstep } = MathUtils;
const SLOWEST = 0.06;
const CLICK_PIXELS = 6;

// These outlast a change of car or of tab.
let scenario = SCENARIOS[0];
let kmh = scenario.kmh;

export class Lab implements Mode {
  #experiment: Experiment;
  #time = 0;
  #isPlaying = true;
  /** Until the user takes the camera, it swings round to show the damage. */
  #isDirected = true;
  readonly #listening = new AbortController();
  readonly #caster = new Raycaster();
  readonly #scratch = new Vector3();
  readonly #box = new Box3();

  constructor(
    private readonly stage: Stage,
    private readonly model: CarModel,
  ) {
    this.#experiment = this.#begin();
    this.#bindPanel();
    this.#bindPointer();
  }

  get car(): DestructibleCar {
    return this.#experiment.actors[0].view;
  }

  #begin(): Experiment {
    const experiment = new Experiment(this.model, scenario, kmh / 3.6, this.stage.particles);
    this.stage.scene.add(experiment.yard);
    this.stage.setReach(1.6 * this.model.asset.length);
    this.#isDirected = true;
    this.#playFrom(0);
    return experiment;
  }

  #crashAgain(): void {
    const old = this.#experiment;
    this.#experiment = this.#begin();
    old.dispose();
    this.#showChoice();
  }

  #playFrom(time: number): void {
    this.#time = time;
    this.#isPlaying = true;
  }

  #showChoice(): void {
    input("speed").valueAsNumber = kmh;
    setText("speed-text", `${kmh} km/h`);
    for (const button of element("scenarios").children)
      button.ariaPressed = String(button.textContent === scenario.name);
  }

  #bindPanel(): void {
    const buttons = SCENARIOS.map((choice) => {
      const button = make("button", choice.name);
      button.onclick = () => {
        [scenario, kmh] = [choice, choice.kmh];
        this.#crashAgain();
      };
      return button;
    });
    element("scenarios").replaceChildren(...buttons);
    this.#showChoice();
    input("speed").oninput = () => {
      kmh = input("speed").valueAsNumber;
      this.#showChoice();
    };
    input("speed").onchange = element("crash").onclick = () => this.#crashAgain();
    element("repair").onclick = () => {
      this.#playFrom(this.#experiment.end);
      this.#experiment.repair();
    };
    element("play").onclick = () => {
      if (this.#time >= this.#experiment.end) this.#playFrom(0);
      else this.#isPlaying = !this.#isPlaying;
    };
    input("scrub").oninput = () => {
      const { recording } = this.#experiment;
      this.#time = recording.timeAt(input("scrub").valueAsNumber * recording.last);
      this.#isPlaying = false;
    };
  }

  #bindPointer(): void {
    const { canvas } = this.stage;
    const { signal } = this.#listening;
    let pressed: PointerEvent | undefined;
    const grab = () => (this.#isDirected = false);
    canvas.addEventListener("wheel", grab, { signal, passive: true });
    canvas.addEventListener(
      "pointerdown",
      (event) => {
        pressed = event.isPrimary && event.button === 0 ? event : undefined;
        grab();
      },
      { signal },
    );
    canvas.addEventListener(
      "pointerup",
      (event) => {
        if (pressed && Math.hypot(event.x - pressed.x, event.y - pressed.y) < CLICK_PIXELS)
          this.#click(event);
      },
      { signal },
    );
  }

  #click({ offsetX, offsetY }: PointerEvent): void {
    const { canvas, camera } = this.stage;
    const experiment = this.#experiment;
    const pointer = new Vector2(
      (2 * offsetX) / canvas.clientWidth - 1,
      1 - (2 * offsetY) / canvas.clientHeight,
    );
    this.#caster.setFromCamera(pointer, camera);
    const hits = experiment.actors.flatMap(({ view }) => {
      const shown = view.parts.filter((part) => part.visible).flatMap((part) => part.children);
      const meshes = shown.filter((mesh) => mesh.visible);
      return this.#caster.intersectObjects(meshes).map((hit) => ({ ...hit, view }));
    });
    const [nearest] = hits.sort((a, b) => a.distance - b.distance);
    if (!nearest) return;
    const { view, point } = nearest;
    const direction = this.#caster.ray.direction
      .clone()
      .applyQuaternion(view.quaternion.clone().invert());
    this.#playFrom(experiment.end);
    experiment.hit(view, view.worldToLocal(point), direction, kmh / 3.6);
  }

  #rate(): number {
    const chosen = Number(input("rate").value);
    if (chosen > 0) return chosen;
    const slowness = this.#experiment.impacts.map(
      (at) =>
        smoothstep(this.#time, at - 0.2, at - 0.04) *
        (1 - smoothstep(this.#time, at + 0.12, at + 0.5)),
    );
    return (this.#experiment.scenario.isLong ? 0.5 : 1) * SLOWEST ** Math.max(0, ...slowness);
  }

  frame(seconds: number): void {
    const { recording, end } = this.#experiment;
    if (this.#isPlaying) this.#time += seconds * this.#rate();
    this.#time = MathUtils.clamp(this.#time, recording.timeAt(0), end);
    this.#isPlaying &&= this.#time < end;
    showReadout(this.car.vehicle, recording.show(this.#time));
    this.stage.particles.time = this.#time;
    input("scrub").valueAsNumber = recording.placeAt(this.#time) / recording.last;
    setText("clock", `${this.#time.toFixed(2)} s`);
    element("play").ariaLabel = this.#isPlaying ? "Pause" : "Play";
    this.#aimCamera();
    this.#fadeObstacles();
  }

  #aimCamera(): void {
    const { camera, controls } = this.stage;
    const { length, info } = this.model.asset;
    const { scenario: shown, actors } = this.#experiment;
    const middle = this.#scratch
      .set(0, 0.36 * info.boundsMax.y, ((shown.focus ?? 0) * length) / 2)
      .applyQuaternion(this.car.quaternion)
      .add(this.car.position);
    camera.position.add(middle).sub(controls.target);
    controls.target.copy(middle);
    if (!this.#isDirected) return;
    const swing = smoothstep(Math.sqrt(Math.max(this.#time - RUN_UP, 0)), 0, 1.4);
    const distance = length * (lerp(1.7, 1.6, swing) + 0.55 * (actors.length - 1));
    this.stage.orbitTo(degToRad(lerp(...shown.bearings, swing)), distance, lerp(0.2, 0.3, swing));
  }

  /** A wall that hides the car turns to glass. */
  #fadeObstacles(): void {
    const { camera, controls } = this.stage;
    for (const { mesh } of this.#experiment.yard.fixtures) {
      if (!mesh.material.map) continue;
      const { min, max } = this.#box.setFromObject(mesh);
      const { x, z } = camera.position,
        target = controls.target;
      const beyond = Math.max(
        target.z < min.z ? z - min.z : -1,
        target.x < min.x && max.z - min.z > 20 ? x - min.x : -1,
      );
      const opacity = lerp(1, 0.12, smoothstep(beyond, -0.6, 0.3));
      Object.assign(mesh.material, { opacity, transparent: true, depthWrite: opacity > 0.9 });
      mesh.castShadow = opacity > 0.5;
    }
  }

  dispose(): void {
    this.#listening.abort();
    this.#experiment.dispose();
  }
}
