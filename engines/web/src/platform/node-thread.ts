import { Worker } from "node:worker_threads";
import type { Thread } from "./browser-thread.js";

export function startCooker(onError: (error: Error) => void): Thread {
  const worker = new Worker(new URL("../cook/worker.js", import.meta.url), { execArgv: [] });
  worker.on("error", onError);
  return {
    send: (message) => worker.postMessage(message),
    listen: (onMessage) => void worker.on("message", onMessage),
    stop: () => void worker.terminate(),
  };
}
