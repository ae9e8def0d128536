// A DM's ordinary slips: Back, a double tap, a wrong number, deleting what is in use.
import { Planner, WARDEN } from "./planner.js";
import { doubleTap, enter, expect, settled, test } from "./site.js";

test("a number counts only when it is whole and valid", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  await planner.edit("Brannoc");
  for (const [label, keys] of Object.entries({ Level: "21", AC: "177", HP: "45" })) {
    await planner.field(label).selectText();
    await page.keyboard.type(keys);
  }
  await expect(planner.sheet.getByRole("alert")).toHaveCount(2);
  await expect(planner.party.locator(".who").first()).toContainText(/fighter · AC.16 · 31.HP/);
  await planner.button("Done").click();
  await expect(planner.party.locator(".who").first()).toContainText(/AC.16 · 45.HP/);
  await expect(page.getByRole("textbox", { name: "Brannoc level" })).toHaveValue("3");
});

test("Back closes a sheet, keeps what was typed, and then leaves the page", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  await planner.addWarden();
  await planner.go("Library");
  await page.getByRole("region", { name: "Creatures" }).locator(".who").click();
  await planner.button("Edit").click();
  await planner.field("HP").fill("150");
  await page.goBack();
  await expect(planner.sheet).toHaveCount(0);
  await expect(page.getByRole("region", { name: "Creatures" })).toContainText("150 HP");
  await planner.button("New creature").click();
  await expect(planner.field("Name")).toHaveValue("New creature");
  await planner.button("Done").click();
  await page.goBack();
  await expect(planner.foes).toContainText(/Bog Warden.*150.HP/);
});

test("a double tap removes one thing, and a stepper takes both taps", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  await doubleTap(planner.button("Raise Worg count"));
  await expect(page.getByRole("textbox", { name: "Worg count" })).toHaveValue("4");
  await doubleTap(planner.button("Remove Bugbear"));
  await planner.button("Remove Goblin").dblclick();
  await expect(planner.foes.locator(".who b")).toHaveText(["Worg"]);
  await doubleTap(planner.button("New"));
  await planner.button("New").click();
  await planner.go("Library");
  await doubleTap(planner.button("Delete Untitled").first());
  await expect(planner.shelf("Encounters")).toHaveText(["Untitled", "Ambush at the ford"]);
});

test("what is deleted stays in its encounters, and comes back from the bin", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  await planner.addWarden();
  await planner.edit("Bog Warden");
  await planner.field("Name").fill("Bog King");
  await enter(planner.field("HP"), "150");
  await planner.button("Done").click();
  await planner.go("Library");
  await expect(page.getByRole("region", { name: "Encounters" })).toContainText("Bog King");
  await planner.button("Delete Bog King").click();
  await expect(page.getByText("It stays in “Ambush at the ford”")).toBeVisible();
  await planner.go("Plan");
  await planner.saved();
  await page.reload();
  await expect(planner.foes).toContainText(/Bog King.*150.HP/);
  await planner.go("Library");
  await planner.button("Restore Bog King").click();
  await expect(planner.shelf("Creatures")).toHaveText(["Bog King"]);
});

test("looking at a saved party changes no encounter", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  await planner.party.getByText("Name or switch the party").click();
  await page.getByLabel("Party name").fill("Lanterns");
  await planner.start("monk 2", "");
  await planner.party.getByLabel("Saved parties").selectOption("A new party…");
  await expect(planner.party.locator("option:checked")).toHaveText("Not saved");
  await planner.type("Add to the party", "monk 2");
  await planner.go("Library");
  await planner.shelf("Parties").click();
  await expect(planner.sheet).toContainText("Brannoc");
  await planner.button("Use in “Untitled”").click();
  await expect(planner.party).toContainText("Brannoc");
  await planner.takeBack();
  await expect(planner.party.locator(".who b")).toHaveText(["Monk 2"]);
});

