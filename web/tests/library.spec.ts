// The Library view, and how the library is stored.
import { entry, localKeys, refuseWrites, rename, showLibrary, storedItems } from "./library";
import {
  button,
  expect,
  expectUsable,
  field,
  hitdice,
  holdAnswers,
  HOSTILE,
  open,
  percent,
  savedText,
  settled,
  tab,
  test,
  visit,
} from "./page";
import { command, row, seat } from "./table/table";

const fight = (name, us = "{name: Ann, hp: 5, damage: 1d4}") =>
  `name: ${name}\nsides:\n  Us: ${us}\n  Them: {name: Rat, hp: 6, damage: 1d4}\n`;
const party = (hp) => `name: The Bold\nparty: [{name: Ann, hp: ${hp}, damage: 1d4}]\n`;
const winning = (text) =>
  percent(JSON.parse(hitdice(["odds", "-", "--json"], text)).sides[0].win, 2);
const banner = (page) => page.locator(".alarm");
const hp = (page) => field(page, "Ann: Hit points");
const storedTexts = async (page) => (await storedItems(page)).map(({ text }) => text).sort();

test(
  "encounters are listed, searched, copied, renamed, binned and restored",
  { tag: "@main" },
  async ({ page }) => {
    await visit(page, "library");
    await button(page, "Two duellists").click();
    await field(page, "Seed").fill("9");
    await page.reload();
    await expect(page.locator("h1")).toHaveText("Two duellists");
    await expect(field(page, "Seed")).toHaveValue("9");
    expect(await storedItems(page)).toEqual([]);

    await open(page, fight("Café"));
    await field(page, "Fights").fill("300");
    await open(page, fight("Bridge"));
    await expect(field(page, "Fights")).toHaveValue("");
    await showLibrary(page);
    await expect(entry(page, "Café")).toContainText(winning(fight("Café")));
    await button(page, "Copy Café").click();
    await rename(page, "Café 2", HOSTILE);
    await button(page, HOSTILE).click();
    await expect(field(page, "Title")).toHaveValue(HOSTILE);
    await expect(field(page, "Fights")).toHaveValue("300");
    await hp(page).fill("7");
    await showLibrary(page);
    await expectUsable(page);

    await field(page, "Search the library").fill("rat CAFE");
    await expect(page.locator(".entries li")).toHaveCount(1);
    await button(page, "Delete Café").click();
    await tab(page, "Encounters");
    await button(page, `Delete ${HOSTILE}`).click();
    await visit(page, "fight");
    await expect(page.locator("h1")).toHaveText("Bridge");
    await page.reload();
    await showLibrary(page);
    await tab(page, "Bin");
    await expectUsable(page);
    await button(page, "Restore Café").click();
    await button(page, "Empty the bin").click();
    await button(page, "Delete for good").click();
    await expect.poll(() => storedTexts(page)).toEqual([fight("Bridge"), fight("Café")]);

    await tab(page, "Journeys");
    await button(page, "New journey").click();
    await page.getByRole("textbox", { name: "Journeys" }).fill("100");
    await button(page, "Open").click();
    await expect(entry(page, "A new journey")).toContainText(/All arrive \S+%/);
  },
);

test("a verdict follows its party, which works on from the bin", async ({ page }) => {
  await visit(page, "library");
  await expect(button(page, "New encounter")).toBeVisible();
  const monsters = [...Array(3000).keys()].map((i) => ({
    id: `beast-${i}.yaml`,
    kind: "monster",
    name: `Beast ${i}`,
    text: `name: Beast ${i}\nhd: 1\ndamage: 1d6\n`,
  }));
  await storedItems(page, [
    { id: "bold.yaml", kind: "party", name: "The Bold", text: party(5) },
    {
      id: "crypt.yaml",
      kind: "encounter",
      name: "Crypt",
      text: fight("Crypt", "{include: bold.yaml}"),
    },
    ...monsters,
  ]);
  await page.reload();
  await expect(entry(page, "Crypt")).toContainText(winning(fight("Crypt")));
  await tab(page, "Monsters");
  await expect(page.locator(".entries li")).toHaveCount(40);
  await field(page, "Search the library").fill("beast 2999");
  await expect(page.locator(".entries li")).toHaveText([/^Beast 2999/]);

  await tab(page, "Parties");
  await button(page, "The Bold").click();
  await tab(page, "YAML");
  await page.getByRole("textbox", { name: "The party as YAML" }).fill(party(9));
  await expectUsable(page);
  const release = await holdAnswers(page);
  await button(page, "Parties").click();
  await tab(page, "Encounters");
  await expect(entry(page, "Crypt")).toContainText("Working it out");
  await release();
  const stronger = winning(fight("Crypt", "{name: Ann, hp: 9, damage: 1d4}"));
  await expect(entry(page, "Crypt")).toContainText(stronger);

  await tab(page, "Parties");
  await rename(page, "The Bold", "The Old");
  await button(page, "Delete The Old").click();
  await expect(page.locator(".notice")).toContainText("still used from there by Crypt");
  await tab(page, "Bin");
  await button(page, "Delete The Old").click();
  await expect(page.getByRole("dialog")).toContainText("Crypt would not work");
  await expect(button(page, "Delete for good")).toHaveCount(0);
  await page.reload();
  await expect(entry(page, "Crypt")).toContainText(stronger);
});

