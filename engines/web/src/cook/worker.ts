// Does one job. The thread then ends, which is the only way to give WebAssembly memory back.
import { parentPort, readBytes } from "#platform";
import { instantiate, WreckError } from "../heap.js";
import { Memory } from "../memory.js";
import { cookCar, cookProp } from "./marshal.js";
import type { Job, Reply } from "./scene.js";

const port = parentPort();
const reply: (message: Reply) => void = port.send;

async function work({ kind, scene, settings }: Job): Promise<void> {
  try {
    await instantiate(await readBytes(new URL("./cooker.wasm", import.meta.url)));
    reply({ stage: "cooking" });
    const memory = new Memory();
    reply({
      cooked: kind === "car" ? cookCar(memory, scene, settings) : cookProp(memory, scene, settings),
    });
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    reply({ code: error instanceof WreckError ? error.code : undefined, message });
  }
}

port.listen((job) => void work(job as Job));
