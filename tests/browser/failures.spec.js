// What browsers and networks do wrong, injected: each failure is said, and has a way on.
import { readFileSync } from "node:fs";

import { Planner, inStore } from "./planner.js";
import { expect, fixture, isLater, test } from "./site.js";

const stored = (name) => readFileSync(fixture(`formats/1/${name}`), "utf8");
const comeBack = (page) => page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));

test("a full disk says so, keeps the old data, allows a backup, and is tried again", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  await planner.name.fill("Old");
  await planner.saved();
  await page.evaluate(() => {
    window.realPut = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await planner.name.fill("Precious");
  await expect(page.getByRole("alert")).toContainText("not saved");
  await expect(page.locator(".saved")).toHaveText("Not saved");
  expect(await page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true })))).toBe(false);
  expect(await inStore(page)).toEqual([expect.stringContaining('"Old"')]);
  expect(await planner.saveAs(planner.button("Back up now"))).toContain("Precious");
  await page.evaluate(() => (IDBObjectStore.prototype.put = window.realPut));
  await planner.saved();
  expect(await inStore(page)).toEqual([expect.stringContaining('"Precious"')]);
});

test("blocked storage says so, and the planner and the backup still work", async ({ page, site }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = Storage.prototype.setItem = () => {
      throw new DOMException("Blocked", "SecurityError");
    };
  });
  const planner = await Planner.open(page, site.url);
  await expect(page.getByRole("alert")).toContainText("blocks storage");
  await planner.name.fill("Precious");
  expect(await planner.saveAs(planner.button("Back up now"))).toContain("Precious");
});

test("a damaged record and a newer one are left alone, with a message, and the rest opens", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  const [newer, damaged] = ['{"format": "augury", "version": 99, "records": null}', stored("library.json").slice(0, 300)];
  await inStore(page, { a: stored("encounter.json"), b: newer, c: damaged });
  await page.reload();
  await expect(planner.name).toHaveValue("Fen <crossing>");
  await expect(page.getByRole("alert")).toContainText(/2 of your saved items .* newer Augury/);
  await planner.name.fill("Renamed");
  await planner.saved();
  expect(await inStore(page)).toEqual([expect.stringContaining("Renamed"), newer, damaged]);
  await planner.go("Library");
  expect(JSON.parse(await planner.saveAs(planner.button("Back up all"))).extras.unread).toEqual({ b: newer, c: damaged });
});

test("a connection that the browser closes is opened again", async ({ page, site }) => {
  await page.addInitScript(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...words) {
      if (window.closings-- > 0) this.close();
      return transaction.apply(this, words);
    };
  });
  const planner = await Planner.open(page, site.url);
  await page.evaluate(() => (window.closings = 1));
  await planner.name.fill("Kept");
  await planner.saved();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.reload();
  await expect(planner.name).toHaveValue("Kept");
});

test("storage that is cleared is filled again from the open tab", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  await planner.addWarden();
  await planner.saved();
  await page.evaluate(() => new Promise((done) => (indexedDB.deleteDatabase(`augury:${location.pathname}`).onsuccess = done)));
  await comeBack(page);
  await expect(page.getByText("The browser cleared Augury’s storage.")).toBeVisible();
  await planner.saved();
  await page.reload();
  await expect(planner.foes).toContainText("Bog Warden");
});

test("storage that never answers is said, and is used once it does", async ({ page, site }) => {
  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (name) {
      const request = open.call(this, window.isBack ? name : "elsewhere");
      const deaf = { set() {} };
      return window.isBack ? request : Object.defineProperties(request, { onsuccess: deaf, onupgradeneeded: deaf });
    };
  });
  const planner = await Planner.open(page, site.url);
  await expect(page.getByRole("alert")).toContainText("does not answer");
  await page.evaluate(() => (window.isBack = true));
  await planner.name.fill("Late");
  await planner.saved();
  expect(await inStore(page)).toEqual([expect.stringContaining('"Late"')]);
});

test("a newer database is named as such", async ({ page, site }) => {
  await page.goto(`${site.url}icon.svg`);
  await page.evaluate(() => new Promise((done) => (indexedDB.open("augury:/games/augury/", 2).onsuccess = done)));
  await Planner.open(page, site.url);
  await expect(page.getByRole("alert")).toContainText("a newer Augury");
});

test("a panic is said at once, and nothing claims to be saved", async ({ page, site }) => {
  site.expected = /unreachable|RuntimeError/;
  const planner = await Planner.open(page, site.url);
  await planner.name.fill("Before");
  await planner.saved();
  await page.evaluate(() => {
    const { now } = Date;
    Date.now = () => {
      if (window.event?.type !== "input") return now();
      Date.now = now;
      throw new WebAssembly.RuntimeError("unreachable");
    };
  });
  await planner.name.fill("After");
  await expect(page.getByRole("alertdialog")).toContainText("Something broke");
  await page.keyboard.press("Escape");
  await expect(page.locator(".saved")).toBeHidden();
  page.on("dialog", (dialog) => dialog.accept());
  await Promise.all([page.waitForEvent("load"), page.getByRole("alertdialog").getByRole("button", { name: "Reload" }).click()]);
  await planner.saved();
});

