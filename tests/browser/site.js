// A bare static host: no rewrites, no special headers, and the app in a sub-path.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname } from "node:path";
import { fileURLToPath } from "node:url";

import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";

const DIST = new URL("../../dist/", import.meta.url);
const FOLDER = "/games/augury/";
const TYPES = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".wasm": "application/wasm",
  ".svg": "image/svg+xml",
  ".png": "image/png",
};

/** The files of code that the first forecast does without. */
export const isLater = (name) => /\/(split|chunk)_\w+\.wasm$/.test(name);

export const fixture = (name) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));

/** `site.rewrite(name, bytes)` can be replaced to publish another release, or with null to fail a file.
 * `site.isDown` cuts the host off. */
export async function serve() {
  const site = { rewrite: (name, bytes) => bytes, isDown: false };
  const server = createServer(async (request, response) => {
    if (site.isDown) return request.destroy();
    const path = new URL(request.url, "http://localhost").pathname;
    const name = path.slice(FOLDER.length) || "index.html";
    const bytes = path.startsWith(FOLDER) && (await readFile(new URL(name, DIST)).catch(() => null));
    if (!bytes) return response.writeHead(404).end();
    const body = site.rewrite(name, bytes);
    response.writeHead(body ? 200 : 503, { "content-type": TYPES[extname(name)] ?? "text/plain" }).end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  site.url = `http://127.0.0.1:${server.address().port}${FOLDER}`;
  site.close = () => {
    server.closeAllConnections();
    server.close();
  };
  return site;
}

/** A test clicks faster than a finger, so its clicks are dated a second apart, or some would pass for double taps. */
function takeTime() {
  let presses = 0;
  addEventListener("mousedown", () => (presses += window.isSecondTap ? 0.1 : 1), true);
  Object.defineProperty(MouseEvent.prototype, "timeStamp", { get: () => presses * 1000 });
}

/** Two taps on one spot, as Safari reports them: close in time, and each counted as the first. */
export async function doubleTap(control) {
  await control.scrollIntoViewIfNeeded();
  const [page, { x, y, width, height }] = [control.page(), await control.boundingBox()];
  for (const isFirst of [true, false]) {
    await page.mouse.click(x + width / 2, y + height / 2);
    await page.evaluate((isFirst) => new Promise(requestAnimationFrame).then(() => (window.isSecondTap = isFirst)), isFirst);
  }
}

/** A number counts once it is entered. */
export async function enter(field, text) {
  await field.fill(text);
  await field.page().keyboard.press("Enter");
}

/** Every test fails on an uncaught error that is not `site.expected`, and on a request to anywhere but the site. */
export const test = base.extend({
  site: async ({ context }, use) => {
    await context.addInitScript(takeTime);
    const site = await serve();
    const faults = [];
    context.on("weberror", (error) => faults.push(error.error().message));
    context.on("request", (request) => {
      if (/^http/.test(request.url()) && !request.url().startsWith(site.url)) faults.push(request.url());
    });
    await use(site);
    site.close();
    expect(faults.filter((fault) => !site.expected?.test(fault))).toEqual([]);
  },
});

/** Waits until no job on the page is working. */
export async function settled(page) {
  await page.locator('.job[data-state="done"]').first().waitFor({ state: "attached" });
  await page.locator('.job[data-state="working"]').first().waitFor({ state: "detached" });
}

/** Whether a canvas holds a picture: more than a few colours. */
export function isDrawn(canvas) {
  return canvas.evaluate((element) => {
    const { data } = element.getContext("2d").getImageData(0, 0, element.width, element.height);
    return new Set(new Uint32Array(data.buffer)).size > 8;
  });
}

export async function seriousAccessibilityFaults(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  return serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

export { expect };
