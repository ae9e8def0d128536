// Six rooms of a dungeon, each built as a DM would, with the odds moving the right way.
import { Planner } from "./planner.js";
import { enter, expect, seriousAccessibilityFaults, settled, test } from "./site.js";

const party = (level, species = "") => ["fighter", "cleric", "rogue", "wizard"].map((it) => `${species} ${it} ${level}`).join(", ");
const [WIN, DROP, DEATH] = [0, 1, 2];

async function plan(page, site, heroes, foes) {
  const planner = await Planner.open(page, site.url);
  await planner.start(heroes, foes);
  const settledOdds = async () => {
    await expect(page.locator(".verdict .stale")).toHaveCount(0);
    await expect(page.locator('.verdict .job[data-state="done"]')).toBeAttached();
    const figures = await planner.forecast.locator("dd").allTextContents();
    return figures.map((text) => parseFloat(text.replace(/[^\d.]/g, "")));
  };
  /** Makes a change, and waits for a figure to move by at least so many points. */
  const moves = async (figure, by, change) => {
    const before = (await settledOdds())[figure];
    await change();
    await expect.poll(async () => ((await settledOdds())[figure] - before) / by).toBeGreaterThanOrEqual(1);
  };
  const pick = (label, option) => page.getByLabel(label, { exact: true }).selectOption(option);
  const inThisFight = async (name) => {
    await page.locator("button.who", { hasText: name }).first().click();
    await planner.button("In this fight").click();
  };
  return { planner, moves, pick, inThisFight };
}

test("archers behind slits", async ({ page, site }) => {
  const { planner, moves, pick, inThisFight } = await plan(page, site, party(3), "5 scouts");
  await moves(DROP, 15, () => planner.button("Arrow slits").click());
  await expect(page.locator(".why:not(.stale)")).toContainText("The room is the main danger");
  await inThisFight("Scout");
  await moves(DROP, -15, () => pick("Stands", "In the open"));
});

test("a bridge over lava", async ({ page, site }) => {
  const { planner, moves, pick } = await plan(page, site, party(3), "2 ogres");
  await planner.button("Bridge").click();
  await page.getByText("Adjust the room").click();
  await moves(DEATH, 5, () => pick("Drop", "Lava"));
  await expect(page.locator(".room-note")).toContainText("10d10 fire");
  await planner.saved();
  await page.reload();
  await expect(page.locator(".room-note")).toContainText("2 abreast");
  await planner.view("Replay");
  await planner.button("A death").click();
  await expect(page.locator(".story.whole")).toContainText("teeters at the edge");
});

test("a dark cave", async ({ page, site }) => {
  const { planner, moves, pick } = await plan(page, site, party(3, "human"), "9 goblins");
  await moves(DROP, 20, () => planner.button("Dark").click());
  await expect(page.locator(".why:not(.stale)")).toContainText("Lighting a torch cuts");
  await page.getByText("Adjust the room").click();
  await moves(DROP, -15, () => pick("Light", "Only the party’s torch"));
});

test("a ritual to stop by round 5", async ({ page, site }) => {
  const { planner, moves, pick } = await plan(page, site, party(3), "priest, 2 ogres, 4 cultists");
  await moves(WIN, -20, () => pick("Goal", "Defeat them in time"));
  await expect(planner.forecast).toContainText("misses its goal");
  await moves(WIN, 20, async () => {
    await pick("Goal", "Kill one foe in time");
    await pick("Whom to kill", "Priest");
  });
  await expect(page.getByText("Kill Priest by round 5.")).toBeVisible();
  await enter(page.getByLabel("By the end of round"), "0");
  await expect(page.getByText(/from 1 to 50/)).toBeVisible();
  await moves(WIN, -15, () => enter(page.getByLabel("By the end of round"), "1"));
  await planner.button("Remove Priest").click();
  await expect(page.getByText("Kill Ogre by round 1.")).toBeVisible();
  await planner.undo();
  await expect(page.getByText("Kill Priest by round 1.")).toBeVisible();
});

test("a trapped hall", async ({ page, site }) => {
  const { planner, moves } = await plan(page, site, party(3), "ogre, 8 skeletons");
  await moves(DROP, 8, () => planner.button("Trapped").click());
  await page.getByText("Adjust the room").click();
  await moves(DROP, 15, () => enter(page.getByLabel("DC to disarm"), "0"));
  await settled(page);
  expect(await seriousAccessibilityFaults(page)).toEqual([]);
  await moves(DROP, -25, () => planner.button("Remove the hazard").click());
  await expect(planner.button("Open")).toHaveAttribute("aria-pressed", "true");
});

test("a two-phase boss with a lair and minions", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  await planner.paste(`Cinder King
Large fiend
Armor Class 16
Hit Points 110
Speed 30 ft.
Challenge 6
Actions
Multiattack. The king makes two Claw attacks.
Claw. Melee Weapon Attack: +7 to hit, reach 5 ft., one target. Hit: 13 (2d8 + 4) slashing damage.
Lair Actions
Embers. One creature within 120 feet must succeed on a DC 14 Dexterity saving throw or take 10 (3d6) fire damage.`);
  await planner.button("Add to the fight").click();
  await planner.saved();
  const { moves, pick, inThisFight } = await plan(page, site, party(5), "cinder king, 6 magmins");
  await inThisFight("Cinder King");
  await moves(DROP, 8, async () => {
    await pick("Second phase", "At 0 HP");
    await enter(page.getByLabel("HP that it regains"), "200");
  });
  await planner.button("Done").click();
  await inThisFight("Magmin");
  await pick("Waits for a cue", "At the boss’s second phase");
  await moves(DROP, 5, () => enter(planner.field("How many"), "10"));
  await pick("Gives up", "Flee when the boss falls");
  await page.goBack();

  await planner.view("Replay");
  await settled(page);
  await expect(page.locator(".story.whole")).toContainText(/lair action[^]*second phase, with 200 HP\.[^]*Magmin 1 joins/);
  const [step, hp] = [page.locator(".story.now"), page.getByRole("group", { name: "Hit points" })];
  await expect(hp).toContainText(/Cinder King\s*110/);
  await expect(async () => {
    await planner.button("Next turning point").click();
    await expect(step).toContainText("second phase", { timeout: 500 });
  }).toPass();
  await expect(hp).toContainText(/Cinder King\s*200/);
  await planner.button("Back").click();
  await expect(step).not.toContainText("second phase");
  expect(await seriousAccessibilityFaults(page)).toEqual([]);
});

test("the first screen says what Augury does, and holds the foes of a party of six", async ({ page, site }) => {
  await page.setViewportSize({ width: 390, height: 700 });
  const planner = await Planner.open(page, site.url);
  await expect(page.getByText("Augury plays a 5E fight")).toBeInViewport();
  await expect(planner.button("In play")).toBeVisible();
  const tops = await page.locator(".details > .tabs button").evaluateAll((all) => all.map((it) => it.getBoundingClientRect().top));
  expect([tops.length, new Set(tops).size]).toEqual([4, 1]);
  await page.setViewportSize({ width: 1280, height: 640 });
  await planner.type("Add to the party", "bard 3, paladin 3");
  await page.evaluate(() => scrollTo(0, 0));
  await expect(page.getByLabel("Add foes")).toBeInViewport({ ratio: 1 });
});
