// Apart from browser.ts, because a bundler ships the cooker with any module that names its worker.
import type { Port } from "./browser.js";

export interface Thread extends Port {
  stop(): void;
}

export function startCooker(onError: (error: Error) => void): Thread {
  const worker = new Worker(new URL("../cook/worker.js", import.meta.url), { type: "module" });
  worker.onerror = (event) => onError(new Error(event.message || "the cooker did not start"));
  return {
    send: (message) => worker.postMessage(message),
    listen: (onMessage) => (worker.onmessage = (event) => onMessage(event.data)),
    stop: () => worker.terminate(),
  };
}
