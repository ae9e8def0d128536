// A game night, on a phone and offline.
import { Planner } from "./planner.js";
import { enter, expect, seriousAccessibilityFaults, settled, test } from "./site.js";
import { Table } from "./table.js";

test.use({ viewport: { width: 390, height: 720 }, hasTouch: true });

const DRAGON = "Adult Red Dragon";
const EXAMPLE = { Wren: 40, Odo: 39, Ilsa: 38, Brannoc: 37, Bugbear: 36 };

const hp = async (row) => Number((await row.locator("small").textContent()).match(/^\d+/)[0]);

test("a legendary dragon, its minions and a late arrival are run from initiative to XP", async ({ page, site }) => {
  const planner = await Planner.offline(page, site);
  await planner.start("Ash: plain fighter 14, Bo: plain cleric 14, Cy: plain ranger 14", "adult red dragon, 2 kobolds");
  const table = await Table.begin(page, { [DRAGON]: 25, Ash: 18, Bo: 14.5, Cy: 14, "Kobold 1": 3, "Kobold 2": 2 });
  await expect(table.names).toHaveText([DRAGON, "Ash", "Bo", "Cy", "Kobold 1", "Kobold 2"]);
  const [ash, bo] = [await hp(table.row("Ash")), await hp(table.row("Bo"))];

  await table.tap("Fire Breath", "All the party", "Cy", "Use it");
  await table.rolls("18d6 fire", 41);
  await table.rules("Dex save", "Saved");
  await table.rules("Bo: Dex save", "Failed");
  expect(await seriousAccessibilityFaults(page)).toEqual([]);
  await planner.saved();
  await page.reload();
  await expect(table.dock.getByRole("status")).toHaveText(`Ash: ${ash} to ${ash - 20} HP. Bo: ${bo} to ${bo - 41} HP.`);
  await table.tap("Apply");
  await expect(table.row(DRAGON)).toContainText("Fire Breath spent (recharge 5-6)");
  await expect(table.button("Fire Breath")).toBeDisabled();

  await table.tap("Next turn");
  await table.deal(60, `Damage ${DRAGON}`);
  await table.tap("Next turn");
  await expect(table.heading).toContainText("may take a legendary action");
  await table.tap("Tail Attack", "Ash");
  await table.rolls("Tail", 1);
  await table.tap("Apply");
  await expect(table.heading).toHaveText("Round 1. Bo’s turn.");
  await expect(table.row(DRAGON)).toContainText(/196\/256.*2.legendary/);

  const [before] = await table.odds();
  await planner.button("Add to the fight").click();
  await table.sheet.getByLabel("Initiative").fill("10");
  await enter(table.sheet.getByLabel("Who"), "fire giant");
  await expect(table.names.nth(4)).toHaveText("Fire Giant");
  expect((await table.odds())[0]).toBeLessThan(before);

  await page.getByRole("button", { name: "Damage Kobold 1" }).click();
  await page.getByLabel("Damage type").selectOption("Fire");
  await table.deal("16d6", "Damage Kobold 2", "Damage Fire Giant");
  await table.tap("Apply");
  await expect(table.row("Kobold 2")).toContainText("dead");
  await expect(table.row("Fire Giant")).toContainText("162/162");
  await planner.saved();
  await page.reload();
  await table.tap("Undo", "Cancel");
  await expect(table.row("Kobold 2")).toContainText("5/5");
  await table.deal(9, "Damage Kobold 1", "Damage Kobold 2");

  await table.playTo("Fire Giant’s turn");
  await table.tap("Multiattack", "Cy", "Apply");
  await expect(page.locator(".story .deed", { hasText: "with Greatsword" })).toHaveCount(2);
  await table.tap("Next turn", "Pass");
  await table.rolls("recharge Fire Breath", 5);
  await table.tap("Apply");
  await expect(table.heading).toHaveText(`Round 2. ${DRAGON}’s turn.`);
  await expect(table.button("Fire Breath")).toBeEnabled();

  await table.deal(200, `Damage ${DRAGON}`, "Damage Fire Giant");
  await expect(table.dock.getByRole("alert")).toHaveText("The party has won.");
  await table.tap("End the fight");
  // 18,000 for the dragon, 5,000 for the giant and 25 for a kobold.
  const recap = page.getByRole("region", { name: "Recap" });
  await expect(recap).toContainText("2 rounds. 4 foes beaten, for 23,050 XP: 7,683 each.");
  await expect(page.getByRole("region", { name: "The party" })).toContainText(`Bo${bo - 41}/${bo}`);
  await expect(page.getByRole("row", { name: /^A win/ })).toContainText(/%Yes$/);
  expect(await seriousAccessibilityFaults(page)).toEqual([]);
});

