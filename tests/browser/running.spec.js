// From forecast to plan, on a phone and offline.
import { Planner } from "./planner.js";
import { enter, expect, isDrawn, seriousAccessibilityFaults, settled, test } from "./site.js";

test.use({ viewport: { width: 390, height: 844 }, hasTouch: true });

test("a fight is balanced to a target with a foe pinned, and applied with a tap", async ({ page, site }) => {
  const planner = await Planner.offline(page, site);
  await planner.type("Add foes", "5 goblins");
  await planner.button("Balance").click();
  await page.getByLabel("Pin Bugbear").check();
  await planner.button("Tense").click();
  await settled(page);
  const offers = planner.sheet.locator(".offers b");
  await expect(offers).toHaveCount(3);
  await expect(offers.filter({ hasText: "Bugbear" })).toHaveCount(0);
  expect(await seriousAccessibilityFaults(page)).toEqual([]);
  await page.getByRole("button", { name: /^Apply/ }).first().click();
  const [, drops, , wipes] = await planner.odds();
  expect([drops >= 10 && drops <= 28, wipes <= 1]).toEqual([true, true]);
});

test("a search can be cancelled, and a target out of reach shows the nearest", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  await planner.start("fighter 1", "goblin");
  await planner.button("Balance").click();
  await planner.sheet.getByText(/^Target:/).click();
  await enter(page.getByLabel("Wipes, at most (%)"), "100");
  await enter(page.getByLabel("Wipes, at least (%)"), "90");
  await planner.sheet.getByRole("button", { name: "Cancel" }).dispatchEvent("click");
  await planner.button("Stopped early. Run again").click();
  await settled(page);
  await expect(planner.sheet).toContainText("These come nearest");
});

test("an encounter is generated to an XP grade, by type, around a pinned boss", async ({ page, site }) => {
  const planner = await Planner.offline(page, site);
  await planner.button("Balance").click();
  await planner.button("Generate new ones").click();
  await page.getByLabel("Pin Bugbear").check();
  await page.getByLabel("Aim for").selectOption("Hard, by XP");
  await page.getByLabel("Type", { exact: true }).selectOption("Undead");
  await settled(page);
  await page.getByRole("button", { name: /^Apply: Bugbear, / }).first().click();
  await expect(page.locator(".facts")).toContainText("Hard (2014)");
  await expect(planner.foes).not.toContainText("Worg");
});

test("what matters is ranked, and two versions stand side by side", async ({ page, site }) => {
  const planner = await Planner.offline(page, site);
  await planner.view("What matters");
  await settled(page);
  await expect.poll(() => isDrawn(page.locator("canvas"))).toBe(true);
  await planner.button("Data").click();
  const changes = (await page.locator("tbody tr td:nth-child(2)").allTextContents()).map((it) => Math.abs(parseFloat(it)));
  expect(changes).toHaveLength(11);
  expect(changes).toEqual(changes.toSorted((a, b) => b - a));
  await planner.view("Compare");
  await planner.button("Keep this version as A").click();
  await planner.button("Raise Worg count").click();
  await expect(page.getByRole("row", { name: /A PC drops/ })).toContainText(/\+\d+\.\d \(\+\d+\.\d to \+\d+\.\d\)/);
});

test("a day carries the party's wear, and is kept", async ({ page, site }) => {
  const planner = await Planner.offline(page, site);
  await planner.button("Plan a day").click();
  await planner.button("Fight").click();
  await planner.button("Short rest").click();
  const drops = async () => {
    await settled(page);
    return (await page.locator("tbody td:nth-child(2)").allTextContents()).map(parseFloat);
  };
  const [, , fresh, worn] = await drops();
  expect(worn).toBeGreaterThan(fresh + 10);
  await planner.button("Move up step 3, Short rest").click();
  expect((await drops())[3]).toBeLessThan(worn);
  await expect.poll(() => isDrawn(page.locator("canvas"))).toBe(true);
  expect(await seriousAccessibilityFaults(page)).toEqual([]);
  await planner.saved();
  await page.reload();
  await expect(page.getByRole("listitem").nth(1)).toHaveText("Short rest");
  await expect(page.locator(".answer")).toContainText(/wins every fight on \d+% of days/);
});

test("the forecast says why, and Balance keeps its pins", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  await planner.start("fighter 5, cleric 5, rogue 5, wizard 5", "mage, 4 guards");
  await expect(page.locator(".why:not(.stale)")).toContainText(/Mage/);
  await planner.button("Balance").click();
  await page.getByLabel("Pin Guard").check();
  await planner.button("Done").click();
  await planner.button("Balance").click();
  await expect(page.getByLabel("Pin Guard")).toBeChecked();
});

test("Balance scales a lone monster as a last resort, and shows its new stat block", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  await planner.addWarden();
  await planner.start("plain fighter 6", "bog warden");
  await planner.button("Balance").click();
  await planner.button("Safe").click();
  const [offer, words] = [page.locator(".offers b").first(), /^Bog Warden: (\d+) HP instead of 93, and (\d+)% less damage\.$/];
  await expect(offer).toHaveText(words);
  const [, hp, less] = (await offer.textContent()).match(words).map(Number);
  expect(hp).toBe(Math.round((93 * (100 - less)) / 100));
  await planner.sheet.getByText("Bog Warden: the new stat block").first().click();
  await expect(planner.sheet.locator(".stat-block")).toContainText(new RegExp(`HP${hp}.*Slam.*to hit, ([6-9]|10) `));
});
