import { Planner, WARDEN } from "./planner.js";
import { doubleTap, expect, seriousAccessibilityFaults, test } from "./site.js";

const OPEN5E = /^https:\/\/api\.open5e\.com\//;
const BITE = "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 6 (1d8 + 2) piercing damage.";

const monster = (name) => ({
  name,
  size: "Small",
  type: "Fey",
  armor_class: 12,
  hit_points: 20,
  challenge_rating: "1",
  speed: { walk: 20, swim: 30 },
  environments: ["Swamp"],
  actions: [{ name: "Bite", desc: BITE }],
});
const eels = (count) => Array.from({ length: count }, (_, number) => monster(`Mire Eel no${number}x`));
const file = (name, monsters) => ({ name, mimeType: "application/json", buffer: Buffer.from(JSON.stringify(monsters)) });
const listed = (page) => page.getByRole("region", { name: "Monsters", exact: true }).locator(".who b");
const status = (page) => page.getByRole("region", { name: "Monsters", exact: true }).getByRole("status");

/** Open5e's version 1 API, as its source pages and filters. `mock.spoil(page)` may give another answer. */
async function mockOpen5e(context, site) {
  const books = { "wotc-srd": eels(3), fen: eels(120), spells: [] };
  const document = (slug) => ({
    slug,
    title: slug === "fen" ? "Fen <b>Folio" : slug,
    organization: "Fen Press",
    author: null,
    license: "Open Gaming License",
    license_url: "http://open5e.com/legal",
    copyright: "Fen Folio, a sample.",
  });
  const mock = { asked: [], spoil: () => null };
  site.expected = OPEN5E;
  await context.route(OPEN5E, async (route) => {
    const { pathname, searchParams: query } = new URL(route.request().url());
    const all = pathname === "/v1/documents/" ? Object.keys(books).map(document) : books[query.get("document__slug")];
    const [size, page] = [Number(query.get("limit")), Number(query.get("page") ?? 1)];
    const next = page * size < all.length ? `https://api.open5e.com${pathname}?page=${page + 1}` : null;
    const json = { count: all.length, next, previous: null, results: all.slice((page - 1) * size, page * size) };
    mock.asked.push(query.get("page"));
    const spoilt = await mock.spoil(query.get("page"), json);
    if (spoilt === "cut") return route.abort();
    await route.fulfill({ json, headers: { "access-control-allow-origin": "*" }, ...spoilt });
  });
  return mock;
}

test("monsters are found by what they are, looked at, and added", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  await page.getByLabel("Add foes").fill("underdark archers");
  await page.getByRole("button", { name: "Browse the bestiary" }).click();
  await expect(listed(page)).toContainText(["Goblin"]);
  await page.getByLabel("Search the bestiary").fill("legendary cr 10-13");
  await page.getByLabel("Movement").selectOption("Swims");
  await page.getByLabel("Sort by").selectOption("Name");
  await expect(listed(page)).toHaveText(["Aboleth", "Adult White Dragon"]);
  expect(await seriousAccessibilityFaults(page)).toEqual([]);

  await listed(page).first().click();
  await expect(planner.sheet).toContainText(/10 ft., swim 40 ft.*History \+12.*darkvision 120.*Deep Speech/i);
  await page.goBack();
  await expect(planner.sheet).toBeHidden();
  await listed(page).first().click();
  await planner.button("Raise How many").click();
  await doubleTap(planner.button("Add to the fight"));
  await planner.button("See the odds").click();
  await expect(planner.foes.getByLabel("Aboleth count", { exact: true })).toHaveValue("2");
  await page.goBack();
  await expect(listed(page)).toHaveCount(2);
  await planner.button("Show all").click();
  await expect(status(page)).toContainText("334 monsters");
});

test("the foe box takes its own example, and a spoken list", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  await planner.type("Add foes", "undead cr 3");
  await expect(page.getByText("Mummy is the first of 2 that fit “undead cr 3”.")).toBeVisible();
  await planner.type("Add foes", "two ogres and 5 wolves");
  await expect(planner.foes).toContainText(/Mummy.*Ogre.*Wolf/);
  await page.getByLabel("Add foes").fill("an orc and three skel");
  await planner.foes.getByRole("button", { name: /^Skeleton/ }).click();
  await expect(planner.foes).toContainText(/Wolf.*Orc.*Skeleton/);
  await expect(planner.foes.locator(".stepper input").last()).toHaveValue("3");
});

test("a file is a book that can be switched off and removed, in every tab", async ({ page, site, context }) => {
  const planner = await Planner.open(page, site.url);
  await planner.import(file("folio-of-the_fen.json", eels(30)));
  await expect(page.getByLabel("The book’s name")).toHaveValue("Folio of the Fen");
  await page.getByLabel("The book’s name").fill("Fen Folio");
  await doubleTap(planner.button("Save to the library"));
  await expect(planner.shelf("Books")).toHaveText(["Fen Folio"]);
  await planner.go("Plan");
  await planner.type("Add foes", "2 mire eel no7x");
  await planner.saved();

  const other = await context.newPage();
  await other.goto(`${site.url}#/bestiary`);
  await other.getByLabel("Source").selectOption("Fen Folio");
  await expect(status(other)).toContainText("30 monsters");
  await page.reload();
  await planner.go("Bestiary");
  await planner.button("Books").click();
  await page.getByLabel("Fen Folio", { exact: true }).uncheck();
  await expect(status(other)).toContainText("334 monsters");
  await page.getByLabel("Fen Folio", { exact: true }).check();
  await expect(status(other)).toContainText("364 monsters");
  await planner.button("Remove Fen Folio").click();
  await expect(status(other)).toContainText("334 monsters");
  await planner.takeBack();
  await expect(status(other)).toContainText("364 monsters");
  await planner.button("Remove Fen Folio").click();
  await planner.go("Plan");
  await expect(planner.foes).toContainText("Mire Eel no7x");
  expect((await planner.odds())[0]).toBeGreaterThan(0);
});

