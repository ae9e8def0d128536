import { Planner } from "./planner.js";
import { enter, expect, test } from "./site.js";

test("a character's own numbers can be typed, and bad ones lose nothing", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  await planner.start("", "ogre");
  await page.getByLabel("Add to the party").click();
  await page.getByRole("button", { name: /own numbers/ }).click();
  const { sheet } = planner;
  await sheet.getByLabel("Name", { exact: true }).fill("<b>Tam</b>");
  await enter(sheet.getByLabel("HP", { exact: true }), "90");
  await enter(sheet.getByLabel("Attacks a turn"), "3");
  await enter(sheet.getByLabel("AC", { exact: true }), "high");
  await expect(sheet.getByRole("alert")).toHaveText("Type a number from 0 to 50.");
  await planner.button("Edit Attack").click();
  await enter(planner.field("Damage"), "2d6+5");
  await enter(planner.field("Damage"), "2d6+");
  await expect(sheet.getByText("is not a dice expression")).toBeVisible();
  await expect(sheet.getByLabel(/^Damage(?! type)/)).toHaveValue("2d6+");
  await expect(sheet.locator(".workbench .entry")).toContainText("+5 to hit, 12 (2d6+5) slashing");
  await planner.button("Done").click();
  await expect(planner.party.locator(".who")).toHaveText(/^<b>Tam<\/b>AC.15 · 90.HP$/);
  await expect(planner.forecast.locator("dd").first()).toHaveText(">99%");
});

test("a stock character is fitted to its sheet, and levels up with its edits", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  const brannoc = planner.party.locator(".who").first();
  await expect(brannoc).toContainText("Human Champion fighter");
  await planner.edit("Brannoc");
  const { sheet } = planner;
  await enter(sheet.getByLabel("AC", { exact: true }), "21");
  await enter(sheet.getByLabel("Str", { exact: true }), "20");
  await sheet.getByLabel("Magic weapon").selectOption("+2");
  await enter(sheet.getByLabel(/^Add a feat/), "sneak");
  await sheet.getByText("Spells", { exact: true }).click();
  await enter(sheet.getByLabel("Add a spell"), "fire bolt");
  await planner.button("Done").click();
  await planner.button("Raise Brannoc level").click({ clickCount: 2 });
  await expect(brannoc).toContainText(/fighter · AC.21 · 49.HP/);
  await brannoc.click();
  // Proficiency 3, Strength 5 and the weapon's 2.
  for (const line of ["+10 to hit, 14 (2d6+7) slashing", "Extra Attack", "10 (3d6) more damage", "11 (2d10) fire"]) {
    await expect(sheet).toContainText(line);
  }
});

test("a monster gains a breath weapon by form, and a lair action in words", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  const [, drop] = await planner.odds();
  await planner.edit("Bugbear");
  const { sheet } = planner;
  await planner.button("Other feature").click();
  const form = sheet.locator(".workbench");
  await form.getByLabel("Name", { exact: true }).fill("Foul Breath");
  await form.getByLabel("More on the target…").selectOption("Area");
  await enter(form.getByLabel(/^Feet/), "30");
  await form.getByLabel("Shape").selectOption("Cone");
  await enter(form.getByLabel(/^Range/), "0");
  await form.getByLabel("Add to “Effects”…").selectOption("Save");
  await form.getByLabel("Add to “On a failure”…").selectOption("Damage");
  await enter(form.getByLabel(/^Dice/), "8d6");
  await form.getByLabel("More on the damage…").selectOption("Type");
  await form.getByLabel("Type", { exact: true }).selectOption("Acid");
  await expect(form.locator(".entry")).toContainText("Creatures in a 30-ft cone: DC 13 Str save or 28 (8d6) acid.");
  await planner.button("Back to the list").click();
  await sheet.getByText("Write one in stat-block words").click();
  await sheet.getByLabel("The feature, in words").fill("Rockfall. One creature within 60 feet must succeed on a DC 12 Dexterity saving throw or be knocked prone.");
  await sheet.getByLabel("Takes").selectOption("Lair action");
  await planner.button("Add it").click();
  await expect(sheet).toContainText("One target within 60 ft: DC 12 Dex save or prone.");
  await planner.button("Done").click();
  expect((await planner.odds())[1]).toBeGreaterThan(drop + 10);
});

test("a card marks what is ignored, and the forecast lists it", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  await planner.type("Add foes", "phase spider");
  await expect(page.locator(".facts")).toContainText("Phase Spider: Ethereal Jaunt.");
  await planner.foes.getByRole("button", { name: /^Phase Spider/ }).click();
  await expect(planner.sheet.locator(".entry", { hasText: "Ethereal Jaunt" })).toContainText("ignored");
  await expect(planner.sheet).toContainText(/fights like CR/i);
});