test("marks, a concentration save, a death and a mercy each move the odds", async ({ page, site }) => {
  await page.addInitScript(() => (navigator.wakeLock.request = async () => ((window.isAwake = true), { release: () => (window.isAwake = false) })));
  const planner = await Planner.open(page, site.url);
  const table = await Table.begin(page, EXAMPLE);
  const [before] = await table.odds();
  await table.inSheet("Ilsa", "Prone", "Lower Level 1 slots");
  await enter(table.sheet.getByLabel("Mark a spell"), "bless");
  await table.sheet.getByText("On others too").click();
  await table.sheet.getByRole("group", { name: "On whom" }).getByRole("button", { name: "Wren" }).click();
  await planner.button("Mark Bless").click();
  expect(await seriousAccessibilityFaults(page)).toEqual([]);
  await page.goBack();
  await expect(table.row("Wren")).toContainText("Bless");

  await table.deal(22, "Damage Ilsa");
  await planner.saved();
  await page.reload();
  await expect(table.call("Ilsa: concentration")).toContainText("against DC 11");
  await table.rules("concentration", "Lost");
  await table.tap("Apply");
  await expect(table.row("Ilsa").locator("small")).toHaveText(/prone$/);
  await expect(table.row("Wren")).not.toContainText("Bless");

  await table.deal(40, "Damage Brannoc");
  await table.playTo("Ilsa’s turn");
  await table.tap("Next turn");
  await table.rolls("death save", 1);
  await table.tap("Apply");
  await expect(table.row("Brannoc")).toContainText(/dying: 0.saved, 2.failed/);
  await table.deal(1, "Damage Brannoc");
  const [after, , deaths] = await table.odds();
  expect([after < before - 10, deaths >= 99]).toEqual([true, true]);
  await planner.button("Apply: They flee at half their HP").click();
  expect((await table.odds())[0]).toBeGreaterThan(after + 5);
  await planner.saved();
  await page.reload();
  await planner.button("They fight on").click();
  expect((await table.odds())[0]).toBe(after);
  await page.getByText("About these odds").click();
  await planner.button("Data").click();
  expect(await page.locator("tbody tr").count()).toBeGreaterThanOrEqual(3);
  expect(await page.evaluate(() => window.isAwake)).toBe(true);
  await planner.go("Plan");
  await expect.poll(() => page.evaluate(() => window.isAwake)).toBe(false);
});

test("the pad comes up under no finger, in any view, and a wrong initiative changes nothing", async ({ page, site }) => {
  await Planner.open(page, site.url);
  const table = await Table.begin(page, EXAMPLE);
  for (const [width, height] of [[390, 720], [390, 380], [720, 390]]) {
    await page.setViewportSize({ width, height });
    const minus = page.getByRole("button", { name: "Damage Bugbear" });
    await minus.evaluate((it) => it.closest("li").scrollIntoView({ block: "end" }));
    const { x, y } = await minus.boundingBox();
    for (const pressed of ["true", "mixed"]) {
      await page.touchscreen.tap(x + 22, y + 22);
      await expect(minus).toHaveAttribute("aria-pressed", pressed);
    }
    await expect(page.getByLabel("Another amount")).toBeInViewport({ ratio: 1 });
    await table.deal(4);
  }
  await expect(table.row("Bugbear")).toContainText("21/27");
  await table.tap("Next turn");
  await table.inSheet("Wren");
  await enter(table.sheet.getByLabel("Wren’s initiative"), "65");
  await expect(table.sheet.getByLabel("Wren’s initiative")).toHaveValue("40");
  await enter(table.sheet.getByLabel("Wren’s initiative"), "41");
  await table.done();
  await expect(table.heading).toHaveText("Round 1. Odo’s turn.");
});