test("an ignored line is highlighted, and mended in two taps", async ({ page, site }) => {
  const planner = await Planner.open(page, site.url);
  const wail = "Wail. Whoever dreams in a 30-foot cone risks a DC 14 Wisdom saving throw against 18 (4d8) psychic damage.";
  await planner.paste(`${WARDEN}\n${wail}`);
  await expect(planner.sheet.locator("mark").last()).toContainText("Whoever dreams");
  await planner.button("Mend Wail").click();
  await expect(planner.field("Damage")).toHaveValue("4d8");
  await expect(planner.field("DC0 for no save.")).toHaveValue("14");
  expect(await seriousAccessibilityFaults(page)).toEqual([]);
  await planner.button("Use this").click();
  await expect(planner.sheet.locator(".entry", { hasText: "Wail" })).toContainText(/simulated.*30-ft cone: DC 14 Wis/);
  await planner.button("Add to the fight").click();

  await planner.foes.locator("button.who", { hasText: "Bog Warden" }).click();
  await planner.button("Mend Old Roots").click();
  await planner.button("It does not matter").click();
  await expect(planner.sheet).toContainText("No effect on a fightOld Roots");
  await expect(planner.sheet.locator("mark")).toHaveCount(0);
});

test("a book is fetched on request, through slow, failed and empty pages, and works offline", async ({ page, site, context }) => {
  const mock = await mockOpen5e(context, site);
  const planner = await Planner.open(page, site.url);
  await planner.installed();
  await planner.go("Bestiary");
  await planner.button("Books").click();
  const more = page.getByRole("region", { name: "Get more monsters" });
  await expect(more).toContainText("only when you ask");
  expect(mock.asked).toEqual([]);
  await planner.button("List Open5e’s books").click();
  await expect(more.locator(".rest")).toHaveText(["Fen <b>Folio120 monsters · Fen Press · Open Gaming License"]);

  let release;
  const held = new Promise((resolve) => (release = resolve));
  const second = [() => held.then(() => ({ status: 503 })), () => "cut"];
  mock.spoil = (page, json) => ({ 2: () => second.shift()?.(), 3: () => ({ json: { ...json, results: [] } }) })[page]?.();
  await planner.button("Fetch Fen <b>Folio").click();
  await expect(more.getByRole("status")).toHaveText("50 of 120");
  release();
  await expect(more.getByRole("alert")).toContainText("Open5e sent an empty page.");
  await expect(more.getByRole("status")).toHaveText("100 of 120");
  expect(await seriousAccessibilityFaults(page)).toEqual([]);
  mock.spoil = () => null;
  await planner.button("Try again").click();
  const own = page.getByRole("region", { name: "Your books" });
  await expect(own).toContainText("120 monsters, 120 with nothing ignored");
  expect(mock.asked.filter(Boolean).join("")).toBe("12223333");
  await own.getByText("Licence and name").click();
  await expect(own.getByRole("link", { name: "Open Gaming License" })).toBeVisible();
  await expect(own).toContainText("Fen Folio, a sample.");

  await planner.go("Plan");
  await planner.name.fill("Eels");
  await planner.saved();
  [site.isDown, mock.spoil] = [true, () => "cut"];
  await page.goto(`${site.url}#/bestiary`);
  await page.reload();
  await page.getByLabel("Search the bestiary").fill("swamp fey no119x");
  await listed(page).click();
  await expect(planner.sheet).toContainText("From Fen <b>Folio (Open Gaming License)");
});

test("a fetch that is cancelled keeps nothing, and a site that is down is named", async ({ page, site, context }) => {
  const mock = await mockOpen5e(context, site);
  await page.goto(`${site.url}#/bestiary/books`);
  const planner = new Planner(page);
  mock.spoil = () => "cut";
  await planner.button("List Open5e’s books").click();
  await expect(page.getByRole("alert")).toContainText("Open5e cannot be reached");

  let release;
  const held = new Promise((resolve) => (release = resolve));
  mock.spoil = (page) => (page === "3" ? held : null);
  await planner.button("List Open5e’s books").click();
  await planner.button("Fetch Fen <b>Folio").click();
  await expect(page.getByRole("status").filter({ hasText: "100 of 120" })).toBeVisible();
  await planner.button("Cancel").click();
  const answered = page.waitForResponse(/page=3/);
  release();
  await answered;
  await expect(planner.button("Fetch Fen <b>Folio")).toBeEnabled();
  await planner.button("Monsters").click();
  await expect(status(page)).toContainText("334 monsters");
});
