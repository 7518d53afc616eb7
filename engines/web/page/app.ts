// Ties the page together: which car, which mode, and the frame loop.
import { Arena } from "./arena";
import { element, input, messageOf, notify, showProgress } from "./dom";
import { filesOf, forEachTexture } from "./files";
import {
  cookCar,
  download,
  exportGlb,
  importCar,
  loadSample,
  readCorrections,
  showCar,
  type Car,
} from "./garage";
import { Lab } from "./lab";
import type { Mode } from "./mode";
import { Showroom } from "./showroom";
import { Stage } from "./stage";
import { loadPhysics } from "./yard";

const MODES = { lab: Lab, car: Showroom, drive: Arena };
type ModeName = keyof typeof MODES;
const LONGEST_FRAME = 0.1;

class App {
  #modeName: ModeName = "lab";
  #mode?: Mode;
  #loading?: AbortController;
  #lastFrame = 0;

  constructor(
    private readonly stage: Stage,
    private car: Car,
  ) {
    showCar(car, true);
    this.#enter("lab");
    this.#bindPanel();
    this.#bindDrop();
    requestAnimationFrame(this.#frame);
  }

  #enter(name: ModeName, car = this.car): void {
    this.#mode?.dispose();
    this.#mode = undefined;
    this.#mode = new MODES[name](this.stage, car.model);
    document.body.dataset.mode = this.#modeName = name;
    for (const tab of document.querySelectorAll<HTMLElement>("[data-go]"))
      tab.ariaPressed = String(tab.dataset.go === name);
  }

  /** Falls back to the parts, which need no physics, if this car cannot be crashed or driven. */
  #tryToEnter(name: ModeName, car = this.car): void {
    try {
      this.#enter(name, car);
    } catch (error) {
      this.#enter("car", car);
      notify(
        `${car.name} cannot be simulated as it stands (${messageOf(error)}). Check its axes and length.`,
      );
    }
  }

  /** The car that is there stays until another is ready. */
  async #replaceCar(get: (signal: AbortSignal) => Promise<Car>): Promise<void> {
    this.#loading?.abort();
    const loading = (this.#loading = new AbortController());
    const old = this.car;
    notify();
    element("cancel").hidden = false;
    try {
      const car = await get(loading.signal);
      if (loading.signal.aborted) return car.model.dispose();
      const isNew = !car.source || car.source !== old.source;
      const hasWheels = car.model.asset.info.wheelCount > 0;
      this.#tryToEnter(hasWheels ? this.#modeName : "car", car);
      this.car = car;
      showCar(car, isNew);
      old.model.dispose();
      if (isNew && old.source) forEachTexture(old.source, (texture) => texture.dispose());
      if (!hasWheels)
        notify(
          `${car.name} may be no car: wreck found no wheels, and no place for them. If it is one, correct its axes here.`,
        );
    } catch (error) {
      if (!loading.signal.aborted) notify(messageOf(error));
      if (!this.#mode) this.#tryToEnter(this.#modeName);
    } finally {
      if (this.#loading === loading) showProgress();
    }
  }

  #open(files: Promise<File[]> | File[]): void {
    void this.#replaceCar(async (signal) => importCar(await files, this.stage.renderer, signal));
  }

  #bindPanel(): void {
    for (const tab of document.querySelectorAll<HTMLElement>("[data-go]")) {
      tab.onclick = () => this.#tryToEnter(tab.dataset.go as ModeName);
    }
    element("restart").onclick = () => this.#tryToEnter("drive");
    element("cancel").onclick = () => {
      this.#loading?.abort();
      showProgress();
    };
    element("pick").onclick = () => input("files").click();
    input("files").onchange = () => {
      this.#open([...(input("files").files ?? [])]);
      input("files").value = "";
    };
    element("corrections").onsubmit = (event) => {
      event.preventDefault();
      void this.#replaceCar((signal) => cookCar(this.car, readCorrections(), signal));
    };
    element("save-asset").onclick = () => download(this.car, ".wreck", this.car.bytes);
    element("save-config").onclick = () => download(this.car, ".json", this.car.config ?? "");
    element("save-glb").onclick = async () => {
      if (this.#mode)
        download(this.car, ".crashed.glb", await exportGlb(this.#mode.car, this.stage.renderer));
    };
  }

  #bindDrop(): void {
    addEventListener("dragover", () => (element("drop").hidden = false));
    addEventListener("dragleave", (event) => (element("drop").hidden = !event.relatedTarget));
    addEventListener("drop", (event) => {
      element("drop").hidden = true;
      if (event.dataTransfer) this.#open(filesOf(event.dataTransfer));
    });
  }

  readonly #frame = (milliseconds: number) => {
    requestAnimationFrame(this.#frame);
    const seconds = Math.min((milliseconds - this.#lastFrame) / 1000, LONGEST_FRAME);
    this.#lastFrame = milliseconds;
    try {
      this.#mode?.frame(seconds);
    } catch (error) {
      this.#enter("car");
      throw error;
    }
    this.stage.render();
  };
}

export async function start(
  canvas: HTMLCanvasElement,
  context: WebGL2RenderingContext,
): Promise<void> {
  const [car] = await Promise.all([loadSample(), loadPhysics()]);
  new App(new Stage(canvas, context), car);
  showProgress();
  element("panel").inert = false;
  addEventListener("error", ({ message }) => notify(`Something went wrong: ${message}`));
  addEventListener("unhandledrejection", ({ reason }) =>
    notify(`Something went wrong: ${messageOf(reason)}`),
  );
  canvas.addEventListener("webglcontextlost", () =>
    notify("The browser has taken WebGL away, perhaps for lack of memory. Reload the page."),
  );
}
