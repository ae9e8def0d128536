import { Planner } from "./planner.js";
import { expect, fixture, test } from "./site.js";

test("the app is installable", async ({ page, context, site }) => {
  await (await Planner.open(page, site.url)).installed();
  const browser = await context.newCDPSession(page);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  // A test's profile is always a private one.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test("the first install leaves the focus in the field that is being typed in", async ({ page, site }) => {
  site.rewrite = (name, bytes) => (name === "service-worker.js" ? null : bytes);
  const planner = await Planner.open(page, site.url);
  await planner.name.fill("Half a na");
  site.rewrite = (name, bytes) => bytes;
  await planner.installed();
  await expect(planner.name).toBeFocused();
});

test("a new release is offered, is not used until it is accepted, and keeps edits that are under way", async ({ page, context, site }) => {
  const planner = await Planner.open(page, site.url);
  await planner.installed();
  const changes = { "service-worker.js": [/id: "\d+"/, 'id: "next"'], "index.html": ["<title>Augury", "<title>Augury II"] };
  site.rewrite = (name, bytes) => (changes[name] ? bytes.toString().replace(...changes[name]) : bytes);
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await expect(planner.button("Update")).toBeVisible();
  await page.reload();
  await expect(page).toHaveTitle("Augury");

  // One tab is in the middle of an import, and the other has only just typed.
  const other = await Planner.open(await context.newPage(), site.url);
  await other.import(fixture("imports/kobold.csv"));
  await expect(other.sheet).toContainText("Scree Hound");
  await planner.name.fill("Kept");
  await planner.button("Update").click();
  await expect(page).toHaveTitle("Augury II");
  await expect(planner.name).toHaveValue("Kept");
  await other.button("Save to the library").click();
  await expect(other.page).toHaveTitle("Augury II");
  await expect(other.shelf("Creatures")).toHaveText(["Scree Hound"]);
  await expect.poll(() => page.evaluate(() => caches.keys())).toEqual(["augury:/games/augury/:next"]);
});

test("a release whose files do not belong together is not installed", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  await planner.installed();
  const changes = { "service-worker.js": [/id: "\d+"/, 'id: "torn"'], "worker.js": [/^/, "// From another build.\n"] };
  site.rewrite = (name, bytes) => (changes[name] ? bytes.toString().replace(...changes[name]) : bytes);
  const fate = await page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    return new Promise((resolve) => (installing.onstatechange = () => resolve(installing.state)));
  });
  expect(fate).toBe("redundant");
  await expect(planner.button("Update")).toHaveCount(0);
});
