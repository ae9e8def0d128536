// The Table page, in a DM's terms.
import { enter, expect, settled } from "./site.js";

export class Table {
  constructor(page) {
    this.page = page;
    this.dock = page.getByRole("region", { name: "Actions", exact: true });
    this.sheet = page.getByRole("dialog");
    this.heading = page.locator(".verdict .answer");
    this.names = page.locator(".fighter b");
  }

  /** Runs the open encounter, with these initiatives. */
  static async begin(page, initiatives = {}) {
    await page.getByRole("link", { name: "Run it" }).click();
    await page.getByRole("button", { name: "Roll initiative" }).click();
    const table = new Table(page);
    for (const [name, count] of Object.entries(initiatives)) await enter(page.getByLabel(`${name}’s initiative`), `${count}`);
    await table.playTo("Round 1");
    return table;
  }

  row(name) {
    return this.page.locator(".fighter", { has: this.page.getByText(name, { exact: true }) });
  }

  button(name) {
    return this.dock.getByRole("button", { name, exact: true });
  }

  /** Buttons of the dock, one after another. */
  async tap(...names) {
    for (const name of names) await this.button(name).click();
  }

  /** Buttons of a combatant's sheet, which is left open. */
  async inSheet(who, ...names) {
    await this.row(who).locator(".who").click();
    for (const name of names) await this.sheet.getByRole("button", { name, exact: true }).click();
  }

  done() {
    return this.sheet.getByRole("button", { name: "Done" }).click();
  }

  async deal(amount, ...picks) {
    for (const name of picks) await this.page.getByRole("button", { name, exact: true }).click();
    await (amount <= 24 ? this.tap(`${amount}`) : enter(this.page.getByLabel("Another amount"), `${amount}`));
  }

  /** A line of what has been rolled. */
  call(words) {
    return this.dock.locator(".call", { has: this.page.locator("p b", { hasText: words }) });
  }

  rolls(words, shown) {
    return enter(this.call(words).first().getByRole("textbox"), `${shown}`);
  }

  async rules(words, result) {
    await expect(this.call(words).first()).toBeVisible();
    for (const call of await this.call(words).all()) await call.getByRole("button", { name: result, exact: true }).click();
  }

  /** Passes, and lets what is rolled stand, until the heading has these words. */
  async playTo(words) {
    for (let taps = 0; taps < 60 && !(await this.heading.textContent()).includes(words); taps++) {
      await this.dock.locator("footer [data-first]").click();
    }
    await expect(this.heading).toContainText(words);
  }

  /** Win, drop, death and wipe, in percent. */
  async odds() {
    await expect(this.page.locator(".verdict .stale")).toHaveCount(0);
    await settled(this.page);
    return (await this.page.locator(".verdict dd").allTextContents()).map((it) => parseFloat(it.replace(/[<>]/, "")));
  }
}
