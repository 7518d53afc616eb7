// A Rapier world with a floor, and things that are both drawn and collided with.
import RAPIER from "@dimforge/rapier3d-compat";
import * as THREE from "three";
import { SURFACE_CONCRETE, SURFACE_METAL, SURFACE_TARMAC } from "wreck-web";
import { RapierDamage } from "wreck-web/rapier";
import { paintConcrete, paintTexture } from "./stage";

export const loadPhysics = () => RAPIER.init();

export interface Fixture {
  readonly mesh: THREE.Mesh<THREE.BufferGeometry, THREE.MeshStandardMaterial>;
  readonly body: RAPIER.RigidBody;
}

let barrier: THREE.Texture | undefined;

/** One concrete block, with a band of hazard stripes along its top. */
function paintBarrier(pen: CanvasRenderingContext2D): void {
  paintConcrete(pen, "#8f949b");
  pen.fillStyle = "#f2bb22";
  pen.fillRect(0, 0, 256, 32);
  pen.fillStyle = "#17191d";
  for (let x = -64; x < 256; x += 64) pen.fill(new Path2D(`M${x} 32l32 -32h32l-32 32z`));
}

export const turned = (axis: "x" | "y" | "z", angle: number) =>
  new THREE.Quaternion().setFromAxisAngle(
    new THREE.Vector3().setComponent("xyz".indexOf(axis), 1),
    angle,
  );

export class Yard extends THREE.Group {
  readonly world = new RAPIER.World({ x: 0, y: -9.81, z: 0 });
  readonly physics = new RapierDamage(RAPIER, this.world);
  readonly floor = this.world.createCollider(
    RAPIER.ColliderDesc.cuboid(200, 1, 200).setTranslation(0, -1, 0),
  );
  readonly fixtures: Fixture[] = [];

  constructor() {
    super();
    this.physics.describe(this.floor, { surface: SURFACE_TARMAC });
  }

  #add(
    mesh: Fixture["mesh"],
    collider: RAPIER.ColliderDesc,
    surface: number,
    description = RAPIER.RigidBodyDesc.fixed(),
  ): Fixture {
    const { x, y, z } = mesh.position;
    const body = this.world.createRigidBody(
      description.setTranslation(x, y, z).setRotation(mesh.quaternion),
    );
    this.world.createCollider(collider.setFriction(0.4), body);
    this.physics.describe(body, { surface });
    mesh.castShadow = mesh.receiveShadow = true;
    this.add(mesh);
    this.fixtures.push({ mesh, body });
    return { mesh, body };
  }

  block(
    size: THREE.Vector3Tuple,
    center: THREE.Vector3Tuple,
    rotation = new THREE.Quaternion(),
  ): Fixture {
    const [x, y, z] = size;
    const geometry = new THREE.BoxGeometry(x, y, z);
    const { uv, normal } = geometry.attributes;
    for (let i = 0; i < uv.count; i++) {
      const blocks = Math.max(1, Math.round((normal.getX(i) ? z : x) / Math.max(y, 1)));
      uv.setXY(i, uv.getX(i) * blocks, uv.getY(i) * (normal.getY(i) ? 0.85 : 1));
    }
    const map = (barrier ??= paintTexture(256, paintBarrier));
    const mesh = new THREE.Mesh(geometry, new THREE.MeshStandardMaterial({ map }));
    mesh.position.set(...center);
    mesh.quaternion.copy(rotation);
    return this.#add(mesh, RAPIER.ColliderDesc.cuboid(x / 2, y / 2, z / 2), SURFACE_CONCRETE);
  }

  pole(x: number, z: number, radius: number, height: number): Fixture {
    const material = new THREE.MeshStandardMaterial({ color: 0xf2bb22, roughness: 0.45 });
    const mesh = new THREE.Mesh(new THREE.CylinderGeometry(radius, radius, height, 24), material);
    mesh.position.set(x, height / 2, z);
    return this.#add(mesh, RAPIER.ColliderDesc.cylinder(height / 2, radius), SURFACE_METAL);
  }

  ball(center: THREE.Vector3, radius: number, mass: number): Fixture {
    const material = new THREE.MeshStandardMaterial({
      color: 0x9aa0a8,
      metalness: 1,
      roughness: 0.25,
    });
    const mesh = new THREE.Mesh(new THREE.SphereGeometry(radius, 32, 16), material);
    mesh.position.copy(center);
    const body = RAPIER.RigidBodyDesc.dynamic().setAngularDamping(2);
    return this.#add(mesh, RAPIER.ColliderDesc.ball(radius).setMass(mass), SURFACE_METAL, body);
  }

  override dispose(): void {
    this.removeFromParent();
    for (const { mesh } of this.fixtures) {
      mesh.geometry.dispose();
      mesh.material.dispose();
    }
    this.physics.dispose();
    this.world.free();
  }
}
