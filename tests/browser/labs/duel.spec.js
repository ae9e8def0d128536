import { Planner } from "../planner.js";
import { enter, expect, isDrawn, seriousAccessibilityFaults, settled, test } from "../site.js";
import { augury, openLab } from "./study.js";

test("it opens on the best build, and the other rules have another", async ({ page, site }) => {
  const lab = await openLab(page, site, "duel");
  await settled(page);
  await expect(lab.answer).toHaveText("The best of 4,750 legal builds is 1/11/17. It beats 10/10/10 in 98% of duels.");
  await expect.poll(() => isDrawn(page.locator("canvas"))).toBe(true);
  expect(await seriousAccessibilityFaults(page)).toEqual([]);
  await lab.button("As published").click();
  await expect(lab.rows("duel-builds").first()).toHaveText(/5\/8\/19.*0\.841492/);
  const csv = await lab.download(page.locator(".titled").getByRole("button", { name: "CSV" }));
  expect(csv).toMatch(/^ST\/DX\/HT,Points,Win rate\n5\/8\/19,0,0\.84149/);
});

test("one seed tells the same duel, and takes the same search, as the command line", async ({ page, site }) => {
  const lab = await openLab(page, site, "duel");
  await lab.button("One duel").click();
  await enter(lab.field("Seed"), "77");
  const { rows } = JSON.parse(augury("duel story --first 5/9/17 --seed 77 --json"));
  await expect(lab.rows("duel-story")).toHaveText(rows.map((row) => row.join("")));

  await lab.button("Best build").click();
  await lab.choose("Search", "The study’s");
  await lab.unfold("Search settings");
  await enter(lab.field("Iterations"), "60");
  const printed = augury("duel --optimise --seed 77 --set method=study --set iterations=60").split("\n\n")[0];
  const steps = printed.split("\n").slice(1);
  await lab.unfold("Steps that were kept");
  await expect(lab.rows("duel-trace")).toHaveText(steps.map((step) => step.replaceAll(" ", "")));
});

test("a long search is drawn as it runs, and can be cancelled", async ({ page, site }) => {
  const lab = await openLab(page, site, "duel");
  await lab.unfold("Search settings");
  await enter(lab.field("Iterations"), "10000");
  await enter(lab.field("Samples"), "50000");
  await lab.choose("Search", "The study’s");
  await expect(lab.answer).toContainText("The study’s search reached");
  const trace = page.getByRole("img", { name: /Scores as the search goes/ });
  await expect.poll(() => isDrawn(trace)).toBe(true);
  await lab.job.getByRole("button", { name: "Cancel" }).click();
  await expect(lab.job).toHaveAttribute("data-state", "cancelled");
});

test("settings survive a reload and travel in a link", async ({ page, site, browser }) => {
  const lab = await openLab(page, site, "duel");
  await lab.button("Match-up").click();
  const first = page.getByRole("group", { name: "First" });
  for (const [name, score] of Object.entries({ Strength: "10", Dexterity: "11", Health: "10" })) {
    await enter(lab.field(name, first), score);
  }
  await expect(lab.rows("duel-odds").first()).toContainText("0.627594");
  await new Planner(page).saved();
  await page.reload();
  await expect(lab.answer).toHaveText("10/11/10 beats 10/10/10 in 63% of duels.");
  const link = await lab.link();
  const friend = await browser.newPage();
  await friend.goto(link);
  await expect(friend.locator(".answer")).toHaveText("10/11/10 beats 10/10/10 in 63% of duels.");
  await friend.close();
});

test("bad input gets a message, and the lab recovers", async ({ page, site }) => {
  const lab = await openLab(page, site, "duel");
  await lab.button("Budgets").click();
  await enter(lab.field("Strength"), "0");
  await expect(page.getByRole("alert")).toHaveText("Type a number from 1 to 100.");
  await enter(lab.field("Strength"), "10");
  await enter(lab.field("Highest budget"), "3000");
  await expect(page.getByRole("alert")).toContainText("too many builds to chart");
  await enter(lab.field("Highest budget"), "0");
  await expect(lab.answer).toContainText("At 0 points, 1/11/17 wins 98%.");
});

test("a search says when it is over the limit, or could not rate every build", async ({ page, site }) => {
  const lab = await openLab(page, site, "duel");
  await enter(lab.field("Point limit"), "700");
  await settled(page);
  await expect(lab.answer).toContainText("There are too many builds to rate them all.");
  await enter(lab.field("Point limit"), "-50");
  await lab.choose("Search", "The study’s");
  await settled(page);
  await expect(lab.answer).toContainText("over the limit of -50 points");
  await expect(lab.rows("duel-builds")).toHaveCount(0);
});