for (const [what, file] of Object.entries({ wasm: /first_bg\.wasm$/, script: /first\.js$/, loader: /later\.js$/ })) {
  test(`a start that fails for want of its ${what} offers Reload`, async ({ page, site }) => {
    site.expected = /./;
    site.rewrite = (name, bytes) => (file.test(name) ? null : bytes);
    await page.goto(site.url);
    await expect(page.getByText("Augury could not start.")).toBeVisible();
    site.rewrite = (name, bytes) => bytes;
    await page.getByRole("button", { name: "Reload" }).click();
    await expect(new Planner(page).name).toBeVisible();
  });
}

test("a service worker that is forbidden leaves the app working online", async ({ page, site }) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "serviceWorker", {
      get() {
        throw new DOMException("Forbidden", "SecurityError");
      },
    });
  });
  await (await Planner.open(page, site.url)).odds();
  await expect(page.getByText("Online only")).toBeVisible();
});

for (const [file, route] of Object.entries({ "worker.js": "plan", "split_pages.wasm": "plan", "split_labs.wasm": "labs/duel" })) {
  test(`a failed download of ${file} is said, and tried again`, async ({ page, site }) => {
    site.rewrite = (name, bytes) => (name.split("/").pop() === file ? null : bytes);
    await page.goto(`${site.url}#/${route}`);
    await expect(page.getByRole("alert")).toContainText("could not be downloaded");
    await expect(page.getByText("Not ready offline")).toBeVisible();
    site.rewrite = (name, bytes) => bytes;
    await expect(page.locator(".answer")).toContainText(/Someone drops|of duels/);
    await expect(page.getByRole("alert")).toHaveCount(0);
    await new Planner(page).installed();
  });
}

test("a fight can be typed and forecast before the other parts arrive, and a sheet opens when they do", async ({ page, site }) => {
  site.rewrite = (name, bytes) => (isLater(name) ? null : bytes);
  const planner = await Planner.open(page, site.url);
  await planner.type("Add foes", "tarrasque");
  await expect(planner.forecast.locator(".answer:not(.stale)")).toContainText("loses nearly every time");
  await page.getByRole("button", { name: /^Tarrasque/ }).click();
  await expect(page.locator(".afloat")).toHaveText("Loading…");
  site.rewrite = (name, bytes) => bytes;
  await expect(planner.sheet).toContainText("Swallow");
  await expect(page.locator(".why")).toContainText(/tarrasque/i);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a part that reaches the page and not its workers is asked for again", async ({ page, site }) => {
  let served = 0;
  site.rewrite = (name, bytes) => (name === "service-worker.js" || (name.endsWith("split_labs.wasm") && served++) ? null : bytes);
  await page.goto(`${site.url}#/labs/duel`);
  await expect(page.getByRole("heading", { name: "Duel", exact: true })).toBeVisible();
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");
  site.rewrite = (name, bytes) => bytes;
  await expect(page.locator(".answer")).toContainText("of duels");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("the first screen says what Augury does, and a tap on it is kept for when the wasm arrives", async ({ page, site }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route(/first_bg\.wasm$/, (route) => held.then(() => route.continue()));
  await page.goto(site.url, { waitUntil: "commit" });
  await expect(page.getByRole("heading")).toContainText("See how the fight will go");
  await page.getByRole("link", { name: "Bestiary" }).click();
  release();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Bestiary");
});

test("a lost cache is filled again", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  await planner.installed();
  await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));
  await page.reload();
  await planner.installed();
  site.isDown = true;
  await page.reload();
  expect((await planner.odds())[0]).toBeGreaterThan(0);
});

test("a wake lock that is refused is asked for again at a tap, and one that is missing is said", async ({ page, site }) => {
  await page.addInitScript(() => {
    navigator.wakeLock.request = async () => {
      if (window.event?.type !== "click" && !window.wasTapped) throw new DOMException("No gesture", "NotAllowedError");
      return { release() {}, released: false };
    };
    if (sessionStorage.isOld) delete Navigator.prototype.wakeLock;
  });
  const planner = await Planner.open(page, `${site.url}#/plan`);
  await planner.go("Table");
  await planner.button("Roll initiative").click();
  await planner.saved();
  await page.reload();
  const warning = page.getByText("will not keep the screen awake");
  await expect(warning).toBeVisible();
  await page.evaluate(() => (window.wasTapped = sessionStorage.isOld = true));
  await planner.button("Begin").click();
  await expect(warning).toBeHidden();
  await planner.saved();
  await page.reload();
  await expect(warning).toBeVisible();
});
