// Headless Chromium on static files, with frames stepped by hand: it draws without a graphics card.
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { delimiter, extname, join, normalize } from "node:path";
import { chromium } from "playwright-core";

const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
};

/** Serves from a subfolder, and knows no type for .wasm, as some hosts do not. */
export async function serve(folder) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push(`${request.method} ${request.url}`);
    const path = normalize(request.url).replace(/^\/some\/folder\//, "") || "index.html";
    readFile(join(folder, path)).then(
      (bytes) =>
        response
          .writeHead(200, { "content-type": TYPES[extname(path)] ?? "application/octet-stream" })
          .end(bytes),
      () => response.writeHead(404).end(),
    );
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  server.unref();
  return { url: `http://127.0.0.1:${server.address().port}/some/folder/`, requests };
}

export function launch() {
  const executablePath =
    process.env.CHROMIUM ??
    process.env.PATH.split(delimiter)
      .map((folder) => join(folder, "chromium"))
      .find(existsSync);
  return chromium.launch({
    executablePath,
    args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
  });
}

function stepByHand() {
  const waiting = [];
  let now = 0;
  let isDrawing = true;
  globalThis.requestAnimationFrame = (callback) => waiting.push(callback);
  const gl = WebGL2RenderingContext.prototype;
  for (const name of ["drawElements", "drawElementsInstanced", "drawArrays"]) {
    const draw = gl[name];
    gl[name] = function (...values) {
      if (isDrawing) draw.apply(this, values);
    };
  }
  globalThis.stepFrames = (count, drawsLast) => {
    for (let i = 1; i <= count; i++) {
      isDrawing = drawsLast && i === count;
      now += 100;
      for (const callback of waiting.splice(0)) callback(now);
    }
    isDrawing = true;
  };
}

export async function openPage(browser, url, options = {}, prepare = () => {}) {
  const page = await browser.newPage({
    viewport: { width: 1200, height: 760 },
    deviceScaleFactor: 0.4,
    ...options,
  });
  const problems = [];
  page.setDefaultTimeout(300_000);
  page.on("pageerror", (error) => problems.push(error.stack));
  page.on(
    "console",
    (message) => /Shader Error|GL_INVALID/.test(message.text()) && problems.push(message.text()),
  );
  await page.addInitScript(stepByHand);
  await page.addInitScript(prepare);
  await page.goto(url);
  return Object.assign(page, {
    problems,
    /** Each frame is a tenth of a second. */
    step: (count, drawsLast = false) =>
      page.evaluate((values) => stepFrames(...values), [count, drawsLast]),
    until: (condition) => page.waitForFunction(condition, undefined, { polling: 200 }),
  });
}
