import { Planner } from "./planner.js";
import { enter, expect, test } from "./site.js";

const PARTY = `a half-elf Hexblade 2/Vengeance paladin 5 with Polearm Master; a wood elf Gloom Stalker with Sharpshooter;
  a Twilight cleric with War Caster; a Moon druid; a halfling Battle Master with a Flame Tongue; an artificer`;

test("a newcomer clears the example in a tap, and types a real party in one line", async ({ page, site }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const planner = await Planner.open(page, site.url);
  await planner.button("Use your own party").dblclick();
  await expect(page.getByLabel("Add to the party")).toBeFocused();
  await planner.type("Add to the party", "ranger 7 with sharpshoter");
  await expect(planner.party.getByRole("alert")).toContainText("Did you mean Sharpshooter?");
  await planner.type("Add to the party", PARTY.replace("\n", ""));
  await planner.type("Add foes", "3 frost giants");
  await planner.saved();
  await page.reload();
  await expect(planner.party.locator(".who small")).toHaveText([
    /^Half-Elf Hexblade\/Vengeance/, /^Wood Elf Gloom Stalker/, /Twilight cleric/, /Moon druid/, /^Halfling Battle Master/, /artificer/,
  ]);
  await expect(planner.button("Use your own party")).toBeHidden();
  await planner.go("Library");
  await expect(planner.shelf("Encounters")).toHaveCount(1);
});

test("one control sets the party's stock, and Undo takes it back", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  const rows = planner.party.locator(".who small");
  await planner.button("Plain").click();
  await planner.type("Add to the party", "monk 3");
  await expect(rows.first()).toHaveText(/^Champion fighter · AC.18 · 28.HP$/);
  await expect(rows.last()).toHaveText(/^Open Hand monk/);
  await planner.button("Optimised").click();
  await expect(rows.first()).toContainText("Human Battle Master");
  await planner.undo();
  await expect(planner.button("Plain")).toHaveAttribute("aria-pressed", "true");
});

test("a sheet takes classes, gear, feats and a beast, and refuses a 21st level", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  await planner.start("Yew: moon druid 6", "ogre");
  await planner.edit("Yew");
  const { sheet } = planner;
  await planner.field("Wild Shape").selectOption("Giant Boar (CR 2)");
  await sheet.getByLabel(/^Add a feat/).fill("toug");
  await sheet.getByRole("button", { name: /^Tough 2 more HP/ }).click();
  await planner.button("Give up War Caster").click();
  await planner.button("Class").click();
  await planner.field("Second class").selectOption("Barbarian");
  await enter(planner.field("Level").last(), "15");
  await expect(page.locator(".notice").last()).toContainText("from 1 to 20");
  // 8, five times 5 and 7, with Constitution 14 and Tough at each of 7 levels.
  await expect(planner.field("HP")).toHaveValue(String(8 + 5 * 5 + 7 + 7 * 4));
  await planner.button("Card").click();
  await expect(sheet).toContainText("Fights as the Giant Boar");
  await expect(sheet.locator(".entry b", { hasText: /^(Rage|War Caster)$/ })).toHaveText(["Rage"]);
  await page.goBack();
  await expect(sheet).toBeHidden();
});

test("a typed AC stays through new levels, though it was the stock one", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  await planner.start("plain paladin 4", "ogre");
  await planner.edit("Paladin 4");
  await enter(planner.field("AC"), "18");
  await enter(planner.field("Level"), "7");
  await expect(planner.field("HP")).toHaveValue("60");
  await expect(planner.field("AC")).toHaveValue("18");
  await planner.button("Go by its armour").click();
  await expect(planner.field("AC")).toHaveValue("20");
});

test("the ready forms make an attack with a rider, a buff and a reaction", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  await planner.edit("Wren");
  const made = planner.sheet.locator(".workbench .entry");
  await planner.button("Attack").click();
  await planner.field("Of type").selectOption("Poison");
  await enter(planner.field("Plus"), "2d6");
  await planner.field("A hit also leaves it").selectOption("Poisoned");
  await enter(planner.sheet.getByLabel(/^DC/), "14");
  await expect(made).toContainText("7 (2d6) poison, DC 14 Con save or poisoned");
  await planner.button("Back to the list").click();
  await planner.button("Buff").click();
  await planner.field("For a minute, on").selectOption("Three friends");
  await expect(made).toContainText("3 allies within 30 ft: +2 AC for 1 minute");
  await planner.button("Back to the list").click();
  await planner.button("Reaction").click();
  await planner.field("What it does").selectOption("About to be hurt, it takes less");
  await planner.button("All its settings").click();
  await expect(made).toContainText("When it would take damage: takes 3 less");
  await expect(planner.field("What it does")).toBeHidden();
});
