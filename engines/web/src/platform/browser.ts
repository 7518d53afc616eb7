// What differs between a browser and Node. package.json picks one of the two as "#platform".

/** One end of the link to the cooker's thread. */
export interface Port {
  send(message: unknown): void;
  listen(onMessage: (message: unknown) => void): void;
}

export async function readBytes(url: URL): Promise<ArrayBuffer | Uint8Array<ArrayBuffer>> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} could not be fetched: status ${response.status}`);
  return response.arrayBuffer();
}

export const parentPort = (): Port => ({
  send: (message) => postMessage(message),
  listen: (onMessage) => addEventListener("message", (event) => onMessage(event.data)),
});
