import { readFileSync } from "node:fs";

import { Planner } from "./planner.js";
import { expect, fixture, test } from "./site.js";

const stored = (name) => readFileSync(fixture(`formats/1/${name}`), "utf8");

/** Puts texts straight into storage, and returns all that it holds. */
function inStore(page, texts = {}) {
  return page.evaluate(async (texts) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open(`augury:${location.pathname}`));
    const store = database.transaction("records", "readwrite").objectStore("records");
    Object.entries(texts).forEach(([id, text]) => store.put(text, id));
    return done(store.getAll());
  }, texts);
}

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
  await expect(planner.shelf("Parties")).toHaveText(["The Lanterns"]);
  await expect(planner.shelf("Encounters")).toHaveText(["Next week", "Ambush at the ford"]);
  await planner.shelf("Encounters").last().click();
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
  await expect(friend.shelf("Encounters")).toHaveText(["Sent", "My own"]);
  await friend.page.close();
});

test("undo never puts an old creature over a newer one", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  await planner.import([fixture("imports/kobold.csv"), fixture("formats/1/backup.json")]);
  await planner.button("Merge into the library").click();
  await planner.button("Add to the fight").click();
  await planner.button("Remove Scree Hound").click();
  await planner.go("Library");
  await planner.edit("Scree Hound");
  await page.getByLabel("HP", { exact: true }).fill("77");
  await planner.button("Done").click();
  await planner.go("Plan");
  await planner.button("Undo").click();
  await expect(planner.foes).toContainText(/Scree Hound.*77.HP/);
});

test("a backup holds everything, and a restore overwrites nothing", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  const restore = async (name) => {
    await planner.import(fixture(`formats/1/${name}`));
    await planner.button("Merge into the library").click();
  };
  await restore("library.json");
  await planner.button("Delete Marsh Lurker").click();
  await expect(planner.shelf("Creatures")).toHaveCount(0);
  await planner.button("Undo").click();
  expect(JSON.parse(await planner.saveAs(planner.button("Back up all")))).toEqual(JSON.parse(stored("library.json")));
  await expect(page.getByText("Backed up today.")).toBeVisible();

  await planner.shelf("Encounters").click();
  await planner.name.fill("Changed since");
  await planner.import(fixture("formats/1/library.json"));
  await expect(planner.sheet).toContainText("yours stays and the file’s comes as a copy");
  await planner.button("Merge into the library").click();
  await expect(planner.shelf("Encounters")).toHaveText(["Fen <crossing> (imported)", "Changed since"]);

  await restore("backup.json");
  const backup = JSON.parse(await planner.saveAs(planner.button("Back up all")));
  const older = JSON.parse(stored("backup.json"));
  expect(backup.records).toEqual(expect.arrayContaining(older.records));
  expect(backup.extras.settings).toEqual(older.extras.settings);
});

test("a full disk says so, keeps the old data, allows a backup, and is made good by the next save", async ({ page, site }) => {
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
  expect(await inStore(page)).toEqual([expect.stringContaining('"Old"')]);
  expect(await planner.saveAs(planner.button("Back up now"))).toContain("Precious");
  await page.evaluate(() => (IDBObjectStore.prototype.put = window.realPut));
  await planner.button("Raise Goblin count").click();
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

test("two tabs follow each other's edits", async ({ page, context, site }) => {
  const first = await Planner.open(page, site.url);
  await first.name.fill("Shared");
  await first.saved();
  const second = await Planner.open(await context.newPage(), site.url);
  await second.type("Add foes", "ogre");
  await expect(first.foes).toContainText("Ogre");
  await first.name.fill("Renamed");
  await expect(second.name).toHaveValue("Renamed");
  expect(await inStore(page)).toEqual([expect.stringMatching(/Renamed.*ogre/)]);
});

test("a tab that has missed another's edit keeps both versions", async ({ page, context, site }) => {
  await context.addInitScript(() => (BroadcastChannel.prototype.postMessage = () => {}));
  const first = await Planner.open(page, site.url);
  await first.name.fill("Shared");
  await first.saved();
  const second = await Planner.open(await context.newPage(), site.url);
  await second.name.fill("Theirs");
  await second.saved();
  await first.name.fill("Mine");
  await expect(page.getByRole("alert")).toContainText("Another tab");
  await first.go("Library");
  await expect(first.shelf("Encounters")).toHaveText(["Theirs (other tab)", "Mine"]);
});

test("the browser is asked to keep the data, and an overdue backup is asked for", async ({ page, site }) => {
  await page.addInitScript(() => (navigator.storage.persist = async () => (window.wasAsked = true)));
  const planner = await Planner.open(page, site.url);
  await planner.name.fill("Unbacked");
  await planner.saved();
  expect(await page.evaluate(() => window.wasAsked)).toBe(true);
  await page.clock.setSystemTime(Date.now() + 20 * 86_400_000);
  await page.reload();
  await expect(page.getByText("20 days of changes are in no backup.")).toBeVisible();
  await planner.saveAs(planner.button("Back up now"));
  await page.reload();
  await planner.odds();
  await expect(page.getByText("in no backup")).toHaveCount(0);
});

test.describe("on an iPhone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

  test("there is a hint to install, and a link can be pasted", async ({ page, site }) => {
    await page.addInitScript(() => (navigator.standalone = false));
    const planner = await Planner.open(page, site.url);
    await planner.go("Library");
    await expect(page.getByText("Add to Home Screen")).toBeVisible();
    await planner.button("Import or paste a link").click();
    await page.getByLabel("Paste a stat block or a link").fill(`Try this: https://example.org/#/share/${stored("link.txt")}`);
    await planner.button("Open this link").click();
    await expect(planner.name).toHaveValue("Fen <crossing>");
  });
});
