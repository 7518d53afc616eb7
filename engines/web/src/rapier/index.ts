// The Rapier adapter: contacts, ride-down, colliders, debris, wheels and breakable props.
import type {
  Collider,
  EventQueue,
  PhysicsHooks,
  RigidBody,
  World,
} from "@dimforge/rapier3d-compat";
import type { Prop } from "../prop.js";
import type { Vehicle } from "../vehicle.js";
import { carGroup, type RapierModule } from "./bodies.js";
import { RapierCar, type CarOptions } from "./car.js";
import type { Context } from "./context.js";
import { RapierProp, type PropOptions } from "./prop.js";
import { Strikers } from "./strikers.js";
import { Touches, type Traits } from "./touches.js";

export type { CarOptions, PropOptions, RapierCar, RapierModule, RapierProp, Traits };

/** The cars and props of one Rapier world, which is in metres. Call `step` in place of the world's. */
export class RapierDamage {
  readonly #context: Context;
  #cars: RapierCar[] = [];
  #props: RapierProp[] = [];
  #added = 0;

  constructor(
    rapier: RapierModule,
    readonly world: World,
  ) {
    this.#context = {
      rapier,
      world,
      touches: new Touches(rapier, world),
      strikers: new Strikers(rapier),
    };
  }

  /** Gives the vehicle a rigid body, colliders that follow its dents, and wheels. */
  addCar(vehicle: Vehicle, options: CarOptions = {}): RapierCar {
    const car = new RapierCar(this.#context, vehicle, options, carGroup(this.#added++));
    this.#cars.push(car);
    return car;
  }

  addProp(prop: Prop, options: PropOptions = {}): RapierProp {
    const added = new RapierProp(this.#context, prop, { seed: this.#props.length, ...options });
    this.#props.push(added);
    return added;
  }

  /** Takes its bodies out of the world. A car's vehicle stays yours. */
  remove(thing: RapierCar | RapierProp): void {
    this.#cars = this.#cars.filter((car) => car !== thing);
    this.#props = this.#props.filter((prop) => prop !== thing);
    thing.remove();
  }

  /** Says what one of your bodies is made of. By default it is rigid concrete. */
  describe(thing: RigidBody | Collider, traits: Traits): void {
    const party = this.#context.touches.partyOf(thing);
    party.surface = traits.surface ?? party.surface;
    party.softness = traits.softness ?? party.softness;
  }

  /** Steps the world by its `timestep`, and updates every vehicle. */
  step(events?: EventQueue, hooks?: PhysicsHooks): void {
    const cars = this.#cars,
      props = this.#props;
    const seconds = this.world.timestep;
    for (let i = 0; i < cars.length; i++) cars[i].beforeStep(seconds);
    this.#context.touches.rememberVelocities();
    this.world.step(events, hooks);
    // Two cars that meet must both hear of it before either is dented or pushed.
    for (let i = 0; i < cars.length; i++) cars[i].readContacts();
    for (let i = 0; i < props.length; i++) props[i].update();
    for (let i = 0; i < cars.length; i++) cars[i].update(seconds);
    for (let i = 0; i < cars.length; i++) cars[i].afterUpdate();
  }

  /** Removes every car and prop. Call it before freeing the world. */
  dispose(): void {
    for (const thing of [...this.#cars, ...this.#props]) this.remove(thing);
    this.#context.strikers.dispose();
  }
}
