// The Plan page, in a DM's terms.
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";

import { enter, settled } from "./site.js";

export function augury(...words) {
  const command = fileURLToPath(new URL("../../target/debug/augury", import.meta.url));
  return execFileSync(command, words, { encoding: "utf8" });
}

export const WARDEN = `Bog Warden
Large plant, neutral evil
Armor Class 15
Hit Points 93 (11d10 + 33)
Speed 30 ft.
STR 18 (+4) DEX 10 (+0) CON 16 (+3) INT 6 (-2) WIS 12 (+1) CHA 6 (-2)
Challenge 5 (1,800 XP)
Old Roots. It remembers every traveller, and deals 1d4 damage to their pride.
Actions
Multiattack. The warden makes two slam attacks.
Slam. Melee Weapon Attack: +7 to hit, reach 5 ft., one target. Hit: 11 (2d6 + 4) bludgeoning damage.`;

/** Puts texts straight into storage, and returns all that it holds. */
export function inStore(page, texts = {}) {
  return page.evaluate(async (texts) => {
    const done = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const opening = indexedDB.open(`augury:${location.pathname.replace(/[^/]*$/, "")}`, 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("records");
    const database = await done(opening);
    const store = database.transaction("records", "readwrite").objectStore("records");
    Object.entries(texts).forEach(([id, text]) => store.put(text, id));
    return done(store.getAll()).finally(() => database.close());
  }, texts);
}

export class Planner {
  constructor(page) {
    this.page = page;
    this.party = page.getByRole("region", { name: "Party", exact: true });
    this.foes = page.getByRole("region", { name: "Foes", exact: true });
    this.forecast = page.getByRole("region", { name: "Forecast", exact: true });
    this.sheet = page.getByRole("dialog");
    this.name = page.getByLabel("Encounter name");
  }

  /** It does not wait for the forecast, which most tests replace at once. */
  static async open(page, url) {
    await page.goto(url);
    await page.locator(".job").first().waitFor({ state: "attached" });
    return new Planner(page);
  }

  /** Installed, and then opened again with no connection. */
  static async offline(page, site) {
    const planner = await Planner.open(page, site.url);
    await planner.installed();
    site.isDown = true;
    await page.reload();
    return planner;
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  type(label, text) {
    return enter(this.page.getByLabel(label), text);
  }

  /** A field of the open sheet. */
  field(label) {
    return this.sheet.getByLabel(label, { exact: true });
  }

  async paste(text) {
    await this.go("Library");
    await this.button("Import or paste a link").click();
    await this.page.getByLabel("Paste a stat block or a link").fill(text);
  }

  /** Puts the Bog Warden in the library and in the example. */
  async addWarden() {
    await this.paste(WARDEN);
    await this.button("Add to the fight").click();
    await this.foes.getByText("Bog Warden").waitFor();
  }

  undo() {
    return this.page.getByTitle("Undo").click();
  }

  /** The Undo of a notice, not of the page. */
  takeBack() {
    return this.page.locator(".notice").getByRole("button", { name: "Undo" }).last().click();
  }

  /** A new encounter with a new party. */
  async start(party, foes) {
    await this.button("New").click();
    await this.party.getByText("Name or switch the party").click();
    await this.party.getByLabel("Saved parties").selectOption("A new party…");
    if (party) await this.type("Add to the party", party);
    if (foes) await this.type("Add foes", foes);
  }

  async edit(name) {
    await this.page.locator("button.who", { hasText: name }).first().click();
    await this.sheet.getByRole("button", { name: "Edit", exact: true }).click();
  }

  /** One of the forecast's details, under its question. */
  async view(name) {
    const questions = {
      "Win rate": ["Foe count", "Party level"],
      "What if?": ["What matters", "Compare", "Tactics"],
      "In play": ["Replay", "Outcomes", "Rounds", "Combatants"],
    };
    const question = Object.keys(questions).find((it) => questions[it].includes(name));
    if (question) await this.button(question).click();
    await this.button(name).click();
  }

  /** Win, drop, death and wipe, in percent. */
  async odds() {
    await settled(this.page);
    const figures = await this.forecast.locator("dd").allTextContents();
    return figures.slice(0, 4).map((text) => parseFloat(text.replace(/[<>]/, "")));
  }

  async saved() {
    await this.page.locator(".saved", { hasText: /^Saved$/ }).waitFor({ state: "attached" });
  }

  async download(button) {
    const [file] = await Promise.all([this.page.waitForEvent("download"), button.click()]);
    return file.path();
  }

  /** The text of what a button downloads. */
  async saveAs(button) {
    return readFile(await this.download(button), "utf8");
  }

  go(place) {
    return this.page.getByRole("navigation").getByRole("link", { name: place }).click();
  }

  shelf(name) {
    return this.page.getByRole("region", { name, exact: true }).locator(".who b");
  }

  /** Picks files in the Library's import sheet. */
  async import(files) {
    await this.go("Library");
    await this.button("Import or paste a link").click();
    await this.page.getByLabel("Choose files").setInputFiles(files);
  }

  /** Waits until the service worker holds the whole release. */
  async installed() {
    await this.page.getByText("Ready offline", { exact: true }).waitFor();
    await this.page.waitForFunction(() => navigator.serviceWorker.controller);
  }
}
