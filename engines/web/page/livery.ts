import { SURFACE_PAINT } from "wreck-web";
import { DestructibleCar, type CarModel } from "wreck-web/three";

const COLORS = [0x2f6fd6, 0xe8e6df, 0x2c9a62];

/** The same model in other paint, so that the user can tell which car is theirs. */
export function makeRival(model: CarModel, index: number): DestructibleCar {
  const paints = model.materials.filter(
    (_, i) => model.asset.materials[i].surface === SURFACE_PAINT,
  );
  const colors = paints.map(({ color }) => color.clone());
  for (const { color } of paints) color.set(COLORS[index % COLORS.length]);
  try {
    return new DestructibleCar(model, { seed: index + 1 });
  } finally {
    paints.forEach(({ color }, i) => color.copy(colors[i]));
  }
}
