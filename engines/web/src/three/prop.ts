import { BufferAttribute, BufferGeometry, Group, Mesh, type Material } from "three";
import * as k from "../generated/constants.js";
import type { PropPlacement } from "../placement.js";
import type { Prop, PropPiece } from "../prop.js";

/** A prop, whole or in pieces. Its children are placed in its parent's frame. */
export class BreakableProp extends Group {
  readonly #meshes: Mesh[];

  /** `materials` are the source's, and a last one for the broken faces. */
  constructor(prop: Prop, materials: Material[]) {
    super();
    const index = new BufferAttribute(prop.readIndices(), 1);
    const attributes: Record<string, BufferAttribute> = {
      position: new BufferAttribute(prop.readAttribute(k.ATTRIBUTE_POSITION), 3),
      normal: new BufferAttribute(prop.readAttribute(k.ATTRIBUTE_NORMAL), 3),
    };
    if (prop.info.attributes & (1 << k.ATTRIBUTE_UV0)) {
      attributes.uv = new BufferAttribute(prop.readAttribute(k.ATTRIBUTE_UV0), 2);
    }
    const meshOf = ({ draws }: PropPiece) => {
      const geometry = Object.assign(new BufferGeometry(), { index, attributes });
      for (const draw of draws) geometry.addGroup(draw.firstIndex, draw.indexCount, draw.material);
      return Object.assign(new Mesh(geometry, materials), {
        castShadow: true,
        receiveShadow: true,
        visible: false,
      });
    };
    this.#meshes = [prop.whole, ...prop.pieces].map(meshOf);
    this.#meshes[0].visible = true;
    this.add(...this.#meshes);
  }

  update(placement: PropPlacement): void {
    for (let i = 0; i < this.#meshes.length; i++) {
      const mesh = this.#meshes[i];
      const pose = placement.poseOf(i === 0 ? k.WHOLE : i - 1);
      mesh.visible = pose !== undefined;
      if (!pose) continue;
      const q = pose.rotation;
      mesh.position.copy(pose.position);
      mesh.quaternion.set(q.x, q.y, q.z, q.w);
    }
  }

  override dispose(): void {
    this.removeFromParent();
    for (const { geometry } of this.#meshes) geometry.dispose();
  }
}
