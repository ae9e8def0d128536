import { enter, expect, isDrawn, seriousAccessibilityFaults, test } from "../site.js";
import { openStudy } from "./study-page.js";

test("it opens on the four difficulties, at the study's intended rates", async ({ page, site }) => {
  const lab = await openStudy(page, site, "calibration");
  await expect(lab.answer).toContainText(/6[6-9]% of hard and (1[7-9]|20)% of deadly fights/);
  await expect.poll(() => isDrawn(lab.chart("Win rate against XP").locator("canvas"))).toBe(true);
  expect(await seriousAccessibilityFaults(page)).toEqual([]);
});

test("a config with the published settings gives the published model", async ({ page, site }) => {
  const lab = await openStudy(page, site, "calibration");
  await lab.upload("study.yaml", "enemies_AC: 3\nenemies_ATK: 13\nCRs: None\n");
  await lab.press("Win model");
  await expect(lab.answer).toContainText(/right on 9[0-2]%/);
  await expect(lab.chart("Two components")).toContainText(/91\.\d% of the variance/);
  await enter(lab.field("Your group’s CRs"), "3, 3");
  await expect(lab.answer).toContainText(/gives the party (under )?0\./);
});

test("a config that is still being read when the view changes is not lost", async ({ page, site }) => {
  const lab = await openStudy(page, site, "calibration");
  await page.evaluate(() => {
    const read = Blob.prototype.text;
    const released = new Promise((resolve) => (window.release = resolve));
    Blob.prototype.text = function () {
      return released.then(() => read.call(this));
    };
  });
  await lab.upload("study.yaml", "pcs_AC: 17\n");
  await lab.press("Win model");
  await page.evaluate(() => window.release());
  await expect(lab.field("AC")).toHaveValue("17");
});

test("every fight is saved as a row", async ({ page, site }) => {
  const lab = await openStudy(page, site, "calibration");
  await lab.unfold("Simulation");
  await enter(lab.field("Fights a difficulty"), "25");
  const rows = String(await lab.saved(page.getByRole("button", { name: "Save every fight as CSV" }))).trim().split("\n");
  expect(rows[0]).toMatch(/^party_hp,party_extras,/);
  expect(rows).toHaveLength(1 + 4 * 25);
});

test("a request that cannot be met says why", async ({ page, site }) => {
  const lab = await openStudy(page, site, "calibration");
  await enter(lab.field("CRs"), "3");
  await expect(page.getByRole("alert")).toContainText("No group of up to 20 from CR 3 is easy");
});

test("the full engine takes the DM's party, and tells a fight", async ({ page, site }) => {
  const lab = await openStudy(page, site, "calibration");
  await lab.press("One fight");
  await lab.press("Full engine");
  await enter(lab.field("Party"), "4 barbarian 20");
  await lab.field("Difficulty").selectOption({ label: "As given" });
  await enter(lab.field("CRs"), "1/4");
  await expect(lab.answer).toContainText(/The party won .* \(50 XP\)/);
  await expect(page.getByRole("group", { name: "calibration-fight" })).toContainText("Barbarian");
});

test("the party in the planner can be calibrated", async ({ page, site }) => {
  const lab = await openStudy(page, site, "calibration");
  await lab.press("One fight");
  await lab.press("Full engine");
  await enter(lab.field("Party"), "monk 1");
  await lab.field("Whose party").focus();
  await lab.field("Whose party").selectOption({ label: "The party in the planner" });
  await expect(lab.field("Party")).toHaveValue(/,/);
  await expect(page.getByRole("group", { name: "calibration-fight" })).toContainText(/hits|misses/);
  await expect(page.getByRole("group", { name: "calibration-fight" })).not.toContainText("Monk");
});
