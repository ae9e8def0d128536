import { readFileSync } from "node:fs";

import { Planner } from "./planner.js";
import { expect, fixture, seriousAccessibilityFaults, test } from "./site.js";

test("a pasted stat block is previewed and mended before it joins the fight", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  await page.evaluate((text) => navigator.clipboard.writeText(text), readFileSync(fixture("imports/pdf.txt"), "utf8"));
  await page.getByLabel("Add foes").press("ControlOrMeta+v");
  await expect(planner.sheet).toContainText("Névé Stalker · 3 simulated, 1 ignored");
  await expect(planner.sheet.locator(".entry", { hasText: "Old Reflections" })).toContainText(/ignored.*show last winter/);
  expect(await seriousAccessibilityFaults(page)).toEqual([]);
  await planner.button("Mend").click();
  await planner.button("Edit Old Reflections").click();
  await page.getByLabel("The feature, in words").fill("Magic Resistance. It has advantage on saving throws against spells.");
  await planner.button("Read it again").click();
  await expect(planner.sheet).toContainText("Névé Stalker · 4 simulated");
  await expect(planner.foes).not.toContainText("Stalker");
  await planner.button("Add to the fight").click();
  await expect(planner.foes).toContainText(/Névé StalkerCR.4 · AC.15 · 68.HP/);
  await planner.go("Library");
  await expect(planner.shelf("Creatures")).toHaveText(["Névé Stalker"]);
});

test("several files are read at once, and a bad one is named", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  await planner.import(["imports/party.csv", "formats/1/link.txt", "imports/kobold.csv"].map(fixture));
  await expect(planner.sheet).toContainText("Found 3 creatures (a party spreadsheet and Kobold Fight Club)");
  await expect(planner.sheet.getByRole("alert")).toContainText("link.txt: No creature was found");
  await planner.button("Leave out Scree Hound").click();
  await planner.button("Save to the library").click();
  await expect(page.getByRole("region", { name: "Parties" })).toContainText("Maud, Tam");
  await expect(planner.shelf("Creatures")).toHaveCount(0);
});

test("a dropped file is imported, its name stays text, and it exports as markdown and CSV", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  const name = "=1+1<img src=x>";
  const text = readFileSync(fixture("imports/foundry-4.json"), "utf8").replace("Névé Stalker", name);
  const dataTransfer = await page.evaluateHandle((text) => {
    const dragged = new DataTransfer();
    dragged.items.add(new File([text], "actor.json"));
    return dragged;
  }, text);
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await planner.button("Add to the fight").click();
  await planner.view("Combatants");
  await expect(page.getByRole("cell", { name })).toBeVisible();
  await expect(page.locator("img")).toHaveCount(0);
  expect(await planner.saveAs(planner.button("CSV"))).toContain(`\n'${name},`);
  await planner.foes.locator("button.who", { hasText: name }).click();
  expect(await planner.saveAs(planner.button("Homebrewery markdown"))).toContain("## =1+1&lt;img src=x&gt;");
});

test("a file past the limit is refused by name", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  await planner.import({ name: "huge.txt", mimeType: "text/plain", buffer: Buffer.alloc(20_000_001, "a") });
  await expect(planner.sheet.getByRole("alert")).toContainText("huge.txt: This is larger than the limit of 20 MB");
  await expect(planner.button("Save to the library")).toBeHidden();
});

test("a library of 5,000 creatures opens, and is searched", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  const rows = Array.from({ length: 5000 }, (_, number) => `Horror no${number}x,${1 + (number % 20)}`);
  await planner.import({ name: "many.csv", mimeType: "text/csv", buffer: Buffer.from(["name,cr", ...rows].join("\n")) });
  await planner.sheet.getByLabel("Keep as a book").uncheck();
  await planner.button("Save to the library").click();
  await planner.go("Plan");
  await planner.name.fill("After the import");
  await planner.saved();
  await page.reload();
  await planner.type("Add foes", "2 horror no4321x");
  await expect(planner.foes).toContainText("Horror no4321x");
  await planner.go("Library");
  await planner.button("Show more (4,960)").click();
  await expect(planner.shelf("Creatures")).toHaveCount(80);
  await page.getByLabel("Search the library").fill("no77x");
  await expect(planner.shelf("Creatures")).toHaveText(["Horror no77x"]);
});

test("the print sheet has all that the fight needs, at 8 pt or more, on as many pages as that takes", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  await planner.type("Add foes", "adult red dragon, lich, vampire, aboleth, mage, drow, 30 skeletons");
  await page.getByText("Tactics, distance and surprise").click();
  await page.getByLabel("Surprised").selectOption("The party");
  await page.getByLabel("Foes give up").selectOption("Flee at 50% HP");
  await page.getByRole("link", { name: "Print" }).click();
  const paper = page.locator(".paper");
  const block = (name) => paper.locator("section", { has: page.getByRole("heading", { name }) });
  await expect(paper).toContainText(/Wipe .* · Rounds \d.*2014 rules.*30 ft apart.*The party is surprised. The foes flee at 50% HP.*Brannoc/);
  await expect(block("Adult Red Dragon")).toContainText(/Huge dragon.*40 ft., climb 40 ft., fly 80 ft.*Str.27.*Legendary actions \(3 a round\)/);
  await expect(block("Mage")).toContainText(/DC 14, \+6 to hit.*Fireball \(level 3\).*\(8d6\) fire/);
  await expect(block("Drow")).toContainText(/Faerie Fire \([^)]*1 a day/);
  await expect(block("Skeleton").locator(".boxes i")).toHaveCount(30);
  await page.emulateMedia({ media: "print" });
  const sizes = await paper.locator("*").evaluateAll((all) => all.map((it) => parseFloat(getComputedStyle(it).fontSize)));
  expect(Math.min(...sizes) * 0.75).toBeGreaterThan(7.99);
  for (const format of ["A4", "Letter"]) {
    expect((await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length).toBeGreaterThan(1);
  }
});
