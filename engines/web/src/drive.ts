import { CAST_RAYS, DRIVE_MAX_WHEELS } from "./generated/constants.js";
import * as s from "./generated/structs.js";
import { c, check, heap, host } from "./heap.js";
import { Resource, times, type Memory } from "./memory.js";
import type { Vehicle } from "./vehicle.js";
import type { Init } from "./views.js";

/** Casts a ray in the vehicle's frame. It fills in `hit` and returns true if it meets the ground. */
export type GroundCast = (ray: s.WheelCast, hit: s.GroundHit) => boolean;

/** Changes a drive's design before it is made. */
export type DriveTuning = (settings: s.DriveSettings, wheels: s.DriveWheel[]) => void;

/** The model's wheels if it can stand on them, and otherwise one near each corner. */
function hubsOf(vehicle: Vehicle) {
  const { wheelCount, boundsMin, boundsMax } = vehicle.asset.info;
  const middle = vehicle.getBody().centerOfMass.z;
  const own = times(wheelCount, (i) => {
    const { center, radius, width } = vehicle.getWheel(i);
    return { center: { x: center.x, y: center.y, z: center.z }, radius, width };
  });
  if (
    wheelCount >= 3 &&
    wheelCount <= DRIVE_MAX_WHEELS &&
    own[0].center.z > middle &&
    own[wheelCount - 1].center.z < middle
  ) {
    return { hubs: own, areOwn: true };
  }
  const { length } = vehicle.asset;
  const radius = 0.075 * length;
  const hubs = times(4, (i) => ({
    center: {
      x: (i % 2 ? -0.42 : 0.42) * (boundsMax.x - boundsMin.x),
      y: boundsMin.y + (wheelCount > 0 ? 1 : 0.6) * radius,
      z: middle + (i < 2 ? 0.3 : -0.3) * length,
    },
    radius,
    width: 0.7 * radius,
  }));
  return { hubs, areOwn: false };
}

/** Scales the default car to this one's mass and wheels. */
function createDrive(memory: Memory, vehicle: Vehicle, tune?: DriveTuning): number {
  const { hubs } = hubsOf(vehicle);
  const settings = memory.get(s.DriveSettings, c.wreck_drive_settings_defaults, 0);
  const standard = memory.get(s.DriveWheel, c.wreck_drive_wheel_defaults, 0);
  const { mass, centerOfMass } = vehicle.getBody();
  const heavier = mass / settings.mass;
  const larger = hubs[0].radius / standard.radius;
  settings.assign({
    mass,
    centerOfMass,
    curveTorque: settings.curveTorque.array.map((torque) => torque * heavier),
    engineBraking: settings.engineBraking * heavier,
    dragArea: settings.dragArea * heavier,
    finalRatio: settings.finalRatio * larger,
  });
  const wheels = memory.structs(s.DriveWheel, hubs.length);
  hubs.forEach(({ center, radius, width }, i) => {
    const isFront = hubs[0].center.z - center.z < radius;
    const brakeTorque = standard.brakeTorque * heavier * larger;
    check(c.wreck_drive_wheel_defaults(0, wheels[i].address, s.DriveWheel.SIZE));
    wheels[i].assign({
      center,
      radius,
      width: Math.max(width, 0.2 * radius),
      mass: standard.mass * heavier,
      brakeTorque,
      handbrakeTorque: isFront ? 0 : 1.2 * brakeTorque,
      steered: Number(isFront),
      corneringStiffness: isFront ? 10 : 14,
    });
  });
  tune?.(settings, wheels);
  return memory.written(
    c.wreck_drive_create(
      settings.address,
      wheels[0].address,
      wheels.length,
      s.DriveWheel.SIZE,
      memory.out,
    ),
  );
}

