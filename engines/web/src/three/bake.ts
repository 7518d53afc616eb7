import { BufferAttribute, BufferGeometry, Color } from "three";
import * as k from "../generated/constants.js";
import type { Draw } from "../generated/structs.js";

const [SCRATCH, DIRT, SOOT] = [
  new Color(0.45, 0.45, 0.45),
  new Color(0.3, 0.22, 0.14),
  new Color(0.03, 0.03, 0.03),
];

/** A copy of one draw's share of the car's buffers, with its paint weights as colours. */
export function bakeDraw(
  draw: Draw,
  { attributes, index }: BufferGeometry,
  chips: boolean,
): BufferGeometry {
  const { firstVertex, vertexCount, firstIndex, indexCount, flags } = draw;
  const slice = (name: string) => {
    const { array, itemSize } = attributes[name];
    return new BufferAttribute(
      array.slice(firstVertex * itemSize, (firstVertex + vertexCount) * itemSize),
      itemSize,
    );
  };
  const geometry = new BufferGeometry();
  geometry.setIndex(
    Array.from(
      index?.array.subarray(firstIndex, firstIndex + indexCount) ?? [],
      (i) => i - firstVertex,
    ),
  );
  geometry.attributes = { position: slice("position"), normal: slice("normal") };
  if (flags & k.DRAW_HAS_UV0) geometry.setAttribute("uv", slice("uv"));
  if (flags & k.DRAW_HAS_UV1) geometry.setAttribute("uv1", slice("uv1"));
  const colors =
    flags & k.DRAW_HAS_COLORS
      ? slice("color")
      : new BufferAttribute(new Float32Array(3 * vertexCount).fill(1), 3);
  const paint = slice("paint");
  const tint = new Color();
  for (let i = 0; i < vertexCount; i++) {
    tint.fromBufferAttribute(colors, i).lerp(SCRATCH, chips ? paint.getX(i) ** 2 : 0);
    tint.lerp(DIRT, paint.getY(i)).lerp(SOOT, paint.getZ(i));
    colors.setXYZ(i, tint.r, tint.g, tint.b);
  }
  const scratches = Float32Array.from({ length: vertexCount }, (_, i) => paint.getX(i));
  return geometry
    .setAttribute("color", colors)
    .setAttribute("_damage", new BufferAttribute(scratches, 1));
}