test("a renamed attack stays in its multiattack, and its full form takes a condition in two picks", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  await planner.addWarden();
  const odds = await planner.odds();
  await planner.edit("Bog Warden");
  await planner.button("Edit Slam").click();
  const form = planner.sheet.locator(".workbench");
  await form.getByLabel("Name", { exact: true }).selectText();
  await page.keyboard.type("Root Smash");
  await planner.button("Read it again").click();
  await expect(planner.sheet.locator(".entry b")).toHaveText(["Old Roots", "Multiattack", "Root Smash"]);
  await expect(planner.sheet).toContainText("Root Smash × 2");
  expect(await planner.odds()).toEqual(odds);
  await planner.button("Edit Root Smash").click();
  await planner.button("All its settings").click();
  await form.getByLabel("Add to “On a hit”…").selectOption("Condition");
  await form.getByLabel("Condition", { exact: true }).selectOption("Poisoned");
  await expect(form.locator(".entry")).toContainText("poisoned");
});

test("mends outlast the paste box, and a reworded line is read before it is saved", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  await planner.paste(WARDEN);
  await planner.button("Mend").click();
  await enter(planner.field("HP"), "140");
  await page.getByLabel("Paste a stat block or a link").fill(`${WARDEN}\n`);
  await planner.button("Mend").click();
  await planner.button("Edit Old Roots").click();
  await page.getByLabel("The feature, in words").fill("Magic Resistance. It has advantage on saving throws against spells.");
  await planner.button("Save to the library").click();
  await planner.shelf("Creatures").click();
  await expect(planner.sheet).toContainText(/HP140.*Magic Resistance\s+simulated/);
});

test("Import forgets the side that it was last opened for", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  await page.getByLabel("Add to the party").click();
  await planner.party.getByRole("button", { name: /^Import/ }).click();
  await planner.button("Close").click();
  const dataTransfer = await page.evaluateHandle((text) => {
    const dragged = new DataTransfer();
    dragged.items.add(new File([text], "warden.txt"));
    return dragged;
  }, WARDEN);
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await planner.button("Add to the fight").click();
  await expect(planner.foes).toContainText("Bog Warden");
});

test("Balance follows an Undo behind it, and its own Undo works after other edits", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  await planner.start("fighter 3, cleric 3", "4 goblins");
  await planner.type("Add foes", "ogre");
  await planner.button("Balance").click();
  await expect(page.getByLabel("Pin Ogre")).toBeVisible();
  await page.keyboard.press("ControlOrMeta+z");
  await expect(page.getByLabel("Pin Ogre")).toHaveCount(0);
  await planner.button("Deadly").click();
  await settled(page);
  const before = await planner.foes.locator(".rows").ariaSnapshot();
  await page.getByRole("button", { name: /^Apply/ }).first().click();
  await planner.name.fill("Renamed");
  expect(await planner.foes.locator(".rows").ariaSnapshot()).not.toEqual(before);
  await planner.takeBack();
  await expect.poll(() => planner.foes.locator(".rows").ariaSnapshot()).toEqual(before);
  await expect(planner.name).toHaveValue("Renamed");
});

test("Compare remembers version A, and says when there is no earlier edit", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  await planner.button("Raise Worg count").click();
  await planner.saved();
  await page.reload();
  await planner.view("Compare");
  await expect(page.getByText("You have not edited this fight")).toBeVisible();
  await planner.button("Keep this version as A").click();
  await planner.view("Replay");
  await planner.view("Compare");
  await expect(page.getByLabel("Version A").locator(":checked")).toHaveText("Ambush at the ford (version 1)");
});

test("a long name makes a file name that a disk will take", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  await planner.name.fill("𝔇ragon ".repeat(60));
  const [file] = await Promise.all([page.waitForEvent("download"), planner.button("Export").click()]);
  expect(Buffer.byteLength(file.suggestedFilename())).toBeLessThan(255);
});
