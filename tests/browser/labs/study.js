// The duel's or the arena's page, as a person uses it, and the command that should agree with it.
import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";

const AUGURY = fileURLToPath(new URL("../../../target/debug/augury", import.meta.url));

export function augury(line, ...more) {
  return execFileSync(AUGURY, [...line.split(" "), ...more]).toString();
}

export async function openLab(page, site, name) {
  await page.goto(`${site.url}#/labs/${name}`);
  const button = (name) => page.getByRole("button", { name, exact: true });
  const field = (name, within = page) => within.getByRole("textbox", { name: new RegExp(`^${name}`) });
  return {
    button,
    field,
    answer: page.locator(".answer"),
    job: page.locator(".study-lead .job"),
    unfold: (title) => page.locator("summary", { hasText: title }).click(),
    choose: (name, label) => page.getByRole("combobox", { name }).selectOption({ label }),
    figure: (name) => page.locator(".figures > div", { hasText: name }).locator("dd"),
    rows: (table) => page.getByRole("group", { name: table }).locator("tbody tr"),
    async download(link) {
      const [file] = await Promise.all([page.waitForEvent("download"), link.click()]);
      return readFile(await file.path(), "utf8");
    },
    async link() {
      await button("Share").click();
      await page.getByText("Link copied.").waitFor();
      return page.evaluate(() => navigator.clipboard.readText());
    },
  };
}
