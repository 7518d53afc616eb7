// One download, fetched when the first glTF is dropped.
export { MeshoptDecoder } from "three/addons/libs/meshopt_decoder.module.js";
export { DRACOLoader } from "three/addons/loaders/DRACOLoader.js";
export { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
export { KTX2Loader } from "three/addons/loaders/KTX2Loader.js";
