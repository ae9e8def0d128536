import { Planner, WARDEN } from "./planner.js";
import { expect, test } from "./site.js";
import { Table } from "./table.js";

/** Tabs on to it, in so many presses at most. */
async function reach(page, target, most) {
  await target.waitFor();
  const hasFocus = () => target.evaluate((it) => it === document.activeElement);
  for (let tabs = 0; tabs < most && !(await hasFocus()); tabs++) await page.keyboard.press("Tab");
  await expect(target).toBeFocused({ timeout: 1_000 });
}

test("a fight is planned, balanced and run by keyboard alone", async ({ page, site }) => {
  const [planner, table, keys] = [await Planner.open(page, site.url), new Table(page), page.keyboard];
  const use = async (target, most) => {
    await reach(page, target, most);
    await keys.press("Enter");
  };
  const enter = (text) => keys.type(`${text}\n`);
  const keepsItsPlace = () => expect(page.locator("main:focus-within")).toBeVisible();
  await use(planner.button("Use your own party"), 20);
  await keepsItsPlace();
  await reach(page, page.getByLabel("Add to the party"), 25);
  await enter("Thorin the dwarf fighter 3 and Lyra (rogue 3)");
  await expect(planner.party.locator(".who b")).toHaveText(["Thorin", "Lyra"]);

  await reach(page, page.getByLabel("Add foes"), 40);
  await keys.type("wolf");
  await keys.press("ArrowDown");
  await keys.press("Enter");
  await enter("beholder");
  await use(planner.button("Paste a stat block"), 1);
  await reach(page, page.getByLabel("Paste a stat block or a link"), 4);
  await keys.insertText(WARDEN);
  await use(planner.button("Add to the fight"), 30);
  await expect(page.getByLabel("Add foes")).toBeFocused();
  await expect(planner.foes.locator(".who b")).toContainText(["Wolf", "Bog Warden"]);

  await use(planner.button("Balance"), 25);
  await use(page.getByRole("button", { name: /^Apply/ }).first(), 20);
  await expect(planner.button("Balance")).toBeFocused();
  await use(page.getByRole("link", { name: "Run it" }), 3);
  await keepsItsPlace();
  await use(planner.button("Roll initiative"), 6);
  await expect(page.getByLabel("Thorin’s initiative")).toBeFocused();
  await enter("40");
  await enter("39");
  await use(table.button("Begin"), 0);
  await expect(table.heading).toContainText("Thorin’s turn");

  await planner.button("Damage Lyra").press("Enter");
  await keys.press("Escape");
  await expect(page.getByLabel("Another amount")).toHaveCount(0);
  await keys.press("Enter");
  await page.getByLabel("Another amount").waitFor();
  const [, hp] = (await table.row("Lyra").textContent()).match(/\/(\d+)\sHP/);
  await enter("12");
  await expect(table.row("Lyra")).toContainText(`${hp - 12}/${hp}`);
  await planner.button("End the fight").press("Enter");
  await keepsItsPlace();
  await reach(page, planner.button("Reopen the fight"), 6);
});
