// Says what is wrong if the page cannot start, and otherwise loads the rest of it.
import { element, messageOf, notify, showProgress } from "./dom";

// The smallest module that has a SIMD type: one function signature, which takes a v128.
const SIMD_PROBE = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 123, 0);

async function boot(): Promise<void> {
  const canvas = element<HTMLCanvasElement>("canvas");
  const context = canvas.getContext("webgl2", { antialias: true, alpha: false });
  if (!context) {
    throw new Error(
      "It needs WebGL 2, which this browser lacks or has turned off. Turn on graphics acceleration, or try another browser.",
    );
  }
  if (!globalThis.WebAssembly?.validate(SIMD_PROBE)) {
    throw new Error("It needs WebAssembly with SIMD, which this browser lacks. Try a newer one.");
  }
  await (await import("./app")).start(canvas, context);
}

// Even before it has started, a dropped file must not take the browser away from the page.
for (const type of ["dragover", "drop"]) addEventListener(type, (event) => event.preventDefault());
element("dismiss").onclick = () => notify();
boot().catch((error: unknown) => {
  showProgress();
  notify(`The page could not start. ${messageOf(error)}`);
});
