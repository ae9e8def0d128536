// The Plan page, in a DM's terms.
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";

import { settled } from "./site.js";

export function augury(...words) {
  const command = fileURLToPath(new URL("../../target/debug/augury", import.meta.url));
  return execFileSync(command, words, { encoding: "utf8" });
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

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async type(label, text) {
    await this.page.getByLabel(label).fill(text);
    await this.page.getByLabel(label).press("Enter");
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
    await this.page.waitForFunction(() => navigator.serviceWorker.controller);
  }
}
