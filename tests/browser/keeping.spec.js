import { readFileSync } from "node:fs";

import { Planner } from "./planner.js";
import { enter, expect, fixture, test } from "./site.js";

const stored = (name) => readFileSync(fixture(`formats/1/${name}`), "utf8");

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
  expect(link).toContain(`${site.url}#/share/2/`);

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
  await enter(planner.field("HP"), "77");
  await planner.button("Done").click();
  await planner.go("Plan");
  await planner.undo();
  await expect(planner.foes).toContainText(/Scree Hound.*77.HP/);
});

test("a backup holds everything, and a restore overwrites nothing", async ({ page, browser, site }) => {
  const planner = await Planner.open(page, site.url);
  const restore = async (name) => {
    await planner.import(fixture(`formats/1/${name}`));
    await planner.button("Merge into the library").click();
  };
  await restore("library.json");
  await expect(page.getByText("Restored from a file today.")).toBeVisible();
  await planner.go("Plan");
  await expect(planner.name).toHaveValue("Fen <crossing>");
  await planner.name.fill("Changed since");
  await planner.import(fixture("formats/1/library.json"));
  await expect(planner.sheet).toContainText("yours stays and the file’s comes as a copy");
  await planner.button("Merge into the library").click();
  await expect(planner.shelf("Encounters")).toHaveText(["Changed since", "Fen <crossing> (imported)"]);
  await restore("backup.json");
  await planner.button("Delete Marsh Lurker").click();
  const backup = await planner.download(planner.button("Back up all"));
  await expect(page.getByText("Backed up today.")).toBeVisible();

  const elsewhere = await Planner.open(await browser.newPage(), site.url);
  await elsewhere.import(backup);
  await elsewhere.button("Merge into the library").click();
  expect(await elsewhere.saveAs(elsewhere.button("Back up all"))).toEqual(readFileSync(backup, "utf8"));
  await elsewhere.page.close();
});

test("a backup past the limit for other files is restored", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  const features = [{ name: "Saga", wording: "long ".repeat(20_000) }];
  const records = Array.from({ length: 210 }, (_, number) => ({ id: `${number}`, document: { creature: { name: `Bard ${number}`, features } } }));
  const buffer = Buffer.from(JSON.stringify({ format: "augury", version: 2, records }));
  expect(buffer.length).toBeGreaterThan(21_000_000);
  await planner.import({ name: "backup.json", mimeType: "application/json", buffer });
  await planner.button("Merge into the library").click();
  await expect(planner.button("Show more (170)")).toBeVisible();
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
    await page.getByLabel("Paste a stat block or a link").fill(`Try this: https://example.org/#/share/${stored("link.txt").trim()}.`);
    await planner.button("Open this link").click();
    await expect(planner.name).toHaveValue("Fen <crossing>");
    await planner.paste(`https://example.org/#/share/${stored("link.txt").slice(0, 40)}`);
    await planner.button("Open this link").click();
    await expect(page.locator(".notice")).toHaveText([/damaged/]);
  });
});
