// The fixture is a browser's storage as commit 6ded4a2 left it. What is expected is what that release showed.
import { readFileSync } from "node:fs";

import { openStudy } from "./labs/study-page.js";
import { inStore, Planner } from "./planner.js";
import { expect, fixture, test } from "./site.js";

const LANTERNS = [/Brannoc.*AC.21 · 28.HP/, /Ilsa.*AC.18 · 24.HP/, /Wren.*AC.16 · 31.HP/, /Odo.*AC.12 · 31.HP/];

async function upgraded(page, site) {
  const { database, localStorage } = JSON.parse(readFileSync(fixture("formats/1/browser.json"), "utf8"));
  await page.goto(`${site.url}icon.svg`);
  await inStore(page, database.records);
  await page.evaluate((items) => Object.assign(localStorage, items), localStorage);
  const planner = await Planner.open(page, site.url);
  await planner.saved();
  return planner;
}

test("the first release's encounters, party, day and fight open whole", async ({ page, site }) => {
  const planner = await upgraded(page, site);
  // The first encounter still held Wren at level 3, and the warden with 93 HP.
  await expect(page.getByText("2 older versions")).toBeVisible();
  expect((await inStore(page)).map((text) => JSON.parse(text).version)).not.toContain(1);
  await page.reload();
  await expect(planner.name).toHaveValue("Crypt");
  await expect(planner.party.locator(".who")).toHaveText(LANTERNS);

  await planner.go("Library");
  await expect(planner.shelf("Parties")).toHaveText(["The Lanterns"]);
  await planner.shelf("Encounters").filter({ hasText: "Ambush" }).click();
  await expect(planner.party.locator(".who")).toHaveText(LANTERNS);
  await expect(planner.foes.locator(".who")).toHaveText([/Bugbear/, /Goblin/, /Worg/, /Bog Warden.*AC.15 · 60.HP/]);

  await page.goto(`${site.url}#/day/01a2b433454c-0005fc3420bc`);
  await expect(page.locator("ol.rows > li")).toHaveText([/Crypt.*3 × Ghoul/, /Crypt.*3 × Ghoul/, "Short rest"]);

  await page.goto(`${site.url}#/table/01a2b4335c6a-0006589f9061`);
  await expect(page.locator(".verdict .answer")).toHaveText("Round 1. Ghoul 3’s turn.");
  await expect(page.locator(".fighter")).toHaveText([
    /23Wren31\/31/,
    /15Ghoul 322\/22/,
    /12Odo31\/31/,
    /8Brannoc28\/28/,
    /8Ilsa24\/24.*prone · concentrating on Bless/,
    /6Ghoul 113\/22/,
    /5Ghoul 222\/22/,
  ]);
});

test("the first release's labs open as they were left", async ({ page, site }) => {
  await upgraded(page, site);
  const answers = {
    attacks: "It typically takes 8 attacks, and 8.1 on average.",
    contest: "Giant comes first of 2",
    calibration: "91% of hard and 42% of deadly fights",
    duel: "The best of 5,530 legal builds is 1/11/18.",
    arena: "Its scissors win the mirror match, and 1.5 coins.",
  };
  for (const [name, answer] of Object.entries(answers)) {
    await expect((await openStudy(page, site, name)).answer).toContainText(answer);
  }
});
