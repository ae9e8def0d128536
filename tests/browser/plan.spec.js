import { Planner, augury } from "./planner.js";
import { expect, isDrawn, settled, test } from "./site.js";

test("a DM builds a fight, sees its odds, and goes on offline", async ({ page, context, site }) => {
  const planner = await Planner.open(page, site.url);
  await expect(planner.forecast).toContainText(/Someone|party/);
  await planner.start("fighter 3, cleric 3, rogue 3, wizard 3", "6 goblins");
  await page.getByLabel("Add foes").fill("giant cr 2");
  await planner.foes.getByRole("button", { name: /^Ogre CR 2 giant/ }).click();
  await planner.name.fill("The toll bridge");
  const [win, drop] = await planner.odds();
  expect(win).toBeGreaterThan(80);
  await expect(page.getByText("Deadly (2014), Moderate (2024).")).toBeVisible();
  await expect(page.locator(".range")).toContainText(/drops \d+% to \d+%/);
  for (const view of ["Party level", "Outcomes", "Attacks to kill", "Rounds", "Foe count"]) {
    await planner.view(view);
    await settled(page);
    await expect.poll(() => isDrawn(page.locator("canvas").last())).toBe(true);
  }
  await planner.saved();
  await planner.installed();

  site.isDown = true;
  await context.setOffline(true);
  await page.reload();
  await expect(planner.name).toHaveValue("The toll bridge");
  expect(await planner.odds()).toEqual([win, drop, expect.any(Number), expect.any(Number)]);
  await planner.button("Raise Ogre count").click();
  await expect.poll(async () => (await planner.odds())[1]).toBeGreaterThan(drop + 10);
  await expect.poll(() => isDrawn(page.locator("canvas"))).toBe(true);
});

for (const workers of [1, 4]) {
  test(`${workers} worker(s) tally exactly as the command line does`, async ({ page, site }) => {
    await page.addInitScript((cores) => Object.defineProperty(navigator, "hardwareConcurrency", { value: cores }), workers);
    const planner = await Planner.open(page, site.url);
    await planner.type("Add to the party", "paladin 7");
    await planner.type("Add foes", "mage");
    await page.getByText("Show the sums and intervals").click();
    await planner.view("Combatants");
    await expect(page.locator(".details tbody")).toContainText("Mage");
    await settled(page);
    expect(page.workers()).toHaveLength(workers);
    const squeezed = (text) => text.replace(/\s+/g, "");
    const native = squeezed(augury("simulate", await planner.download(planner.button("Export"))));
    for (const shown of [".context tbody", ".details tbody", ".sample"]) {
      expect(native).toContain(squeezed(await page.locator(shown).textContent()));
    }
  });
}

test("quick edits end on the last one's forecast", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  await planner.start("fighter 3", "2 goblins");
  const before = await planner.odds();
  await planner.button("Raise Goblin count").click({ clickCount: 12 });
  await planner.button("Lower Goblin count").click({ clickCount: 12 });
  expect(await planner.odds()).toEqual(before);
});

test("a crashed worker is replaced", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  await planner.start("fighter 3", "ogre");
  const [win] = await planner.odds();
  for (const worker of page.workers()) {
    await worker.evaluate(() => (self.onmessage = () => self.postMessage("garbled")));
  }
  await planner.button("Raise Ogre count").click({ clickCount: 3 });
  await expect.poll(async () => (await planner.odds())[0]).toBeLessThan(win);
});

test("a killed worker is replaced", async ({ page, site }) => {
  await page.clock.install();
  const planner = await Planner.open(page, site.url);
  await planner.start("fighter 3", "ogre");
  const [win] = await planner.odds();
  await Promise.all(page.workers().map((worker) => worker.evaluate(() => void setTimeout(() => self.close()))));
  await expect.poll(() => page.workers()).toHaveLength(0);
  await planner.button("Raise Ogre count").click();
  await expect(page.locator('.job[data-state="working"]')).toHaveCount(1);
  await page.clock.fastForward("00:31");
  await expect.poll(async () => (await planner.odds())[0]).toBeLessThan(win);
});

