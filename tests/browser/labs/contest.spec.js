import { enter, expect, isDrawn, seriousAccessibilityFaults, test } from "../site.js";
import { openStudy } from "./study-page.js";

const HEADINGS = "Name;AC;HP;Init;Att_Num;Hit_Mod;Dam_Avg";

test("it opens on the study's finding", async ({ page, site }) => {
  const lab = await openStudy(page, site, "contest");
  await expect(lab.answer).toContainText(/Hit points and damage together .*r\s=\s0\.9/);
  await expect.poll(() => isDrawn(lab.chart("Win share against").locator("canvas"))).toBe(true);
  expect(await seriousAccessibilityFaults(page)).toEqual([]);
});

test("a spreadsheet's file is ranked, and its names stay text", async ({ page, site }) => {
  const lab = await openStudy(page, site, "contest");
  await lab.press("Ranking");
  await lab.upload("inn.csv", `\uFEFF${HEADINGS}\n<b>Giant</b>;15;200;0;2;9;20,5\n\nCook;10;4;0;1;2;1,5\n`);
  await expect(lab.answer).toHaveText("<b>Giant</b> comes first of 2, with a win share of 100%.");
});

test("a bad row is named by its line", async ({ page, site }) => {
  const lab = await openStudy(page, site, "contest");
  await lab.upload("inn.csv", `${HEADINGS}\nGiant;15;200;0;2;9;20\nCook;10;lots;0;1;2;1\n`);
  await expect(page.getByRole("alert")).toContainText(/line 3/i);
});

test("crit rules change little, and CR goes with winning as published", async ({ page, site }) => {
  const lab = await openStudy(page, site, "contest");
  await lab.press("Crits");
  await expect(lab.answer).toContainText("next to no difference");
  await lab.press("By CR");
  await expect(lab.answer).toContainText("r = 0.92");
  await lab.press("Predicted CR");
  await expect(lab.row("contest-errors", /^fightersNeighbours, unscaled/).nth(3)).toHaveText("0.9796");
});

test("the full engine waits to be asked, can be stopped, and lists the upsets", async ({ page, site }) => {
  const lab = await openStudy(page, site, "contest");
  await lab.press("Full engine");
  await expect(page.locator(".job")).toHaveAttribute("data-state", "idle");
  await lab.press("Run the round robin");
  await lab.press("Cancel");
  await expect(page.locator(".job")).toHaveAttribute("data-state", "cancelled");
  await enter(lab.field("Fights a pair"), "1");
  await lab.press("Run the round robin");
  await expect(lab.answer).toContainText("duels like CR", { timeout: 100_000 });
  await lab.press("Ranking");
  await lab.press("Full engine");
  await expect(page.getByRole("group", { name: "contest-below" }).getByRole("row")).toHaveCount(11);
});

// An ogre's numbers, under a false rating.
const BRUISER = `Bruiser
Large giant, neutral
Armor Class 11
Hit Points 59 (7d10 + 21)
Speed 40 ft.
STR DEX CON INT WIS CHA
19 (+4) 8 (-1) 16 (+3) 5 (-3) 7 (-2) 7 (-2)
Challenge 9 (5,000 XP)
Actions
Club. Melee Weapon Attack: +6 to hit, reach 5 ft., one target. Hit: 13 (2d8 + 4) bludgeoning damage.
`;

test("a homebrew creature is rated on its card, and can enter the contest", async ({ page, site }) => {
  await page.goto(`${site.url}#/library`);
  await page.getByRole("button", { name: "Import or paste a link" }).click();
  await page.getByLabel("Choose files").setInputFiles({ name: "bruiser.txt", mimeType: "text/plain", buffer: Buffer.from(BRUISER) });
  await page.getByRole("button", { name: "Save to the library" }).click();
  await page.getByRole("button", { name: /^Bruiser/ }).click();
  const rating = page.getByRole("region", { name: "Fights like" });
  await expect(rating).toContainText(/Fights like CR [12] by its.*Nearest: Ogre/);
  await rating.getByRole("button", { name: "Measure in duels" }).click();
  await expect(rating).toContainText(/Fights like CR [12] in duels/);
  await page.keyboard.press("Escape");

  const lab = await openStudy(page, site, "contest");
  await lab.press("Ranking");
  await lab.field("The creatures in my library").check();
  await expect(lab.answer).toContainText("of 101");
  await expect(lab.row("contest-ranking", "Bruiser").last()).toHaveText("59");
});
