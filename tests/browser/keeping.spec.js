import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

import { Planner } from "./planner.js";
import { expect, test } from "./site.js";

const fixture = (name) => fileURLToPath(new URL(`../fixtures/formats/1/${name}`, import.meta.url));
const shelf = (page, name) => page.getByRole("region", { name }).locator(".who b");

test("a named party follows its edits into its other encounters, and survives a reload", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  await planner.party.getByText("Name or switch the party").click();
  await page.getByLabel("Party name").pressSequentially("The Lanterns");
  await planner.button("New").click();
  await planner.name.fill("Next week");
  await planner.button("Raise Wren level").click();
  await planner.saved();
  await page.goto(`${site.url}#/library`);
  await page.reload();
  await expect(shelf(page, "Parties")).toHaveText(["The Lanterns"]);
  await expect(shelf(page, "Encounters")).toHaveText(["Next week", "Ambush at the ford"]);
  await shelf(page, "Encounters").last().click();
  await expect(page.getByRole("textbox", { name: "Wren level" })).toHaveValue("4");
});

test("a share link shows the same odds elsewhere, beside the DM's own work", async ({ page, browser, site }) => {
  const planner = await Planner.open(page, site.url);
  await planner.name.fill("Sent");
  await planner.type("Add foes", "ogre");
  const odds = await planner.odds();
  await planner.button("Share").click();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toContain(`${site.url}#/share/1/`);

  const friend = await Planner.open(await browser.newPage(), site.url);
  await friend.name.fill("My own");
  await friend.page.goto(link);
  await expect(friend.name).toHaveValue("Sent");
  expect(await friend.odds()).toEqual(odds);
  await friend.page.goto(link.slice(0, -20));
  await expect(friend.page.getByRole("alert")).toContainText("damaged");
  await friend.page.getByRole("link", { name: "Library" }).click();
  await expect(shelf(friend.page, "Encounters")).toHaveText(["Sent", "My own"]);
  await friend.page.close();
});

test("a library is imported, exported whole, and a deletion can be undone", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  await page.getByRole("link", { name: "Library" }).click();
  await page.getByLabel("Import a file").setInputFiles(fixture("library.json"));
  await expect(shelf(page, "Encounters")).toHaveText(["Fen <crossing>"]);
  await planner.button("Delete Marsh Lurker").click();
  await expect(shelf(page, "Creatures")).toHaveCount(0);
  await planner.button("Undo").click();
  const exported = await planner.download(planner.button("Export all"));
  expect(JSON.parse(readFileSync(exported))).toEqual(JSON.parse(readFileSync(fixture("library.json"))));
  await page.getByLabel("Import a file").setInputFiles(fixture("link.txt"));
  await expect(page.getByRole("alert")).toContainText("link.txt: No stat block was found");
});

test("a failed save says so, keeps the work, and is made good by the next", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  await page.evaluate(() => {
    window.realPut = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await planner.name.fill("Precious");
  await expect(page.getByRole("alert")).toContainText("not saved");
  expect(readFileSync(await planner.download(planner.button("Export all")), "utf8")).toContain("Precious");
  await page.evaluate(() => (IDBObjectStore.prototype.put = window.realPut));
  await planner.button("Raise Goblin count").click();
  await planner.saved();
  await page.reload();
  await expect(planner.name).toHaveValue("Precious");
});

test("stored records open, and one from a newer version is left alone", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  const newer = '{"format": "augury", "version": 99, "records": null}';
  const inStore = (records) =>
    page.evaluate(async (records) => {
      const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await done(indexedDB.open(`augury:${location.pathname}`));
      const store = database.transaction("records", "readwrite").objectStore("records");
      Object.entries(records).forEach(([id, text]) => store.put(text, id));
      return done(store.getAll());
    }, records);
  await inStore({ a: readFileSync(fixture("encounter.json"), "utf8"), b: newer });
  await page.reload();
  await expect(planner.name).toHaveValue("Fen <crossing>");
  await expect(page.getByRole("alert")).toContainText("newer Augury");
  await planner.name.fill("Renamed");
  await planner.saved();
  expect(await inStore({})).toContain(newer);
});

test("the app is installable", async ({ page, context, site }) => {
  await (await Planner.open(page, site.url)).installed();
  const browser = await context.newCDPSession(page);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  // A test's profile is always a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test("a new release is offered, and nothing of it is used until it is accepted", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  await planner.installed();
  await planner.name.fill("Kept");
  await planner.saved();
  const changes = { "service-worker.js": [/id: "\d+"/, 'id: "next"'], "index.html": ["<title>Augury", "<title>Augury II"] };
  site.rewrite = (name, bytes) => (changes[name] ? bytes.toString().replace(...changes[name]) : bytes);
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await expect(planner.button("Update")).toBeVisible();
  await page.reload();
  await expect(page).toHaveTitle("Augury");
  await planner.button("Update").click();
  await expect(page).toHaveTitle("Augury II");
  await expect(planner.name).toHaveValue("Kept");
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual(["augury:/games/augury/:next"]);
});

test("a release whose files do not belong together is not installed", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  await planner.installed();
  const changes = { "service-worker.js": [/id: "\d+"/, 'id: "torn"'], "augury-worker.js": [/^/, "// From another build.\n"] };
  site.rewrite = (name, bytes) => (changes[name] ? bytes.toString().replace(...changes[name]) : bytes);
  const fate = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    return new Promise((resolve) => (installing.onstatechange = () => resolve(installing.state)));
  });
  expect(fate).toBe("redundant");
  await expect(planner.button("Update")).toHaveCount(0);
});
