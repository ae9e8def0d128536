import { Planner } from "../planner.js";
import { enter, expect, isDrawn, seriousAccessibilityFaults, test } from "../site.js";
import { openStudy } from "./study-page.js";

test("it opens on two creatures, answered and drawn", async ({ page, site }) => {
  const lab = await openStudy(page, site, "attacks");
  await expect(lab.answer).toContainText(/It typically takes \d+ attacks/);
  await expect.poll(() => isDrawn(page.locator("canvas"))).toBe(true);
  expect(await seriousAccessibilityFaults(page)).toEqual([]);
});

test("any creature can attack any other, unless it cannot hurt it", async ({ page, site }) => {
  const lab = await openStudy(page, site, "attacks");
  await enter(lab.field("Attacker"), "ogre");
  await enter(lab.field("Target"), "rat");
  // +6 against AC 10 hits 17 times in 20, and any hit is more than 1 HP.
  await expect(lab.answer).toContainText("One is enough 85% of the time.");
  await enter(lab.field("Target"), "iron golem");
  await expect(page.getByRole("alert")).toContainText("never put the target down");
});

test("a chart is read by keyboard, and saved as a picture and as figures", async ({ page, site }) => {
  const lab = await openStudy(page, site, "attacks");
  await lab.press("Plain numbers");
  await expect(lab.row("attacks-summary", "Exact").nth(1)).toHaveText((4735 / 1936).toFixed(4));
  const chart = lab.chart("Attacks to kill");
  await chart.locator("canvas").press("ArrowRight");
  await expect(chart.locator(".read-out")).toContainText("Exact: 36%");
  expect(String(await lab.saved(chart.getByRole("button", { name: "CSV" })))).toMatch(/^Attacks,Simulated,Exact\n1,[\d.]+,0\.3601/);
  expect(String((await lab.saved(chart.getByRole("button", { name: "PNG" }))).subarray(1, 4))).toBe("PNG");
});

test("a chart follows the colour scheme and the size of its box", async ({ page, site }) => {
  await openStudy(page, site, "attacks");
  const canvas = page.locator("canvas");
  await expect.poll(() => isDrawn(canvas)).toBe(true);
  const picture = () => canvas.evaluate((element) => element.toDataURL());
  const light = await picture();
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(picture).not.toBe(light);
  await page.setViewportSize({ width: 390, height: 800 });
  await expect.poll(() => canvas.evaluate((element) => element.width - element.clientWidth * devicePixelRatio)).toBe(0);
});

test("the converter finds bulk 12, and its settings survive a reload and a link", async ({ page, site, browser }) => {
  const lab = await openStudy(page, site, "attacks");
  await lab.press("Converter");
  await lab.press("OSR");
  await expect(lab.answer).toContainText("It typically lasts 7 attacks. So does bulk 12 unarmoured");
  await enter(lab.field("HP"), "40");
  await expect(lab.answer).toContainText("No bulk is enough");
  const link = await lab.link();
  await new Planner(page).saved();
  await page.reload();
  await expect(lab.field("HP")).toHaveValue("40");
  const friend = await browser.newPage();
  await friend.goto(link);
  await expect(friend.locator(".answer")).toContainText("No bulk is enough");
  await friend.close();
});

test("the survival table has the exact value of a published row", async ({ page, site }) => {
  const lab = await openStudy(page, site, "attacks");
  await lab.press("Survival");
  await lab.field("Special hit").selectOption({ label: "Plus two: d6 becomes d6+2" });
  await expect(lab.row("attacks-survival", /^d6yes10100%/).nth(4)).toHaveText("11.34");
});

test("a bad value gets a message beside it", async ({ page, site }) => {
  const lab = await openStudy(page, site, "attacks");
  await lab.press("Curves");
  await enter(lab.field("Ascending ACs"), "10, plate");
  await expect(page.locator("label", { hasText: "Ascending ACs" })).toContainText("“plate” is not a whole number");
});

test("a monster becomes its namesake in the other edition", async ({ page, site }) => {
  const lab = await openStudy(page, site, "attacks");
  await enter(lab.field("Target"), "goblin");
  await lab.press("2024");
  await expect(lab.field("Target")).toHaveValue("Goblin Warrior");
});

test("the converter shows the to-hit that it uses", async ({ page, site }) => {
  const lab = await openStudy(page, site, "attacks");
  await lab.press("OSR");
  await enter(lab.field("To hit"), "8");
  await lab.press("Suldokar’s Wake");
  await lab.press("Converter");
  await expect(lab.field("Against to hit")).toHaveValue("8");
});
