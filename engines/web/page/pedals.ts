// The keyboard, the first gamepad and the touch pads, as one set of controls.
import type { Drive } from "wreck-web";

type Action = "ahead" | "back" | "left" | "right" | "handbrake" | "nitro";

const KEYS: Record<string, Action> = {
  KeyW: "ahead",
  ArrowUp: "ahead",
  KeyS: "back",
  ArrowDown: "back",
  KeyA: "left",
  ArrowLeft: "left",
  KeyD: "right",
  ArrowRight: "right",
  Space: "handbrake",
  ShiftLeft: "nitro",
  ShiftRight: "nitro",
};
// The standard gamepad's buttons.
const BUTTONS: Record<Action, number> = {
  ahead: 7,
  back: 6,
  left: 14,
  right: 15,
  handbrake: 0,
  nitro: 2,
};
const DEAD_ZONE = 0.12;

/** One pedal from -1 to 1: against the way that the car rolls it brakes, and then it changes gear. */
export function pressPedal({ controls, status }: Drive, pedal: number): void {
  const brakes = pedal * status.speed < -0.5 * Math.abs(pedal);
  if (pedal !== 0 && !brakes) controls.gear = Math.sign(pedal);
  controls.throttle = brakes ? 0 : Math.abs(pedal);
  controls.brake = brakes ? Math.abs(pedal) : Number(pedal === 0 && Math.abs(status.speed) < 1);
}

export class Pedals {
  /** By key or pointer. */
  readonly #held = new Map<string | number, Action>();

  constructor(signal: AbortSignal) {
    const held = this.#held;
    const onKey = (event: KeyboardEvent) => {
      if (!(event.code in KEYS) || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      if (event.type === "keydown") held.set(event.code, KEYS[event.code]);
      else held.delete(event.code);
    };
    addEventListener("keydown", onKey, { signal });
    addEventListener("keyup", onKey, { signal });
    addEventListener("blur", () => held.clear(), { signal });
    for (const type of ["pointerup", "pointercancel"] as const) {
      addEventListener(type, (event) => held.delete(event.pointerId), { signal });
    }
    for (const pad of document.querySelectorAll<HTMLElement>("[data-pad]")) {
      pad.addEventListener(
        "pointerdown",
        (event) => held.set(event.pointerId, pad.dataset.pad as Action),
        { signal },
      );
      pad.addEventListener("contextmenu", (event) => event.preventDefault(), { signal });
    }
  }

  apply(drive: Drive): void {
    const gamepad = navigator.getGamepads?.().find((found) => found);
    const held = [...this.#held.values()];
    const value = (action: Action) =>
      held.includes(action) ? 1 : (gamepad?.buttons[BUTTONS[action]]?.value ?? 0);
    const stick = gamepad?.axes[0] ?? 0;
    pressPedal(drive, value("ahead") - value("back"));
    drive.controls.steering = Math.abs(stick) > DEAD_ZONE ? stick : value("right") - value("left");
    drive.controls.handbrake = value("handbrake");
    drive.controls.nitro = value("nitro");
  }
}
