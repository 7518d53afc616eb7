// wreck's drive model on a Rapier body.
import type { Ray } from "@dimforge/rapier3d-compat";
import type { Drive, GroundCast } from "../drive.js";
import { times } from "../memory.js";
import type { WheelPlacement } from "../vehicle.js";
import { groups, SCENERY_GROUPS, type Solid } from "./bodies.js";
import type { Context } from "./context.js";
import { add, pointToLocal, pointToWorld, scale, toLocal, toWorld, vector } from "./math.js";

const GROUND = groups(0xffff, SCENERY_GROUPS);
const EXCLUDE_SENSORS = 8; // of QueryFilterFlags
const point = vector();
const scratch = vector();

export class Wheels {
  readonly placements: WheelPlacement[];
  readonly #ray: Ray;
  readonly #force = vector();
  readonly #torque = vector();

  constructor(
    private readonly context: Context,
    private readonly chassis: Solid,
    readonly drive: Drive,
  ) {
    const count = drive.hasOwnWheels ? drive.vehicle.asset.info.wheelCount : 0;
    this.placements = times(count, () => ({ steering: 0, spin: 0, suspension: 0 }));
    this.#ray = new context.rapier.Ray(vector(), vector());
  }

  readonly #cast: GroundCast = (cast, hit) => {
    const { world, touches } = this.context;
    const { pose, body } = this.chassis;
    const ray = this.#ray;
    pointToWorld(ray.origin, pose, cast.start);
    toWorld(ray.dir, pose, cast.direction);
    const found = world.castRayAndGetNormal(
      ray,
      cast.distance,
      true,
      EXCLUDE_SENSORS,
      GROUND,
      undefined,
      body,
    );
    if (!found || found.timeOfImpact === 0) return false; // from inside, there is no normal
    const ground = touches.partyOf(found.collider);
    add(point, ray.origin, ray.dir, found.timeOfImpact);
    hit.other = ground.id;
    hit.surface = ground.surface;
    pointToLocal(hit.point, pose, point);
    toLocal(hit.normal, pose, found.normal);
    if (ground.body) toLocal(hit.velocity, pose, ground.body.velocityAtPoint(point, scratch));
    return true;
  };

  /** Works out the wheels' forces, and puts them on the body. */
  press(seconds: number): void {
    const { drive, placements } = this;
    const { pose, body } = this.chassis;
    toLocal(drive.chassis.velocity, pose, body.linvel(scratch));
    toLocal(drive.chassis.angularVelocity, pose, body.angvel(scratch));
    toLocal(drive.chassis.gravity, pose, this.context.world.gravity);
    drive.step(seconds, this.#cast);
    body.addForce(toWorld(this.#force, pose, drive.status.force), true);
    body.addTorque(toWorld(this.#torque, pose, drive.status.torque), true);
    for (let i = 0; i < placements.length; i++) {
      const wheel = drive.getWheel(i);
      placements[i].steering = wheel.steeringAngle;
      placements[i].spin = wheel.spinAngle;
      placements[i].suspension = wheel.travel;
    }
  }

  /** Takes them off again. Rapier's forces last, and resetting them would lose the game's own. */
  release(): void {
    this.chassis.body.addForce(scale(scratch, this.#force, -1), false);
    this.chassis.body.addTorque(scale(scratch, this.#torque, -1), false);
  }
}