test("an absent player joins, and the coach's move can be made", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  await planner.party.locator(".row", { hasText: "Wren" }).locator(".presence").click();
  // All come before anything that Wren can roll, since the order moves the odds as much as she does.
  const order = ["Bugbear", "Odo", "Ilsa", "Brannoc", "Worg 1", "Worg 2", ...[1, 2, 3, 4, 5].map((it) => `Goblin ${it}`)];
  const table = await Table.begin(page, Object.fromEntries(order.map((name, place) => [name, 40 - place])));
  await table.tap("Coach");
  await expect(table.sheet.locator(".answer")).toHaveText([/ at /, / at /]);
  await table.sheet.getByRole("button", { name: "Do this" }).first().click();
  await table.tap("Cancel");
  const [, drops] = await table.odds();
  await planner.button("Add to the fight").click();
  await table.sheet.getByRole("button", { name: /^Wren/ }).click();
  await expect(table.row("Wren")).toBeVisible();
  expect((await table.odds())[1]).toBeLessThan(drops - 10);
});

test("the players' window follows the fight, and shows no number or hidden name", async ({ page, context, site }) => {
  const planner = await Planner.open(page, site.url);
  const table = await Table.begin(page, EXAMPLE);
  await planner.button("Players’ view").click();
  await table.sheet.getByLabel("Bugbear").selectOption("Name hidden");
  const [screen] = await Promise.all([context.waitForEvent("page"), page.getByRole("link", { name: "Open the window" }).click()]);
  await table.done();
  await table.deal(14, "Damage Bugbear");
  await table.inSheet("Bugbear", "Frightened");
  await table.done();
  await table.tap("Next turn");
  await expect(screen.getByRole("listitem").nth(4)).toHaveText("Unknown Afrightenedbloodied");
  await expect(screen.locator("li[aria-current]")).toContainText("Odo");
  expect((await screen.locator("body").innerText()).replace(/(Round|Goblin|Worg) \d/g, "")).not.toMatch(/\d|Bugbear/);
  expect(await seriousAccessibilityFaults(screen)).toEqual([]);
});

test("a fight survives a closed tab and another fight, and its party carries on", async ({ page, context, site }) => {
  const first = await Planner.open(page, site.url);
  await (await Table.begin(page, EXAMPLE)).deal(5, "Damage Wren");
  await first.saved();
  await page.close();

  const planner = await Planner.open(await context.newPage(), `${site.url}#/table`);
  await expect(new Table(planner.page).row("Wren")).toContainText("19/24");
  await planner.button("End the fight").click();
  await planner.go("Plan");
  await planner.button("Raise Wren level").click();
  const next = await Table.begin(planner.page, EXAMPLE);
  await expect(next.row("Wren")).toContainText("26/31");
  await planner.page.getByRole("link", { name: "All fights" }).click();
  await planner.shelf("Ended").click();
  await expect(planner.page.getByText("The fight was broken off.")).toBeVisible();
  await planner.go("Table");
  await expect(next.heading).toHaveText("Round 1. Wren’s turn.");
});

