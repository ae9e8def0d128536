// The browser's half of `./dev bench`. docs/benchmark.md gives the method.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { chromium } from "@playwright/test";
import { buildSync } from "esbuild";

import { Planner } from "./planner.js";
import config from "./playwright.config.js";
import { isLater, serve, settled } from "./site.js";

const here = (path) => new URL(`../../${path}`, import.meta.url);
const { fights, program } = JSON.parse(readFileSync(here("target/bench.json"), "utf8"));
const report = (name, value) => console.log(`${name.padEnd(64)} ${value.toFixed(2)}`);
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Seconds that so many workers take over a fight. It runs in the page, and keeps its workers warm. */
async function inWorkers([{ work, batches }, count]) {
  const [start, json] = [performance.now(), JSON.stringify(work)];
  let next = 0;
  const serve = async (worker) => {
    while (next < batches) {
      worker.postMessage(`forecast\n${next++}\n${json}`);
      const { data } = await new Promise((resolve) => (worker.onmessage = resolve));
      if (!data.startsWith('{"Report"')) throw new Error("The worker refused the fight.");
    }
  };
  await Promise.all(window.workers.slice(0, count).map(serve));
  return (performance.now() - start) / 1000;
}

async function hire() {
  const script = document.querySelector('[rel="modulepreload"]').href;
  const module = await WebAssembly.compileStreaming(fetch(new URL("first_bg.wasm", script)));
  window.workers = [1, 2].map(() => new Worker("worker.js", { type: "module" }));
  window.workers.forEach((worker) => worker.postMessage([script, module]));
  await Promise.all(window.workers.map((worker) => new Promise((resolve) => (worker.onmessage = resolve))));
}

/** Seconds that `dnd-combat-simulator` takes over so many of the small fight. It runs in the page. */
function inRival(fights) {
  const { Combat, Combatant, Party } = window.rival;
  const combat = new Combat();
  for (const [count, name, ...numbers] of [[4, "recruit", 28, 16, 0, 5, 8, 1, 3], [6, "raider", 7, 15, 2, 4, 6, 1, 2]]) {
    const party = new Party();
    for (let place = 0; place < count; place++) party.addMember(new Combatant(name, ...numbers));
    combat.addParty(party, name);
  }
  const start = performance.now();
  for (let fight = 0; fight < fights; fight++) {
    combat.runFight();
    combat.reset();
  }
  return (performance.now() - start) / 1000;
}

/** How many times as fast the first is. Taking turns puts both through the same quiet and busy spells. */
async function against(first, second) {
  const ratios = [];
  for (let turn = 0; turn < 21; turn++) ratios.push((await second()) / (await first()));
  return median(ratios);
}

/** Milliseconds from a tap to a change that leaves `selector` on the page. It runs in the page. */
function untilShown([button, selector]) {
  const start = performance.now();
  document.querySelector(button).click();
  return new Promise((resolve) => {
    let wasGone = false;
    new MutationObserver((_, observer) => {
      if (!document.querySelector(selector)) wasGone = true;
      else if (wasGone) observer.disconnect(resolve(performance.now() - start));
    }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["class"] });
  });
}

/** The median time of an edit, each to a fight that no worker has seen. */
async function edits(page, steppers, selector = ".verdict .answer:not(.stale)") {
  const times = [];
  for (const stepper of steppers) {
    await settled(page);
    times.push(await page.evaluate(untilShown, [`[aria-label="Lower ${stepper}"]`, selector]));
  }
  await settled(page);
  return median(times);
}

/** The times of the presets that call for a change. Opening Balance starts on the one that was last picked. */
async function firstOffers(page) {
  const times = [];
  await settled(page);
  await page.locator(".next-steps .primary").click();
  const presets = ".aim .segments button";
  const opened = await page.locator(presets).evaluateAll((all) => all.findIndex((it) => it.ariaPressed === "true"));
  for (const step of [1, 2, 3, 4]) {
    await settled(page);
    const time = await page.evaluate(untilShown, [`${presets}:nth-child(${((opened + step) % 4) + 1})`, ".offers li"]);
    if (await page.locator(".offers .primary").first().isVisible()) times.push(time);
  }
  await page.keyboard.press("Escape");
  return times;
}

const [site, browser] = await Promise.all([serve(), chromium.launch(config.use.launchOptions)]);
const fetched = new Set();
// What is fetched after the forecast is withheld: on a local host it comes before a forecast can be noticed.
site.rewrite = (name, bytes) => (isLater(name) ? null : (fetched.add(name), bytes));
const first = await browser.newPage({ serviceWorkers: "block" });
await first.goto(site.url);
await first.locator("[data-grade]").waitFor();
await first.close();
site.rewrite = (name, bytes) => bytes;
const kilobytes = (names) => names.reduce((sum, name) => sum + gzipSync(readFileSync(here(`dist/${name}`)), { level: 9 }).length / 1000, 0);
report("Download before the first forecast, gzipped KB", kilobytes([...fetched]));
report("The whole offline cache, gzipped KB", kilobytes(readdirSync(here("dist"), { recursive: true }).filter((name) => name.includes("."))));

