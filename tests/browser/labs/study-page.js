// The page of a lab that has an answer, settings and details.
import { readFile } from "node:fs/promises";

import { settled } from "../site.js";

export async function openStudy(page, site, lab) {
  await page.goto(`${site.url}#/labs/${lab}`);
  await settled(page);
  const field = (name) => page.getByLabel(name, { exact: true }).or(page.getByRole("textbox", { name: new RegExp(`^${name}\\b`) })).first();
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  return {
    answer: page.locator(".answer"),
    chart: (title) => page.locator("figure", { hasText: title }),
    field,
    press,
    unfold: (title) => page.locator("summary", { hasText: title }).click(),
    upload: (name, text) => page.locator("input[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer: Buffer.from(text) }),
    /** The cells of the row that holds `text`, in the table that is saved as `name`. */
    row: (name, text) => page.getByRole("group", { name, exact: true }).getByRole("row").filter({ hasText: text }).first().getByRole("cell"),
    async saved(button) {
      const [download] = await Promise.all([page.waitForEvent("download"), button.click()]);
      return readFile(await download.path());
    },
    async link() {
      await press("Share");
      await page.getByText("Link copied.").waitFor();
      return page.evaluate(() => navigator.clipboard.readText());
    },
  };
}
