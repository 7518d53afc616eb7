// The arena's breakable things, cooked on the first visit.
import { BoxGeometry, CylinderGeometry, MeshStandardMaterial, type BufferGeometry } from "three";
import { Prop, SURFACE_CONCRETE, SURFACE_WOOD } from "wreck-web";
import { cookProp, type PropSettings } from "wreck-web/cook";
import { paintTexture } from "./stage";

export interface PropKind {
  prop: Prop;
  materials: MeshStandardMaterial[];
  height: number;
}

function paintCrate(pen: CanvasRenderingContext2D): void {
  for (let plank = 0; plank < 8; plank++) {
    pen.fillStyle = `hsl(32 42% ${40 + ((plank * 5) % 9)}%)`;
    pen.fillRect(0, 16 * plank, 128, 16);
  }
  pen.strokeStyle = "#6b4a28";
  pen.lineWidth = 14;
  pen.stroke(new Path2D("M7 7H121V121H7zM7 7L121 121"));
}

async function cookKind(
  geometry: BufferGeometry,
  height: number,
  materials: MeshStandardMaterial[],
  settings: PropSettings,
): Promise<PropKind> {
  const { position, normal, uv } = geometry.toNonIndexed().attributes;
  const mesh = {
    positions: position.array as Float32Array,
    normals: normal.array as Float32Array,
    uv0: uv.array as Float32Array,
  };
  const { bytes } = await cookProp({ meshes: [mesh] }, settings);
  return { prop: new Prop(bytes), materials, height };
}

async function cookKinds(): Promise<PropKind[]> {
  const plain = (color: number) => new MeshStandardMaterial({ color });
  const crate = [new MeshStandardMaterial({ map: paintTexture(128, paintCrate) }), plain(0xc9a26b)];
  return [
    await cookKind(new BoxGeometry(0.8, 0.8, 0.8), 0.8, crate, {
      surface: SURFACE_WOOD,
      pieceCount: 10,
      mass: 25,
      strength: 250,
    }),
    await cookKind(
      new CylinderGeometry(0.22, 0.3, 1.5, 10),
      1.5,
      [plain(0xd8d5cc), plain(0x8d8a84)],
      {
        surface: SURFACE_CONCRETE,
        pieceCount: 12,
        mass: 90,
        strength: 900,
      },
    ),
  ];
}

let kinds: Promise<PropKind[]> | undefined;

export const loadPropKinds = () =>
  (kinds ??= cookKinds().catch((error: unknown) => {
    kinds = undefined;
    throw error;
  }));