test("workers that are stuck on a cancelled job are stopped at once", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  await planner.start("fighter 1", "ogre");
  const [win] = await planner.odds();
  // A worker that is still on the range across tactics would look stuck when the clock jumps.
  await expect(page.locator(".range:not(.busy, .stale)")).toContainText("drops");
  // The clock stands still from here, so the watchdog cannot be what stops them.
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  const stuck = page.workers();
  await Promise.all(stuck.map((worker) => worker.evaluate(() => void (self.onmessage = () => {}))));
  await planner.button("Raise Ogre count").click();
  await expect(page.locator('.job[data-state="working"]').first()).toBeAttached();
  await planner.button("Lower Ogre count").click();
  await planner.button("Raise Fighter 1 level").click({ clickCount: 4 });
  await page.clock.runFor(1_000);
  await expect.poll(() => page.workers().filter((worker) => stuck.includes(worker))).toHaveLength(0);
  await page.clock.resume();
  await expect.poll(async () => (await planner.odds())[0]).toBeGreaterThan(win);
});

test("a batch that never ends is said to be too large", async ({ page, site }) => {
  await page.clock.install();
  site.rewrite = (name, bytes) =>
    name === "worker.js" ? `addEventListener("message", (it) => it.data.trim && it.stopImmediatePropagation());${bytes}` : bytes;
  const planner = await Planner.open(page, site.url);
  await expect(async () => {
    await page.clock.fastForward("00:31");
    await expect(planner.forecast.getByRole("alert")).toContainText("too large", { timeout: 1_000 });
  }).toPass();
});

test("a wipe can be read blow by blow", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  await planner.type("Add foes", "2 ogres");
  await planner.view("Replay");
  await planner.button("A wipe").click();
  await expect(page.locator(".ending")).toContainText("The whole party has fallen in round");
  await expect(page.locator(".story.whole")).toContainText(/Brannoc (drops|dies)\./);
});

test("the odds if they run are beside the verdict, and a switch swaps the two", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  await planner.start("2 fighter 3", "3 mummies");
  const stays = await planner.odds();
  const wipesBeside = async () => parseFloat((await page.locator(".other-way").textContent()).split(/wipe\D*/)[1]);
  await expect(page.locator(".other-way:not(.stale)")).toContainText("wipe");
  const ifTheyRun = await wipesBeside();
  expect(ifTheyRun).toBeLessThan(stays[3] - 10);
  await expect(planner.forecast).toContainText("if fought to the end");

  await page.getByText("Tactics, distance and surprise").click();
  await expect(page.getByLabel("Party tactics")).toHaveText(/Smart/);
  await page.getByLabel("The party runs when the fight turns").check();
  await page.getByLabel("Party’s spacing").selectOption("Packed");
  await planner.saved();
  await page.reload();
  await expect(planner.forecast).toContainText("if they run when it turns");
  expect(Math.abs((await planner.odds())[3] - ifTheyRun)).toBeLessThan(8);
  await expect(page.getByText("If the party stays")).toBeVisible();
  await expect.poll(async () => Math.abs((await wipesBeside()) - stays[3])).toBeLessThan(5);
});

test("a name that is not known gets suggestions, and stays in the box", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  await planner.type("Add foes", "2 ogres, 3 gobiln");
  await expect(planner.foes.getByRole("alert")).toContainText("Did you mean Goblin");
  await expect(page.getByLabel("Add foes")).toHaveValue("2 ogres, 3 gobiln");
  await planner.type("Add foes", "495 rats");
  await expect(planner.foes.getByRole("alert")).toContainText("at most 500");
});

test("an absent player is one tap, and undo brings them back", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  await planner.start("fighter 2, barbarian 2", "ogre");
  const [win] = await planner.odds();
  await planner.button("Fighter 2 is absent").click();
  await expect.poll(async () => (await planner.odds())[0]).toBeLessThan(win);
  await planner.undo();
  await expect.poll(async () => (await planner.odds())[0]).toBe(win);
  await planner.button("Redo").click();
  await expect(planner.button("Fighter 2 is absent")).toHaveAttribute("aria-pressed", "true");
});