const page = await browser.newPage();
const planner = await Planner.open(page, site.url);
await planner.installed();
await planner.start("fighter 8, cleric 8, rogue 8, wizard 8", "young red dragon");
await settled(page);
await page.evaluate(() => new PerformanceObserver((list) => (window.tasks = [...(window.tasks ?? []), ...list.getEntries()])).observe({ type: "longtask" }));
report("Edit to first estimate on dragon / 100 ms", (await edits(page, ["Wizard 8 level", "Rogue 8 level", "Cleric 8 level", "Fighter 8 level", "Wizard 7 level"])) / 100);
report("Main-thread tasks over 50 ms in those edits", await page.evaluate(() => window.tasks?.length ?? 0));
report("Edit to the why sentence / 1 s", (await edits(page, ["Rogue 7 level", "Cleric 7 level", "Fighter 7 level"], ".why:not(.stale)")) / 1000);
for (const [name, level, foes] of [
  ["dragon", 8, "young red dragon"],
  ["the example", 3, "bugbear, 5 goblins, 2 worgs"],
]) {
  await planner.start(["fighter", "cleric", "rogue", "wizard"].map((it) => `${it} ${level}`).join(), foes);
  const times = await firstOffers(page);
  report(`Balance's first offer on ${name}, median / 2 s`, median(times) / 2000);
  report(`Balance's first offer on ${name}, slowest / 2 s`, Math.max(...times) / 2000);
}

const lone = await browser.newPage();
lone.setDefaultTimeout(120_000);
await lone.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 }));
await (await Planner.open(lone, site.url)).start("fighter 10, cleric 10, rogue 10, wizard 10", "496 goblins");
report("First estimate for 500 combatants on one worker / 1 s", (await edits(lone, Array(3).fill("Goblin count"))) / 1000);
await lone.close();

await planner.go("Library");
await page.evaluate(hire);
const rival = buildSync({ stdin: { contents: 'window.rival = require("dnd-combat-simulator")', resolveDir: fileURLToPath(here("tests/browser")) }, bundle: true, write: false });
await page.addScriptTag({ content: rival.outputFiles[0].text });
const timer = spawn(program, ["--on-request"]);
for (const fight of fights) {
  const on = (count) => () => page.evaluate(inWorkers, [fight, count]);
  const natively = async () => {
    timer.stdin.write(`${JSON.stringify(fight.work)}\n`);
    return Number(await once(timer.stdout, "data"));
  };
  report(`${fight.name}: a worker's rate / the native rate`, await against(on(1), natively));
  if (fight.name === "small") report("small: a worker's rate / dnd-combat-simulator's", await against(on(1), () => page.evaluate(inRival, fight.work.fights)));
  if (fight.name === "dragon") report("dragon: two workers / one", await against(on(2), on(1)));
}
timer.stdin.end();

/** Milliseconds from a keystroke to the frame that shows its answer. It runs in the page. */
async function typing([selector, text]) {
  const [box, start] = [document.querySelector(selector), performance.now()];
  box.value = text;
  box.dispatchEvent(new Event("input", { bubbles: true }));
  await new Promise(requestAnimationFrame);
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}

// Books are of the files in this folder, each taken again under other names until there are 3,500 monsters.
const folder = process.argv[2];
if (folder && existsSync(folder)) {
  const files = readdirSync(folder).filter((name) => name.endsWith(".json")).map((name) => JSON.parse(readFileSync(`${folder}/${name}`, "utf8")));
  const [shelved, bare] = [await browser.newPage(), await browser.newPage()];
  const [reader, other] = [await Planner.open(shelved, site.url), await Planner.open(bare, site.url)];
  for (let count = 0, turn = 0; count < 3500; turn++) {
    const file = files[turn % files.length];
    const book = (file.results ?? file).map((it) => ({ ...it, name: `${it.name} ${turn}x` }));
    await reader.import({ name: `${turn}.json`, mimeType: "text/plain", buffer: Buffer.from(JSON.stringify(book)) });
    await reader.button("Save to the library").click({ timeout: 120_000 });
    await reader.sheet.waitFor({ state: "detached" });
    count += book.length;
  }
  for (const planner of [reader, other]) {
    await planner.go("Plan");
    await planner.name.fill("Kept");
    await planner.saved();
    await planner.installed();
  }
  const start = (page) => async () => {
    await page.reload();
    const time = await (await page.waitForFunction(() => document.querySelector("[data-grade]") && performance.now())).jsonValue();
    await settled(page);
    return time;
  };
  report("To the first forecast with 3,500 monsters in books / with none", await against(start(bare), start(shelved)));
  const searches = ["g", "gob", "underdark archer", "cr 3-6", "fire dex save", "legendary", "e"];
  for (const [place, selector] of [["Plan", '[aria-label="Add foes"]'], ["Bestiary", '[type="search"]']]) {
    await start(shelved)();
    await reader.go(place);
    await shelved.locator(selector).focus();
    const times = [];
    for (const text of searches) times.push(await shelved.evaluate(typing, [selector, text]));
    report(`The slowest of 7 searches of them, in ${place} / 100 ms`, Math.max(...times) / 100);
  }
  await Promise.all([shelved.close(), bare.close()]);
}

const monsters = JSON.parse(readFileSync(here("data/bestiary/2014.json"), "utf8"));
const records = Array.from({ length: 5000 }, (_, place) => ({ id: `${place}`, document: { creature: { ...monsters[place % monsters.length], name: `Horror ${place}x` } } }));
const opening = async () => {
  await page.reload();
  return (await page.waitForFunction(() => document.querySelector(".shelves") && performance.now())).jsonValue();
};
const empty = median([await opening(), await opening(), await opening()]);
await planner.import({ name: "many.json", mimeType: "text/plain", buffer: Buffer.from(JSON.stringify({ format: "augury", version: 2, records })) });
await planner.button("Merge into the library").click();
await planner.go("Plan");
await planner.saved();
await planner.go("Library");
const full = median([await opening(), await opening(), await opening()]);
report("Opening a library of 5,000 creatures / an empty one", full / empty);
report("Opening a library of 5,000 creatures / 1 s", full / 1000);
report("Searching it / 100 ms", (await page.evaluate(typing, [".search", "horror 77"])) / 100);
await browser.close();
site.close();
