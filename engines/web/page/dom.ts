// Text reaches the page only through textContent, so a name from a model is never markup.
import { DETACHED, type Vehicle } from "wreck-web";

export function element<T extends HTMLElement = HTMLElement>(id: string): T {
  const found = document.getElementById(id);
  if (!found) throw new Error(`the page has no #${id}`);
  return found as T;
}

export const input = (id: string) => element<HTMLInputElement>(id);

export function setText(id: string, text: string): void {
  const target = element(id);
  if (target.textContent !== text) target.textContent = text;
}

export const make = <Tag extends keyof HTMLElementTagNameMap>(tag: Tag, text: string) =>
  Object.assign(document.createElement(tag), { textContent: text });

export const messageOf = (error: unknown) =>
  error instanceof Error ? error.message : String(error);

/** Without text, it takes the notice away. */
export function notify(text?: string): void {
  setText("notice-text", text ?? "");
  element("notice").hidden = !text;
}

export function showProgress(text?: string): void {
  setText("progress-text", text ?? "");
  element("progress").hidden = !text;
}

export function showReadout(vehicle: Vehicle, metresPerSecond: number): void {
  const { totalDamage, engine } = vehicle.getHealth();
  const lost = vehicle
    .getParts()
    .reduce((sum, part) => sum + Number(part.attachment === DETACHED), 0);
  setText("speed-now", (3.6 * metresPerSecond).toFixed(0));
  setText("damage", `${Math.ceil(100 * totalDamage)}%`);
  setText("engine", `${Math.round(100 * engine)}%`);
  setText("lost", String(lost));
}
