// The crash lab's tests. Each is real physics: the first car is the user's.
import { Vector3, type Quaternion } from "three";
import { turned, type Yard } from "./yard";

/** A car as it is at the moment of impact. The lab starts it a little way back. */
export interface Launch {
  position: Vector3;
  velocity: Vector3;
  rotation?: Quaternion;
}

export interface Setup {
  yard: Yard;
  /** Metres. */
  width: number;
  height: number;
  length: number;
  /** Metres a second. */
  speed: number;
}

export interface Scenario {
  name: string;
  kmh: number;
  /** Where the camera stands as it begins and as it ends, in degrees from +Z towards +X. */
  bearings: [number, number];
  /** What the camera looks at, from -1 at the tail to 1 at the nose. */
  focus?: number;
  /** The tyres have no grip before the impact, as on a test sled. */
  slides?: boolean;
  /** It lasts too long to be watched slowly. */
  isLong?: boolean;
  build(setup: Setup): Launch[];
}

const at = (x: number, y: number, z: number) => new Vector3(x, y, z);
const noseFirst = ({ length, speed }: Setup): Launch => ({
  position: at(0, 0, -length / 2),
  velocity: at(0, 0, speed),
});
const wall = ({ yard, width, height }: Setup, x = 0) =>
  yard.block([1.8 * width, 1.1 * height, 1], [x, 0.55 * height, 0.5]);
const POLE_RADIUS = 0.127;

export const SCENARIOS: Scenario[] = [
  {
    name: "Pole",
    kmh: 50,
    bearings: [78, 44],
    focus: 0.3,
    build(setup) {
      setup.yard.pole(0, POLE_RADIUS, POLE_RADIUS, 1.4 * setup.height);
      return [noseFirst(setup)];
    },
  },
  {
    name: "Wall",
    kmh: 56,
    bearings: [100, 42],
    focus: 0.3,
    build(setup) {
      wall(setup);
      return [noseFirst(setup)];
    },
  },
  {
    name: "Offset",
    kmh: 64,
    bearings: [-80, -20],
    focus: 0.3,
    build(setup) {
      wall(setup, setup.width); // it overlaps 40% of the car
      return [noseFirst(setup)];
    },
  },
  {
    name: "Side pole",
    kmh: 32,
    bearings: [25, 62],
    slides: true,
    build({ yard, width, height, length, speed }) {
      yard.pole(POLE_RADIUS, 0.03 * length, POLE_RADIUS, 1.4 * height);
      return [{ position: at(-width / 2, 0, 0), velocity: at(speed, 0, 0) }];
    },
  },
  {
    name: "T-bone",
    kmh: 60,
    bearings: [15, 25],
    build: ({ width, length, speed }) => [
      { position: at(0, 0, 0), velocity: at(0, 0, 0) },
      {
        position: at((width + length) / 2, 0, 0),
        velocity: at(-speed, 0, 0),
        rotation: turned("y", -Math.PI / 2),
      },
    ],
  },
  {
    name: "Head-on",
    kmh: 56,
    bearings: [-100, -60],
    focus: 0.7,
    build: (setup) => [
      noseFirst(setup),
      {
        position: at(0.45 * setup.width, 0, setup.length / 2),
        velocity: at(0, 0, -setup.speed),
        rotation: turned("y", Math.PI),
      },
    ],
  },
  {
    name: "Rear",
    kmh: 50,
    bearings: [100, 42],
    focus: -0.3,
    build(setup) {
      wall(setup);
      return [{ ...noseFirst(setup), rotation: turned("y", Math.PI) }];
    },
  },
  {
    name: "Roof drop",
    kmh: 28,
    bearings: [70, 45],
    build: ({ height, speed }) => [
      {
        position: at(0, 1.05 * height, 0),
        velocity: at(0, -speed, 0),
        rotation: turned("z", 0.92 * Math.PI),
      },
    ],
  },
  {
    name: "Rollover",
    kmh: 70,
    bearings: [-35, -55],
    isLong: true,
    build(setup) {
      const { yard, width, length } = setup;
      const slope = 0.3,
        run = 1.1 * length;
      const center = (run / 2) * Math.sin(slope) - 0.16;
      yard.block([0.5 * width, 0.3, run], [0.48 * width, center, run / 2], turned("x", -slope));
      return [noseFirst(setup)];
    },
  },
  {
    name: "Scrape",
    kmh: 80,
    bearings: [-20, 50],
    isLong: true,
    build({ yard, width, height, length, speed }) {
      const angle = 0.2;
      yard.block([0.4, 0.6 * height, 10 * length], [0.2, 0.3 * height, 3 * length]);
      const x = -(width * Math.cos(angle) + length * Math.sin(angle)) / 2;
      return [
        {
          position: at(x, 0, 0),
          velocity: at(speed * Math.sin(angle), 0, speed * Math.cos(angle)),
          rotation: turned("y", angle),
        },
      ];
    },
  },
];