/** Suspension, motor, tyres and steering, fitted to a vehicle in glTF's space. */
export class Drive extends Resource {
  /** Each step reads these. Set `gear` to 1 to go forwards, and to -1 to reverse. */
  readonly controls = this.memory.struct(s.DriveControls);
  /** Your rigid body, as the step begins. */
  readonly chassis: s.Chassis;
  /** After a step, apply `force` and `torque` to your rigid body. */
  readonly status = this.memory.struct(s.DriveStatus);
  /** False if the model cannot stand on its own wheels, and rolls on four unseen ones. */
  readonly hasOwnWheels: boolean;

  readonly #ground: s.Ground;
  readonly #ray = this.memory.struct(s.WheelCast);
  readonly #hit = this.memory.struct(s.GroundHit);
  readonly #wheel = this.memory.struct(s.DriveWheelStatus);
  readonly #surface = this.memory.struct(s.DriveSurface);
  readonly #driveline = this.memory.struct(s.Driveline);
  #cast: GroundCast = () => false;
  #thrown?: { error: unknown };

  constructor(
    readonly vehicle: Vehicle,
    tune?: DriveTuning,
  ) {
    super((memory) => createDrive(memory, vehicle, tune), c.wreck_drive_destroy, vehicle);
    this.hasOwnWheels = hubsOf(vehicle).areOwn;
    this.chassis = this.memory.get(s.Chassis, c.wreck_chassis_defaults, this.handle);
    this.chassis.inertia.copy(vehicle.getBody().inertia.array);
    this.#ground = this.memory
      .get(s.Ground, c.wreck_ground_defaults)
      .assign({ casts: CAST_RAYS, cast: c.host_cast_function() });
  }

  // An exception must not pass through the C++ frames, which would lose their stack for good.
  readonly #answer = (ray: number, hit: number): number => {
    heap.u8.copyWithin(this.#ray.address, ray, ray + s.WheelCast.SIZE);
    try {
      if (!this.#cast(this.#ray, this.#hit.clear())) return 0;
    } catch (error) {
      this.#thrown ??= { error };
      return 0;
    }
    heap.u8.copyWithin(hit, this.#hit.address, this.#hit.address + s.GroundHit.SIZE);
    return 1;
  };

  /** Call it before each physics step. It also exchanges damage and wheel contacts with the vehicle. */
  step(seconds: number, cast: GroundCast): void {
    const { handle, vehicle } = this;
    this.#cast = cast;
    host.cast = this.#answer;
    check(c.wreck_drive_set_controls(handle, this.controls.address, s.DriveControls.SIZE));
    const result = c.wreck_drive_step(handle, this.chassis.address, this.#ground.address, seconds);
    const thrown = this.#thrown;
    this.#thrown = undefined;
    if (thrown) throw thrown.error;
    check(result);
    check(c.wreck_drive_get_status(handle, this.status.address, s.DriveStatus.SIZE));
    if (this.hasOwnWheels) check(c.wreck_drive_sync(handle, vehicle.handle));
    else check(c.wreck_drive_set_health(handle, vehicle.getHealth().address, s.Health.SIZE));
  }

  getWheel(wheel: number): s.DriveWheelStatus {
    check(
      c.wreck_drive_get_wheel(this.handle, wheel, this.#wheel.address, s.DriveWheelStatus.SIZE),
    );
    return this.#wheel;
  }

  /** Which wheels are driven, and through which differentials. */
  setDriveline(fields: Init<s.Driveline>): void {
    const { handle } = this;
    const { address } = this.#driveline.clear().assign(fields);
    check(c.wreck_drive_set_driveline(handle, address, s.Driveline.SIZE));
  }

  /** Changes the grip of a `SURFACE_*`, or adds one of yours. */
  setSurface(surface: number, fields: Init<s.DriveSurface>): void {
    const { handle } = this;
    const { address } = this.#surface;
    check(c.wreck_drive_get_surface(handle, surface, address, s.DriveSurface.SIZE));
    this.#surface.assign(fields);
    check(c.wreck_drive_set_surface(handle, surface, address, s.DriveSurface.SIZE));
  }
}
