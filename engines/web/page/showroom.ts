// The parts in colour, with an arrow the way that wreck takes to be forward.
import { ArrowHelper, Color, DoubleSide, MeshStandardMaterial, Vector3 } from "three";
import { MADE_BY_CUTTING, MADE_FROM_NOTHING } from "wreck-web";
import { DestructibleCar, type CarModel, type PartMesh } from "wreck-web/three";
import { element, make } from "./dom";
import type { Mode } from "./mode";
import type { Stage } from "./stage";

const ORIGINS: Record<number, string> = {
  [MADE_BY_CUTTING]: " (cut)",
  [MADE_FROM_NOTHING]: " (added)",
};

/** Hues go round by the golden angle, so that neighbours differ. The body is grey. */
const colorOf = (part: number) =>
  new Color().setStyle(part === 0 ? "#8b919b" : `hsl(${Math.round(part * 137.5) % 360}, 70%, 55%)`);

export class Showroom implements Mode {
  readonly car: DestructibleCar;
  readonly #arrow: ArrowHelper;
  readonly #materials: MeshStandardMaterial[];

  constructor(stage: Stage, model: CarModel) {
    const { asset } = model;
    const { length } = asset;
    this.car = new DestructibleCar(model);
    this.#materials = this.car.parts.map((part, i) => {
      const material = new MeshStandardMaterial({
        color: colorOf(i),
        roughness: 0.5,
        side: DoubleSide,
      });
      for (const mesh of part.children) (mesh as PartMesh).material = material;
      return material;
    });
    const nose = new Vector3(0, 0.06, 0.53 * length);
    this.#arrow = new ArrowHelper(
      new Vector3(0, 0, 1),
      nose,
      0.2 * length,
      0xffc933,
      0.08 * length,
      0.05 * length,
    );
    stage.scene.add(this.car, this.#arrow);
    stage.particles.reset();
    stage.setReach(1.6 * length);
    stage.controls.target.set(0, 0.36 * asset.info.boundsMax.y, 0.1 * length);
    stage.orbitTo(0.9, 1.9 * length, 0.36);
    const items = asset.parts.map(({ name }, i) => {
      const item = make("li", name + (originOf(model, i) ?? ""));
      item.style.borderColor = colorOf(i).getStyle();
      return item;
    });
    element("parts").replaceChildren(...items);
  }

  frame(): void {
    // The car stands still.
  }

  dispose(): void {
    for (const material of this.#materials) material.dispose();
    this.#arrow.removeFromParent().dispose();
    this.car.dispose();
  }
}

function originOf({ asset }: CarModel, part: number): string | undefined {
  try {
    return ORIGINS[asset.madeBy(part)];
  } catch {
    return undefined; // an asset of release 0.1 does not say
  }
}
