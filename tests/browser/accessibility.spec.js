import { Planner } from "./planner.js";
import { expect, fixture, seriousAccessibilityFaults, test } from "./site.js";

const LABS = ["attacks", "contest", "calibration", "duel", "arena"].map((lab) => `labs/${lab}`);
const ROUTES = ["plan", "table/new", "table/f", "players/f", "day/d", "print", "library", "about", "labs", ...LABS];

for (const [colorScheme, width, letters] of [["light", 1440, 16], ["dark", 390, 16], ["light", 390, 32]]) {
  test(`every page is accessible and fits at ${width} px, ${colorScheme}, with ${letters} px text`, async ({ page, site }) => {
    await (await page.context().newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard: letters } });
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 844 });
    const planner = await Planner.open(page, site.url);
    const check = async (what) => {
      await expect(page.locator('.job[data-state="working"], .stale')).toHaveCount(0);
      expect(await seriousAccessibilityFaults(page), what).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), what).toBeLessThanOrEqual(width);
    };
    await page.getByLabel("Add foes").scrollIntoViewIfNeeded();
    if (letters === 16) await expect(planner.forecast).toBeInViewport();
    await planner.edit("Odo");
    await planner.button("Edit Dagger").click();
    await check("the editor");
    await planner.button("Done").click();
    await planner.button("Balance").click();
    await check("balancing");
    await planner.button("Done").click();
    await planner.import(fixture("formats/1/backup.json"));
    await planner.button("Merge into the library").click();
    for (const route of ROUTES) {
      await page.goto(`${site.url}#/${route}`);
      await page.evaluate(() => new Promise(requestAnimationFrame));
      await check(route);
    }
  });
}
