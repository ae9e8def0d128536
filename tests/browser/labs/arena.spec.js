import { readFile } from "node:fs/promises";

import { Planner } from "../planner.js";
import { enter, expect, isDrawn, seriousAccessibilityFaults, settled, test } from "../site.js";
import { augury, openLab } from "./study.js";

test("one seed gives the same games as the command line", async ({ page, site }, info) => {
  const lab = await openLab(page, site, "arena");
  await settled(page);
  await expect(lab.answer).toContainText("random-upgrade beats random-card in");
  expect(await seriousAccessibilityFaults(page)).toEqual([]);
  await enter(lab.field("Games"), "30");
  await enter(lab.field("Seed"), "77");
  await lab.choose("Left", "learner");
  const [csv, log] = [info.outputPath("games.csv"), info.outputPath("events.txt")];
  const printed = augury("arena --left learner --right random-card --games 30 --seed 77", "--csv", csv, "--log", log);
  await expect(lab.answer).toHaveText(printed.split("\n")[0]);
  expect(await lab.download(lab.button("A row a game (CSV)"))).toBe(await readFile(csv, "utf8"));
  expect(await lab.download(lab.button("Event log"))).toBe(await readFile(log, "utf8"));
});

test("a game that cannot end is a draw, and a link shows it to a friend", async ({ page, site, browser }) => {
  const lab = await openLab(page, site, "arena");
  await lab.choose("Left", "scissor-lover-2");
  await lab.choose("Right", "scissor-lover-2");
  await lab.unfold("Every rule");
  await lab.unfold("Rounds and coins");
  await enter(lab.field("Round limit"), "50");
  await enter(lab.field("Starting coins"), "0");
  await page.getByLabel("Break a run of stalemates").uncheck();
  await expect(lab.answer).toContainText("Drawn at the limit of 50 rounds: 200.");
  const link = await lab.link();
  const friend = await browser.newPage();
  await friend.goto(link);
  await expect(friend.locator(".answer")).toContainText("Drawn at the limit of 50 rounds: 200.");
  await friend.close();
});

test("the tournament ranks the bots that are ticked, and needs two", async ({ page, site }) => {
  const lab = await openLab(page, site, "arena");
  await lab.button("Tournament").click();
  await enter(lab.field("Games in each seat"), "5");
  await expect(lab.figure("Games")).toHaveText(String(9 * 8 * 5));
  await expect(lab.answer).toContainText("learner leads");
  await expect.poll(() => isDrawn(page.locator("canvas"))).toBe(true);
  await page.getByText("Bots", { exact: true }).click();
  for (const tick of (await page.getByRole("checkbox").all()).slice(1)) await tick.uncheck();
  await expect(page.getByRole("alert")).toContainText("at least two bots");
  await page.getByLabel("greedy").check();
  await expect(lab.rows("arena-tournament")).toHaveCount(2);
});

test("a sweep takes a price and its values", async ({ page, site }) => {
  const lab = await openLab(page, site, "arena");
  await lab.button("Sweep").click();
  await lab.choose("Vary", "Attack card price");
  await enter(lab.field("Values"), "3, cheap");
  await expect(page.getByRole("alert")).toContainText("cheap is not a number");
  await enter(lab.field("Values"), "3, 0.5");
  await expect(lab.rows("arena-sweep").locator("td:first-child")).toHaveText(["0.50", "3.00"]);
});

test("the balancer can be cancelled, and its prices can be adopted", async ({ page, site }) => {
  const lab = await openLab(page, site, "arena");
  await lab.button("Balance").click();
  await enter(lab.field("Steps"), "2000");
  await lab.job.getByRole("button", { name: "Cancel" }).click();
  await expect(lab.job).toHaveAttribute("data-state", "cancelled");
  await expect(page.getByRole("button", { name: "Use these prices", disabled: false })).toHaveCount(0);
  await lab.unfold("Prices that may change");
  const prices = ["Attack card", "Defence card", "Attack upgrade 1", "Defence upgrade 1"];
  for (const price of prices) await page.getByRole("checkbox", { name: price }).uncheck();
  await expect(page.getByRole("alert")).toContainText("at least one price");
  for (const price of prices) await page.getByRole("checkbox", { name: price }).check();
  await enter(lab.field("Games in each seat"), "20");
  await enter(lab.field("Steps"), "15");
  await settled(page);
  const { rows } = JSON.parse(augury("arena balance --games 20 --set steps=15 --seed 1 --json"));
  await expect(lab.rows("arena-prices").locator("td:last-child")).toHaveText(rows.map((row) => row[2].toFixed(2)));
  await lab.button("Use these prices").click();
  await lab.unfold("Every rule");
  await lab.unfold("Cards");
  await expect(lab.field("Attack card price")).toHaveValue(String(rows[0][2]));
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 664 }, hasTouch: true });

  test("a person beats a bot by touch and keyboard, across a reload", async ({ page, site }) => {
    const lab = await openLab(page, site, "arena");
    const [me, rock] = [page.locator(".seat").first(), page.getByRole("button", { name: /^rock/ })];
    await lab.button("Play").tap();
    await expect(lab.answer).toHaveText("First to 20 wins. Pick a weapon.");
    await expect(rock).toBeInViewport({ ratio: 1 });
    await expect(me).toBeInViewport({ ratio: 1 });
    await lab.choose("Opponent", "scissor-lover-2");
    await enter(lab.field("Target score"), "3");
    await expect(lab.answer).toHaveText("First to 3 wins. Pick a weapon.");
    await expect(lab.button("sunder card, 6 coins")).toBeDisabled();
    expect(await seriousAccessibilityFaults(page)).toEqual([]);

    await lab.button("upgrade rock attack, 4 coins").tap();
    await rock.tap();
    // 5 coins, less 4, plus 1 and a margin of 1.5 - 1.
    await expect(lab.answer).toHaveText("Your rock beats scissors, for 1.5 coins.");
    await expect(me).toContainText("2.5 coins");

    await new Planner(page).saved();
    await page.reload();
    await lab.unfold("Buy cards to keep");
    await lab.button("Buy defence").tap();
    await expect(lab.button("defence card, 1 held")).toBeEnabled();
    await page.keyboard.press("r");
    await expect(me.locator("b")).toHaveText("2");
    await lab.button("weaken card, 3 coins").tap();
    await lab.button("Aim at scissors").tap();
    await page.keyboard.press("r");
    await expect(lab.answer).toHaveText("You win the game, 3 to 0!");
    await expect(page.locator(".seat").last()).toContainText("scissors weakened");
    await expect(rock).toBeDisabled();

    await lab.button("Play again").tap();
    await expect(lab.answer).toHaveText("First to 3 wins. Pick a weapon.");
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(390);
  });
});
