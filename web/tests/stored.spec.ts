// What a release stored must open in every later one, so the samples are never changed.
import { readFileSync } from "node:fs";
import { button, expect, field, tab, test, visit } from "./page";
import { storedJournals } from "./table";

const sample = (name) => readFileSync(`../tests/samples/${name}`, "utf8");

test("what version 1 stored opens whole", async ({ page }) => {
  const journal = sample("journal-1.jsonl");
  const values = {
    ...JSON.parse(sample("page-1.json")),
    "table.earlier": [{ title: "Earlier campaign", time: 1798500000000, journal }],
  };
  await page.addInitScript(
    ([values, journal]) => {
      for (const [key, value] of Object.entries(values))
        localStorage.setItem(`hitdice.1.${key}`, JSON.stringify(value));
      localStorage.setItem("hitdice.1.table.journal", journal);
    },
    [values, journal],
  );
  const shows = (text) => expect(page.locator("main")).toContainText(text);

  for (const [view, seed] of [
    ["fight", "71"],
    ["journey", "72"],
  ]) {
    await visit(page, view);
    await shows(`Kept ${view}`);
    await expect(field(page, "Seed")).toHaveValue(seed);
    if (view === "fight") await expect(page.locator(".baseline .variants")).toBeVisible();
    await button(page, "Open").click();
    await shows(`Earlier ${view}`);
  }
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");

  await visit(page, "table");
  await expect(page.locator(".fighters")).toBeVisible();
  await button(page, "Campaign").click();
  await shows("Earlier campaign");
  expect(await storedJournals(page)).toEqual([journal, journal]);

  await visit(page, "dice");
  await shows("41% to hit for 1d4");
  await tab(page, "Roll");
  await expect(page.locator(".roll-total")).toHaveText("61");
  await expect(field(page, "Dice")).toHaveValue("2d7");
  await tab(page, "Compare");
  await shows("11 or more");
  await tab(page, "Tables");
  await shows("HD 2+2");

  await visit(page, "tribe");
  await shows("Gnoll");
  await expect(page.locator(".tribe-roster tbody tr")).toHaveCount(7);
});
