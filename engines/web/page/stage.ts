// The studio that every mode draws in.
import * as THREE from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { Particles } from "wreck-web/three";

const HAZE = 0x23272f;
const FLOOR_SIDE = 400;
const SLAB = 4;

export function paintTexture(
  side: number,
  paint: (pen: CanvasRenderingContext2D) => void,
): THREE.Texture {
  const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
  paint(canvas.getContext("2d") as CanvasRenderingContext2D);
  const texture = new THREE.CanvasTexture(canvas);
  texture.colorSpace = THREE.SRGBColorSpace;
  texture.wrapS = texture.wrapT = THREE.RepeatWrapping;
  texture.anisotropy = 8;
  return texture;
}

export function paintConcrete(pen: CanvasRenderingContext2D, color: string): void {
  const side = pen.canvas.width;
  pen.fillStyle = color;
  pen.fillRect(0, 0, side, side);
  for (let i = 0; i < 16 * side; i++) {
    pen.fillStyle = i % 2 ? "#ffffff07" : "#0000000d";
    pen.fillRect(Math.random() * side, Math.random() * side, 1 + (i % 4), 1 + (i % 3));
  }
  pen.strokeStyle = "#00000055";
  pen.lineWidth = 2;
  pen.strokeRect(0, 0, side, side);
}

function makeFloor(envMap: THREE.Texture): THREE.Mesh {
  const map = paintTexture(512, (pen) => paintConcrete(pen, "#656972"));
  map.repeat.setScalar(FLOOR_SIDE / SLAB);
  const plane = new THREE.PlaneGeometry(FLOOR_SIDE, FLOOR_SIDE, 20, 20).rotateX(-Math.PI / 2);
  // With little light from the hall, the shadow is deep and the car sits on the ground.
  const floor = new THREE.Mesh(
    plane,
    new THREE.MeshStandardMaterial({ map, envMap, envMapIntensity: 0.22, roughness: 1 }),
  );
  floor.receiveShadow = true;
  return floor;
}

/** Long soft boxes in a dim hall. Their reflections are what shows a dent. */
function makeReflections(renderer: THREE.WebGLRenderer): THREE.Texture {
  const hall = new THREE.Scene();
  hall.background = new THREE.Color(0.2, 0.22, 0.26);
  const add = (size: THREE.Vector3Tuple, place: THREE.Vector3Tuple, brightness: number) => {
    const material = new THREE.MeshBasicMaterial({
      color: new THREE.Color().setScalar(brightness),
    });
    const box = new THREE.Mesh(new THREE.BoxGeometry(...size), material);
    box.position.set(...place);
    hall.add(box);
  };
  add([150, 0.1, 150], [0, -1, 0], 0.07);
  for (const side of [-1, 1]) {
    add([2, 0.1, 22], [3.5 * side, 7, 0], 5);
    add([0.1, 1.4, 18], [10 * side, 2.6, 0], 4);
    add([9, 1.6, 0.1], [0, 3.5, 13 * side], 3);
  }
  return new THREE.PMREMGenerator(renderer).fromScene(hall, 0, 0.1, 100, { size: 128 }).texture;
}

export class Stage {
  readonly renderer: THREE.WebGLRenderer;
  readonly scene = new THREE.Scene();
  readonly camera = new THREE.PerspectiveCamera(35, 1, 0.1, 400);
  readonly controls: OrbitControls;
  readonly particles = new Particles();
  readonly #sun = new THREE.DirectionalLight(0xfff4e6, 2.2);
  readonly #fog = new THREE.Fog(HAZE);
  readonly #size = new THREE.Vector2();

  constructor(
    readonly canvas: HTMLCanvasElement,
    context: WebGL2RenderingContext,
  ) {
    const renderer = (this.renderer = new THREE.WebGLRenderer({ canvas, context }));
    renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    renderer.toneMapping = THREE.NeutralToneMapping;
    renderer.shadowMap.enabled = true;
    this.#sun.castShadow = true;
    this.#sun.shadow.mapSize.setScalar(2048);
    this.#sun.shadow.radius = 4;
    this.scene.background = new THREE.Color(HAZE);
    this.scene.fog = this.#fog;
    this.scene.environment = makeReflections(renderer);
    this.scene.add(makeFloor(this.scene.environment), this.#sun, this.#sun.target, this.particles);
    this.controls = new OrbitControls(this.camera, canvas);
    this.controls.enablePan = false;
    this.controls.maxPolarAngle = 0.49 * Math.PI;
  }

  /** Fits the shadows, the haze and the zoom to a scene that reaches this far from the target. */
  setReach(metres: number): void {
    const { shadow } = this.#sun;
    Object.assign(shadow.camera, {
      left: -metres,
      right: metres,
      top: metres,
      bottom: -metres,
      far: 6 * metres,
    });
    shadow.camera.updateProjectionMatrix();
    shadow.normalBias = metres / 200;
    this.#fog.near = 1.2 * metres;
    this.#fog.far = 4 * metres;
    this.controls.minDistance = 0.3 * metres;
    this.controls.maxDistance = 3 * metres;
  }

  /** Looks at the target from a bearing, where 0 is from +Z. */
  orbitTo(bearing: number, distance: number, elevation = 0.26): void {
    this.camera.position
      .setFromSphericalCoords(distance, Math.PI / 2 - elevation, bearing)
      .add(this.controls.target);
  }

  render(): void {
    const { canvas, camera, controls, renderer } = this;
    const { clientWidth: width, clientHeight: height } = canvas;
    const size = renderer.getSize(this.#size);
    if (width > 0 && height > 0 && (size.x !== width || size.y !== height)) {
      renderer.setSize(width, height, false);
      camera.aspect = width / height;
      // A narrow screen sees as much across as a wide one.
      camera.fov = 2 * THREE.MathUtils.radToDeg(Math.atan(Math.max(0.3, 0.38 / camera.aspect)));
      camera.updateProjectionMatrix();
    }
    camera.lookAt(controls.target);
    this.#sun.target.position.copy(controls.target);
    this.#sun.position
      .set(0.08, 1, 0.06)
      .multiplyScalar(this.#sun.shadow.camera.far / 2)
      .add(controls.target);
    renderer.render(this.scene, camera);
  }
}
