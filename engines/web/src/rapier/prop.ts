import * as k from "../generated/constants.js";
import type { PropPlacement } from "../placement.js";
import { Breakable, type BreakableOptions, type Prop, type PropPiece } from "../prop.js";
import type { Pose } from "../views.js";
import { DEBRIS_GROUP, groups, setMass, Solid } from "./bodies.js";
import type { Context } from "./context.js";
import {
  add,
  dot,
  length,
  pointToLocal,
  scale,
  set,
  toLocal,
  toWorld,
  vector,
  ZERO,
} from "./math.js";
import type { Party, Touch } from "./touches.js";

export interface PropOptions extends Partial<Pose>, BreakableOptions {}

/** Of the impulse, what even the frailest prop takes. */
const LEAST_SHARE = 0.35;

/** A prop as one Rapier body, and then as many. Make one with `RapierDamage.addProp`. */
export class RapierProp implements PropPlacement {
  readonly breakable: Breakable;
  #whole?: Solid;
  #pieces: Solid[] = [];
  /** All that the fastest of the bodies that touch it did in this step. */
  readonly #blow = { point: vector(), impulse: vector(), closingSpeed: 0 };
  #striker?: Party;

  /** @internal */
  constructor(
    private readonly context: Context,
    prop: Prop,
    { position, rotation, ...options }: PropOptions,
  ) {
    this.breakable = new Breakable(prop, { spread: 0.6, maxSpreadSpeed: 2.5, ...options });
    this.#whole = this.#addBody(prop.whole, { position, rotation }, 0xffff);
  }

  get isShattered(): boolean {
    return !this.#whole;
  }

  poseOf(piece: number): Pose | undefined {
    return (piece === k.WHOLE ? this.#whole : this.#pieces[piece])?.pose;
  }

  #addBody({ info }: PropPiece, pose: Partial<Pose>, meets: number): Solid {
    const { rapier, world, touches } = this.context;
    const solid = new Solid(rapier, world, pose, groups(DEBRIS_GROUP, meets));
    solid.addHull(info.points.array.slice(0, 3 * info.pointCount));
    setMass(solid.body, info, true);
    solid.body.setAngularDamping(0.7);
    Object.assign(touches.partyOf(solid.body), {
      surface: this.breakable.prop.info.surface,
      softness: 4,
    });
    return solid;
  }

  readonly #findStriker = ({ other, point, normal, velocity, impulse }: Touch) => {
    const blow = this.#blow;
    if (impulse <= 0 || dot(velocity, normal) <= blow.closingSpeed) return;
    blow.closingSpeed = dot(velocity, normal);
    scale(blow.point, point, 1);
    this.#striker = other;
  };

  readonly #addImpulse = ({ other, normal, impulse }: Touch) => {
    if (other === this.#striker) add(this.#blow.impulse, this.#blow.impulse, normal, impulse);
  };

  /** @internal */
  update(): void {
    for (let i = 0; i < this.#pieces.length; i++) this.#pieces[i].readPose();
    const whole = this.#whole,
      blow = this.#blow;
    if (!whole) return;
    whole.readPose();
    blow.closingSpeed = 0;
    this.context.touches.forEach(whole.body, this.#findStriker);
    if (blow.closingSpeed === 0) return;
    set(blow.impulse, 0, 0, 0);
    this.context.touches.forEach(whole.body, this.#addImpulse);
    const energy = (length(blow.impulse) * blow.closingSpeed) / 2;
    if (energy > 0.01 * this.breakable.prop.info.strength) this.#strike(whole, energy);
  }

  // The solver took the prop to be unbreakable, but one that breaks stops resisting. Energy goes as
  // the square of the impulse, so it takes sqrt(strength / energy) of it, and the striker gets the
  // rest back.
  #strike({ pose, body }: Solid, energy: number): void {
    const { point, impulse, closingSpeed } = this.#blow;
    const { prop, pieces } = this.breakable;
    const { touches } = this.context;
    const share = Math.min(Math.max(Math.sqrt(prop.info.strength / energy), LEAST_SHARE), 1);
    const before = touches.partyOf(body);
    const wasAwake = before.awakeAt === touches.step;
    const shattered = this.breakable.hit({
      point: pointToLocal(vector(), pose, point),
      impulse: toLocal(vector(), pose, scale(vector(), impulse, share)),
      closingSpeed,
      velocity: toLocal(vector(), pose, wasAwake ? before.velocity : ZERO),
      angularVelocity: toLocal(vector(), pose, wasAwake ? before.spin : ZERO),
    });
    if (!shattered) return;
    const striker = this.#striker?.body;
    if (striker?.isValid())
      striker.applyImpulseAtPoint(scale(impulse, impulse, 1 - share), point, true);
    this.#whole?.remove();
    this.#whole = undefined;
    this.#pieces = prop.pieces.map((piece, i) => {
      const solid = this.#addBody(piece, pose, ~DEBRIS_GROUP);
      solid.body.setLinvel(toWorld(vector(), pose, pieces.get(i).velocity), true);
      solid.body.setAngvel(toWorld(vector(), pose, pieces.get(i).angularVelocity), true);
      return solid;
    });
  }

  /** @internal */
  remove(): void {
    for (const solid of [this.#whole, ...this.#pieces.splice(0)]) solid?.remove();
    this.#whole = undefined;
    this.breakable.dispose();
  }
}
