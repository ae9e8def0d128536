// A lab's settings are kept as the planner's are, and follow the library.
import { Planner } from "../planner.js";
import { doubleTap, enter, expect, settled, test } from "../site.js";
import { openStudy } from "./study-page.js";

test("a friend's link outlasts a reload, and never replaces one's own settings", async ({ page, site }) => {
  const lab = await openStudy(page, site, "contest");
  const entities = lab.field("Random entities");
  await enter(entities, "12");
  await lab.press("Ranking");
  const link = await lab.link();
  await enter(entities, "30");
  await page.goto(link);
  await expect(lab.answer).toContainText("first of 12");
  await lab.press("What wins");
  await page.reload();
  await expect(entities).toHaveValue("12");
  await enter(entities, "13");
  await new Planner(page).saved();
  await page.reload();
  await expect(entities).toHaveValue("13");
  await page.getByRole("link", { name: "Back to mine" }).click();
  await expect(entities).toHaveValue("30");
  await page.goBack();
  await expect(entities).toHaveValue("13");
  await lab.press("Make these mine");
  await new Planner(page).takeBack();
  await expect(entities).toHaveValue("30");
});

test("Reset is undone after a double tap, and from another page", async ({ page, site }) => {
  const [lab, planner] = [await openStudy(page, site, "duel"), new Planner(page)];
  await enter(lab.field("Point limit"), "20");
  await doubleTap(planner.button("Reset"));
  await expect(lab.field("Point limit")).toHaveValue("0");
  await planner.go("Library");
  await planner.takeBack();
  await page.goBack();
  await expect(lab.field("Point limit")).toHaveValue("20");
});

test("a game in the arena is shared by two tabs, and R is Rock after choosing an opponent", async ({ page, context, site }) => {
  const lab = await openStudy(page, site, "arena");
  const other = await openStudy(await context.newPage(), site, "arena");
  await lab.press("Play");
  await lab.field("Opponent").focus();
  await lab.field("Opponent").selectOption({ label: "scissor-lover-2" });
  await expect(page.locator(".seat").last()).toContainText("scissor-lover-2");
  await settled(page);
  await page.keyboard.press("r");
  await expect(lab.answer).toContainText("Your rock beats scissors");
  await other.press("Play");
  await expect(other.answer).toContainText("Your rock beats scissors");
});

test("labs follow a library creature's edits", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  await planner.addWarden();
  const attacks = await openStudy(page, site, "attacks");
  await enter(attacks.field("Target"), "bog warden");
  const contest = await openStudy(page, site, "contest");
  await contest.press("Ranking");
  await contest.field("The creatures in my library").check();
  await planner.go("Plan");
  await planner.edit("Bog Warden");
  await enter(planner.field("HP"), "300");
  await planner.field("CR").selectOption("None");
  await planner.button("Done").click();
  await openStudy(page, site, "attacks");
  await expect(page.getByText("From your library: Unrated plant · AC 15 · 300 HP")).toBeVisible();
  await openStudy(page, site, "contest");
  await expect(contest.row("contest-ranking", "Bog Warden").last()).toHaveText("300");
  await contest.press("Predicted CR");
  await contest.unfold("Every prediction");
  await expect(contest.row("contest-predictions", "Bog Warden").first()).toBeAttached();
});

test("the party in the planner follows the planner, with its edition", async ({ page, site }) => {
  const [lab, planner] = [await openStudy(page, site, "calibration"), new Planner(page)];
  await lab.press("One fight");
  await lab.press("Full engine");
  await lab.field("Whose party").selectOption({ label: "The party in the planner" });
  await planner.go("Plan");
  await planner.button("2024").click();
  await planner.button("Odo is absent").click();
  await page.goBack();
  await expect(lab.field("Party")).toHaveValue("Brannoc, Ilsa, Wren");
  await expect(page.getByText("2024 rules, as in the planner.")).toBeVisible();
  await enter(lab.field("Party"), "2 brannoc; monk 3");
  await expect(lab.field("Party")).toHaveValue("2 Brannoc, monk 3");
  await lab.upload("study.yaml", "difficulty: easy\n");
  await expect(page.getByText(/Opened the config. The full engine takes only/)).toBeVisible();
});

test("a cancelled run does not leave the old answer, and a cancelled file can be asked for again", async ({ page, site }) => {
  const lab = await openStudy(page, site, "calibration");
  await lab.press("Win model");
  await expect(lab.answer).toContainText("The model gives");
  await lab.unfold("Simulation");
  await enter(lab.field("Fights a difficulty"), "1000000");
  await expect(lab.answer).toHaveClass(/stale/);
  await lab.press("Cancel");
  await expect(lab.answer).toHaveText("Stopped before there was an answer.");

  await lab.press("What it costs");
  await enter(lab.field("HP each"), "9");
  await lab.press("Save every fight as CSV");
  const job = page.getByRole("region", { name: "Details" }).locator(".job");
  await job.getByRole("button", { name: "Cancel" }).click();
  await lab.press("Save every fight as CSV");
  await expect(job).toHaveAttribute("data-state", "working");
});

test("a phone shows the tab that was left open", async ({ page, site }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  const lab = await openStudy(page, site, "contest");
  await lab.press("Full engine");
  await page.reload();
  await expect(page.getByRole("button", { name: "Full engine" })).toBeInViewport({ ratio: 0.95 });
});
