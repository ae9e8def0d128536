// Two tabs on one library.
import { Planner, inStore } from "./planner.js";
import { enter, expect, test } from "./site.js";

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

async function withWarden(page, context, site) {
  const first = await Planner.open(page, site.url);
  await first.addWarden();
  await first.saved();
  return [first, await Planner.open(await context.newPage(), site.url)];
}

test("a creature's sheet closes when another tab deletes it", async ({ page, context, site }) => {
  const [first, second] = await withWarden(page, context, site);
  await second.go("Library");
  await second.page.getByRole("region", { name: "Creatures" }).locator(".who").click();
  await expect(second.sheet).toBeVisible();
  await first.go("Library");
  await first.button("Delete Bog Warden").click();
  await expect(second.page.getByRole("status")).toContainText("deleted in another tab");
  await expect(second.sheet).toHaveCount(0);
  await second.go("Plan");
  await expect(second.foes).toContainText(/Bog Warden.*93.HP/);

  await first.button("Delete Ambush at the ford").click();
  await second.button("Restore").click();
  await expect(first.shelf("Encounters")).toHaveCount(1);
});

test("forms that are open in both tabs keep both tabs' edits", async ({ page, context, site }) => {
  const tabs = await withWarden(page, context, site);
  for (const tab of tabs) {
    await tab.edit("Bog Warden");
    await tab.button("Edit Slam").click();
    await tab.sheet.getByText("Resistances and immunities").click();
  }
  const [first, second] = tabs;
  await enter(first.field("To hit"), "9");
  await expect(second.field("To hit")).toHaveValue("9");
  await enter(second.field("Damage"), "4d6+4");
  await first.field("More on the defences…").selectOption("Resists");
  await first.field("Add to “Resists”…").selectOption("Cold");
  await second.button("Remove resists 1").waitFor();
  await second.field("More on the defences…").selectOption("Condition immunities");
  await second.field("Add to “Condition immunities”…").selectOption("Charmed");
  await second.button("Card").click();
  await expect(second.sheet).toContainText(/Resistscold.*Cannot becharmed.*\+9 to hit, 18 \(4d6\+4\)/);
});

test("a sheet stays on its creature when the row above goes", async ({ page, context, site }) => {
  const [first, second] = await withWarden(page, context, site);
  await second.edit("Goblin");
  await first.button("Remove Bugbear").click();
  await expect(second.foes).not.toContainText("Bugbear");
  await enter(second.field("HP"), "11");
  await expect(first.foes).toContainText(/Goblin.*11.HP.*Worg.*26.HP/);
});
