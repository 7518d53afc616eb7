// The three.js adapter, for WebGLRenderer.
export { DestructibleCar, type PartMesh } from "./car.js";
export { describe } from "./describe.js";
export { CarModel } from "./model.js";
export { Particles } from "./particles.js";
export { BreakableProp } from "./prop.js";