test("campaigns are renamed, copied, binned and restored", async ({ page }) => {
  await visit(page, "table");
  await seat(page);
  await showLibrary(page);
  await tab(page, "Campaigns");
  await rename(page, "Bram", "Fridays");
  await button(page, "Copy Fridays").click();
  await button(page, "Fridays").click();
  await command(page, "damage Bram 7");
  await showLibrary(page);
  await button(page, "Delete Fridays").click();
  await button(page, "Fridays (copy)").click();
  await expect(row(page, "Bram")).toContainText("40");
  await showLibrary(page);
  await tab(page, "Bin");
  await button(page, "Restore Fridays").click();
  await tab(page, "Campaigns");
  await button(page, "Fridays").click();
  await expect(row(page, "Bram")).toContainText("33 of 40");
});

test("a refused database is loud, and gets the work once it opens", async ({ page }) => {
  await visit(page, "fight");
  await open(page, fight("Crypt"));
  await expect.poll(() => storedTexts(page)).toHaveLength(1);
  await page.addInitScript(() => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...given) {
      if (!window.allowed) throw new DOMException("no", "SecurityError");
      return open.apply(this, given);
    };
  });
  await page.reload();
  await expect(banner(page)).toContainText("not storing your work");
  await open(page, fight("Bridge"));
  await hp(page).fill("8");
  expect(await savedText(page)).toContain("hp: 8");
  await page.evaluate(() => (window.allowed = true));
  await expect(banner(page)).toHaveCount(0);
  expect(await storedTexts(page)).toEqual([fight("Bridge").replace("5", "8"), fight("Crypt")]);
  await showLibrary(page);
  await expect(page.locator(".entries li")).toHaveCount(2);
});

test("what a full database lacks when the tab closes is there next time", async ({
  page,
  context,
}) => {
  await refuseWrites(page);
  await visit(page, "fight");
  await open(page, fight("Crypt"));
  await expect(banner(page)).toBeVisible();
  await settled(page);
  await hp(page).fill("8");
  await page.reload();
  await expect(hp(page)).toHaveValue("8");
  await hp(page).fill("9");
  await page.close({ runBeforeUnload: true });
  await expect.poll(() => page.isClosed()).toBe(true);

  const next = await context.newPage();
  await visit(next, "fight");
  await expect(hp(next)).toHaveValue("9");
  await expect(banner(next)).toHaveCount(0);
  await tab(next, "YAML");
  await next.getByRole("textbox", { name: "The encounter as YAML" }).press("Control+End");
  await next.keyboard.type("# the last keys");
  await next.reload();
  await expect(hp(next)).toHaveValue("9");
  expect(await storedTexts(next)).toEqual([`${fight("Crypt").replace("5", "9")}# the last keys`]);
  expect((await localKeys(next)).filter((key) => key.startsWith("library"))).toEqual([]);
});

test("two tabs follow each other, and keep both of two changes at once", async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  await refuseWrites(other);
  await visit(other, "fight");
  await visit(page, "fight");
  await open(page, fight("Crypt"));
  await expect(hp(other)).toHaveValue("5");

  // The other tab's change waits, so neither knows of the other's.
  await field(other, "Seed").fill("4");
  await hp(page).fill("6");
  await expect.poll(() => storedTexts(page)).toEqual([fight("Crypt").replace("5", "6")]);
  await other.evaluate(() => (window.refusing = false));
  await expect(hp(other)).toHaveValue("6");
  await expect(field(page, "Seed")).toHaveValue("4");

  await other.evaluate(() => (window.refusing = true));
  await hp(other).fill("7");
  await expect(banner(other)).toBeVisible();
  await hp(page).fill("8");
  await expect.poll(() => storedTexts(page)).toEqual([fight("Crypt").replace("5", "8")]);
  await other.evaluate(() => (window.refusing = false));
  await expect(other.locator(".notice")).toContainText("both versions");
  await expect(hp(other)).toHaveValue("8");
  await showLibrary(page);
  await button(page.locator(".entries li", { hasText: "From another tab" }), "Crypt").click();
  for (const each of [page, other]) await expect(hp(each)).toHaveValue("7");
});