test("a campaign keeps notes, runs a day, and after five fights compares the table with the model", async ({ page, site }) => {
  test.slow();
  const planner = await Planner.open(page, site.url);
  await planner.button("Plan a day").click();
  await planner.button("Long rest").click();
  await planner.go("Library");
  await planner.button("Start one with the open encounter").click();
  await page.getByLabel("Add", { exact: true }).selectOption("A day’s adventure");
  await page.getByText("Notes, treasure and order").first().click();
  await page.getByLabel("Treasure").fill("<b>40 gp</b>");
  const verdicts = page.locator(".chapter .who small");
  await expect(verdicts).toHaveText([/Someone drops/, /wins every fight/]);
  const asModelled = await verdicts.first().textContent();
  expect(await seriousAccessibilityFaults(page)).toEqual([]);

  const table = new Table(page);
  const foes = ["Bugbear", "Worg 1", "Worg 2", ...[1, 2, 3, 4, 5].map((it) => `Goblin ${it}`)];
  await planner.button("Run A day’s adventure").click();
  for (let fight = 0; fight < 5; fight++) {
    await planner.button("Run “Ambush at the ford”").click();
    await table.playTo("Round 1");
    await table.deal(1, "Damage Wren");
    await table.deal(30, ...foes.map((it) => `Damage ${it}`));
    await table.tap("End the fight");
    await expect(page.getByText("Treasure: <b>40 gp</b>")).toBeVisible();
    await page.getByRole("link", { name: "Back to the day" }).click();
    const wren = page.getByRole("region", { name: "The party" }).getByRole("button", { name: /^Wren/ });
    await expect(wren).toContainText("23/24");
    await planner.button("Take the long rest").click();
    await expect(wren).toContainText("24/24");
    await planner.button("Start the day over").click();
  }
  await planner.go("Library");
  await planner.shelf("Campaigns").click();
  // A quarter of 650 XP, five times.
  await expect(page.getByRole("region", { name: "The party" })).toContainText(/Wren24\/24.HP · 810.XP/);
  await expect(page.getByRole("region", { name: "Your table" })).toContainText(/Your players do about \d levels better than the model. After 5 fights/);
  await planner.button("Use that in this campaign’s forecasts").click();
  await expect(verdicts.first()).not.toHaveText(asModelled);
  await page.locator(".chapter .who").first().click();
  await settled(page);
  await expect(page.locator(".facts")).toContainText(/Your table(Safe|Tense), for a party \d levels better/);
});

test("the day that was last open is the one that comes back", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  await planner.button("Plan a day").click();
  await planner.go("Library");
  await planner.button("Copy A day’s adventure").click();
  await planner.shelf("Days").last().click();
  await page.locator(".row .who").first().click();
  await planner.button("Plan a day").click();
  await expect(page.getByLabel("Name of the day")).toHaveValue("A day’s adventure");
  await page.goto(`${site.url}#/day`);
  await expect(page.getByLabel("Name of the day")).toHaveValue("A day’s adventure");
});

test("Back puts down the pad or an action before it leaves the fight", async ({ page, site }) => {
  await Planner.open(page, site.url);
  const table = await Table.begin(page, EXAMPLE);
  const before = await hp(table.row("Bugbear"));
  await page.getByRole("button", { name: "Damage Bugbear" }).click();
  await expect(table.button("12")).toBeVisible();
  await page.goBack();
  await expect(table.button("Next turn")).toBeVisible();

  await table.tap("Shortbow");
  await expect(table.dock).toContainText("at whom?");
  await page.goBack();
  await expect(table.button("Next turn")).toBeVisible();

  await table.deal(3, "Damage Bugbear");
  await table.deal(2, "Damage Bugbear");
  await expect(table.row("Bugbear")).toContainText(`${before - 5}/`);
  await page.goBack();
  await expect(page.getByRole("button", { name: "Roll initiative" })).toBeVisible();
});

test("Plan says that it counts a character who has died, until they are marked absent", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  const table = await Table.begin(page, EXAMPLE);
  await table.deal(99, "Damage Brannoc");
  await expect(table.row("Brannoc")).toContainText("dead");
  await planner.button("End the fight").click();
  await page.getByRole("link", { name: "Plan", exact: true }).click();
  await expect(page.getByText("Brannoc has died at the table, but is counted here.")).toBeVisible();
  await planner.button("Mark as absent").click();
  await expect(page.getByText("Brannoc has died")).toHaveCount(0);
});
