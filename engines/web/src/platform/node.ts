import { readFile } from "node:fs/promises";
import * as threads from "node:worker_threads";
import type { Port } from "./browser.js";

export const readBytes = (url: URL): Promise<ArrayBuffer | Uint8Array<ArrayBuffer>> =>
  readFile(url);

export const parentPort = (): Port => ({
  send: (message) => threads.parentPort?.postMessage(message),
  listen: (onMessage) => void threads.parentPort?.on("message", onMessage),
});
