// What a release stored must open in every later one, so the samples are never changed.
import { readFileSync } from "node:fs";
import { button, expect, field, tab, test, visit } from "./page";
import { entry, localKeys, refuseWrites, storedItems } from "./library";
import { storedJournals } from "./table/table";

const sample = (name) => readFileSync(`../tests/samples/${name}`, "utf8");
const RELEASE_1 = JSON.parse(sample("page-1.json"));

/** Fills local storage before the page's script runs, at its first visit only. */
const seed = (page, values) =>
  page.addInitScript((values) => {
    if (localStorage.getItem("seeded")) return;
    localStorage.setItem("seeded", "yes");
    for (const [key, value] of Object.entries(values))
      localStorage.setItem(`hitdice.1.${key}`, JSON.stringify(value));
  }, values);

test("what version 1 stored opens whole", { tag: "@main" }, async ({ page }) => {
  const journal = sample("journal-1.jsonl");
  const values = {
    ...RELEASE_1,
    "table.earlier": [{ title: "Earlier campaign", time: 1798500000000, journal }],
  };
  await page.addInitScript(
    ([values, journal]) => {
      if (location.protocol !== "file:") return; // Firefox runs it on about:blank too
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
    await expect(page.getByRole("region", { name: "Examples" })).toContainText(/cellar|mines/);
    await expect(button(page, `A new ${view}`)).toHaveCount(0);
  }
  await expect(page.locator("html")).toHaveAttribute("data-theme", "dark");

  await visit(page, "table");
  await expect(page.locator(".fighters")).toBeVisible();
  await button(page, "Campaign").click();
  await shows("Earlier campaign");
  expect(await storedJournals(page)).toEqual([journal, journal]);
  await visit(page, "library");
  await tab(page, "Campaigns");
  await shows("Earlier campaign");
  await expect(button(page, "A campaign")).toHaveCount(0);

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

test("encounters move to the library once, and only then leave local storage", async ({
  page,
  context,
}) => {
  const [earlier] = RELEASE_1["fight.earlier"];
  const tried = earlier.replace("goblin", "ogre");
  await seed(page, { ...RELEASE_1, "fight.tried": [tried], "fight.baselines": [[tried, earlier]] });
  const oldKeys = async () =>
    (await localKeys(page)).filter((key) => /^(fight|journey)(?!.open)/.test(key));
  await refuseWrites(page);
  await visit(page, "library");
  await expect(page.getByRole("alert")).toContainText("not storing your work");
  await expect(entry(page, "Earlier fight")).toHaveCount(2);
  expect(await oldKeys()).toHaveLength(9);

  const others = [await context.newPage(), await context.newPage()];
  await Promise.all(others.map((other) => visit(other, "fight")));
  for (const other of others) await expect(other.locator("h1")).toHaveText("Kept fight");
  await field(others[0], "Ann: Hit points").fill("8");
  await expect(field(others[1], "Ann: Hit points")).toHaveValue("8");
  await page.evaluate(() => (window.refusing = false));
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect.poll(oldKeys).toEqual([]);
  const items = await storedItems(page);
  expect(
    items.map(({ text, baseline, seed, trials }) => [text, baseline ?? "", seed, trials]).sort(),
  ).toEqual(
    [
      [RELEASE_1.fight.replace("hp: 9", "hp: 8"), RELEASE_1["fight.baseline"], "71", "500"],
      [earlier, "", "71", "500"],
      [tried, earlier, "71", "500"],
      [RELEASE_1.journey, "", "72", "300"],
      [RELEASE_1["journey.earlier"][0], "", "72", "300"],
    ].sort(),
  );
});

test("version 1 of the database keeps its campaigns, even if a tab holds it open", async ({
  page,
  context,
}) => {
  const journal = sample("journal-1.jsonl");
  await page.addInitScript((journal) => {
    const request = indexedDB.open("hitdice", 1);
    request.onupgradeneeded = () => {
      const made = (window.held = request.result);
      made
        .createObjectStore("campaigns", { keyPath: "id" })
        .put({ id: "a", title: "Ann, Bram", time: 5 });
      made.createObjectStore("journals").put(journal, ["a", 0]);
      made.createObjectStore("table").put({ id: "a", revision: 1 }, "open");
    };
  }, journal);
  await visit(page, "fight");
  await expect(page.getByRole("alert")).toContainText("not storing your work");
  await field(page, "Title").fill("Meanwhile");
  await page.evaluate(() => window.held.close());
  await expect(page.getByRole("alert")).toHaveCount(0);

  const other = await context.newPage();
  await visit(other, "library");
  await expect(entry(other, "Meanwhile")).toBeVisible();
  await tab(other, "Campaigns");
  await button(other, "Ann, Bram").click();
  await expect(other.locator(".fighters")).toBeVisible();
  expect(await storedJournals(other)).toEqual([journal]);
});
