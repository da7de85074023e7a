import { readFileSync } from "node:fs";
import {
  button,
  drop,
  expect,
  expectUsable,
  field,
  hitdice,
  HOSTILE,
  open,
  PHONE,
  saved,
  settled,
  tab,
  test,
  visit,
} from "../page";
import { command, journalOf, row, seat, storedJournals } from "./table";

const sample = (name) => readFileSync(`../tests/samples/${name}`, "utf8");

async function damage(page, name, amount) {
  await row(page, name).click();
  await field(page, "Amount").fill(`${amount}`);
  await button(page, "Damage").click();
}

async function exported(page) {
  await button(page, "Campaign").click();
  const path = await saved(page, button(page, "Export"));
  await page.keyboard.press("Escape");
  return path;
}

test.beforeEach(({ page }) => visit(page, "table"));

test("the Fight view's encounter is played, with no foe's hit points anywhere", async ({
  page,
}) => {
  await expectUsable(page);
  await button(page, "Play this encounter").click();
  await button(page, "Roll initiative").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Round 1");
  await expect(row(page, "Goblin 1").locator(".points")).toHaveText("0 taken");
  await expect(row(page, "Fighter").locator(".points")).toHaveText("17 of 17");
  await expect(page.locator(".current-odds")).toContainText("on what you know");
  const first = await page.locator("[aria-current] .name").innerText();
  await button(page, "Auto").click();
  await expect(page.locator("[aria-current] .name")).not.toHaveText(first);
  await expectUsable(page);
});

test("a thumb deals damage, heals, undoes and redoes", async ({ page }) => {
  await seat(page);
  await page.setViewportSize(PHONE);
  await row(page, "Bram").click();
  for (const key of ["1", "2", "Damage"]) await button(page, key).click();
  await expect(row(page, "Bram")).toContainText("28 of 40");
  await row(page, "Bram").click();
  await expectUsable(page);
  for (const key of ["5", "Heal"]) await button(page, key).click();
  await expect(row(page, "Bram")).toContainText("33 of 40");
  await button(page, "Undo").click();
  await expect(row(page, "Bram")).toContainText("28 of 40");
  await button(page, "Redo").click();
  await expect(row(page, "Bram")).toContainText("33 of 40");
});

test("a hidden check takes the player's own die", async ({ page }) => {
  await seat(page);
  await command(page, "dice mine");
  const roll = async (face) => {
    await field(page, "Your roll").fill(face);
    await button(page, "That is my roll").click();
  };
  await damage(page, "Ogre", 19);
  await roll("101");
  await expect(page.getByRole("alert")).toHaveText("Give a number from 1 to 100.");
  await roll("100");
  await expect(row(page, "Ogre")).toContainText("19 taken");
  await expect(row(page, "Ogre").locator(".standing")).toBeVisible();
  await damage(page, "Ogre", 3);
  await roll("1");
  await expect(row(page, "Ogre").locator(".dead")).toBeVisible();
});

test("conditions and wounds are shown, and a creature is added by name", async ({ page }) => {
  await command(page, "rules gritty");
  await seat(page);
  await row(page, "Ogre").click();
  await tab(page, "Conditions");
  await button(page, "prone").click();
  await expect(row(page, "Ogre")).toContainText("prone");
  await damage(page, "Bram", 12);
  await expect(row(page, "Bram")).toContainText("bleeds 1 a round");
  await button(page, "Add").click();
  await field(page, "Monster or character").fill("goblin");
  await field(page, "How many").fill("2");
  await page.keyboard.press("Enter");
  await expect(row(page, "Goblin 2")).toContainText("0 taken");
});

test("a reload in mid-fight loses nothing, not even undo", { tag: "@main" }, async ({ page }) => {
  await seat(page);
  await command(page, "start", "damage Bram 7", "next");
  const before = await page.locator(".fighters").innerText();
  await page.reload();
  await expect(page.locator(".fighters")).toHaveText(before, { useInnerText: true });
  await command(page, "undo", "undo");
  await expect(row(page, "Bram")).toContainText("40 of 40");
});

test("one session stays open, until another tab writes", async ({ page, context }) => {
  await seat(page);
  // A phone shows no odds, which have a session of their own.
  await page.setViewportSize(PHONE);
  await expect(page.locator(".current-odds")).toHaveCount(0);
  await settled(page);
  await page.evaluate(() => {
    const send = Worker.prototype.postMessage;
    window.opened = 0;
    Worker.prototype.postMessage = function (message) {
      if (message.kind === "open") window.opened++;
      send.call(this, message);
    };
  });
  for (const amount of [1, 2, 3]) await damage(page, "Bram", amount);
  await expect(row(page, "Bram")).toContainText("34 of 40");
  expect(await page.evaluate(() => window.opened)).toBe(0);
  const other = await context.newPage();
  await visit(other, "table");
  await command(other, "damage Bram 4");
  await expect(row(page, "Bram")).toContainText("30 of 40");
  expect(await page.evaluate(() => window.opened)).toBe(1);
});

test("two tabs that act at once both count", { tag: "@main" }, async ({ page, context }) => {
  await seat(page);
  const other = await context.newPage();
  await visit(other, "table");
  await Promise.all([page, other].map((each) => command(each, ...Array(8).fill("damage Bram 1"))));
  for (const each of [page, other]) await expect(row(each, "Bram")).toContainText("24 of 40");
  expect(hitdice(["play", await exported(page)], "status\n")).toContain("24 of 40");
});

const fillStore = (page, full) =>
  page.evaluate((full) => {
    window.put ??= IDBObjectStore.prototype.put;
    // As in a full store, the transaction fails after it has written something.
    IDBObjectStore.prototype.put = function (...given) {
      const request = window.put.apply(this, given);
      if (full && this.name === "campaigns") this.transaction.abort();
      return request;
    };
  }, full);

test("a browser that will not store is loud, and loses no move", async ({ page, context }) => {
  await seat(page);
  const alarm = page.getByText("not storing your work");
  await fillStore(page, true);
  await command(page, "damage Bram 3", "damage Bram 4");
  await expect(alarm).toBeVisible();
  expect(hitdice(["play", await exported(page)], "status\n")).toContain("33 of 40");
  await button(page, "Campaign").click();
  await button(page, "Start afresh").click();
  await expect(page.getByRole("dialog")).toContainText("will be lost");
  await page.keyboard.press("Escape");

  await fillStore(page, false);
  await command(page, "damage Bram 1");
  await expect(alarm).toBeHidden();
  expect(await journalOf(page)).toBe(readFileSync(await exported(page), "utf8"));

  await fillStore(page, true);
  await command(page, "damage Bram 11");
  await fillStore(page, false);
  const other = await context.newPage();
  await visit(other, "table");
  await command(other, "damage Bram 2");
  await expect(row(page, "Bram")).toContainText("30 of 40");
  expect((await storedJournals(page))[1]).toContain("damage Bram 11");
});

test("a journal goes to the command and back, and the one it replaces is kept", async ({
  page,
}) => {
  await seat(page);
  await command(page, "start", "damage Bram 7");
  const path = await exported(page);
  const mine = await journalOf(page);
  hitdice(["play", path], "damage Bram 4\n");
  await drop(page, "campaign.jsonl", readFileSync(path));
  await expect(row(page, "Bram")).toContainText("29 of 40");
  expect(await storedJournals(page)).toEqual([readFileSync(path, "utf8"), mine]);
  await button(page, "Campaign").click();
  await page.locator(".earlier").getByRole("button", { name: /^Bram/ }).click();
  await expect(row(page, "Bram")).toContainText("33 of 40");
  expect(await storedJournals(page)).toEqual([mine, readFileSync(path, "utf8")]);
});

for (const [how, change] of Object.entries({
  "as it is": (text) => text,
  "with CRLF and a byte-order mark": (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`,
  "with no last line end": (text) => text.trimEnd(),
  "with a torn last line": (text) => `${text}{"n":`,
}))
  test(`the sample journal opens ${how}, and can be added to`, async ({ page }) => {
    await drop(page, "old.jsonl", change(sample("journal-1.jsonl")));
    await expect(page.locator(".fighters")).toBeVisible();
    await command(page, "add Latecomer side=Party ac=10 hp=77 damage=1");
    await page.reload();
    expect(hitdice(["play", await exported(page)], "status\n")).toContain("77 of 77");
  });

test("an altered journal is refused by its line, and the table stays", async ({ page }) => {
  await seat(page);
  const mine = await journalOf(page);
  await drop(page, "bad.jsonl", mine.replace('"command":"add Bram', '"command":"add Brom'));
  await expect(page.locator(".notice.bad")).toContainText("Line 2");
  expect(await journalOf(page)).toBe(mine);
});

test("names stay text, and mistakes are told", async ({ page }) => {
  const name = HOSTILE.replaceAll("=", " ");
  await button(page, "Add a creature").click();
  await tab(page, "Figures");
  await field(page, "Its name").fill(name);
  await field(page, "Hit points").fill("2d");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toBeVisible();
  await field(page, "Hit points").fill("90");
  await page.keyboard.press("Enter");
  await damage(page, name, 4);
  await expect(page.locator(".log")).toContainText(`${name} takes 4`);
  await settled(page);
});

async function addByName(page, name, edition, hide) {
  await button(page, "Add").click();
  await field(page, "Monster or character").fill(name);
  await field(page, "Edition").selectOption(edition);
  await field(page, "Hide its hit points").setChecked(hide);
  await field(page, "Monster or character").press("Enter");
}

test("adding by name goes by Hide and Edition, though that kind is there", async ({ page }) => {
  await seat(page);
  await addByName(page, "ogre", "5e", false);
  await expect(row(page, "Ogre 2")).toContainText("59 of 59");
  await addByName(page, "2 ogres", "old-school", true);
  await expect(row(page, "Ogre 4")).toContainText(/0 taken.*4d8\+1/);
});

test("adding by name copies a kind that no bestiary has, and goes by Hide", async ({ page }) => {
  await seat(page);
  await command(page, "add Grub side=Foes ac=17 hp=2d4 damage=1 hidden=fair");
  await addByName(page, "grub", "5e", false);
  await expect(row(page, "Grub 2")).toContainText(/\d of \d.*AC 17/);
  await addByName(page, "grub", "5e", true);
  await expect(row(page, "Grub 3")).toContainText(/0 taken.*AC 17/);
});

test("another like it is like that very one", async ({ page }) => {
  await command(
    page,
    "add Orc side=Party ac=11 hd=1 damage=1 hidden=none",
    "add Orc side=Foes ac=18 hd=9 damage=1 hidden=fair",
  );
  for (const [model, copy, figures] of [
    ["Orc", "Orc 3", /\d of \d Party · AC 11/],
    ["Orc 2", "Orc 4", /0 taken Foes · AC 18/],
  ]) {
    await row(page, model).click();
    await tab(page, "More");
    await button(page, "Add another like it").click();
    await expect(row(page, copy)).toContainText(figures);
  }
});

const ROLLED = `rules: classic
sides:
  Lair: [{name: Ogre, ac: 14, hd: 4+1, damage: 1d10}]
  Heroes:
    - {character: fighter 3}
    - {name: Porter, ac: 12, hd: 1, damage: 1d4}
    - {name: Stranger, ac: 12, hd: 2, damage: 1d4, hidden: fair}
`;

for (const hide of [true, false])
  test(`the party sees its own hit points, with Hide ${hide ? "on" : "off"}`, async ({ page }) => {
    await open(page, ROLLED);
    await visit(page, "table");
    await field(page, "Hide hit points").setChecked(hide);
    await button(page, "Play this encounter").click();
    const known = /^\d+ of \d+$/;
    const all = { Fighter: known, Porter: known, Stranger: /taken/, Ogre: hide ? /taken/ : known };
    for (const [name, points] of Object.entries(all))
      await expect(row(page, name).locator(".points")).toHaveText(points);
  });

test("a name and a reminder come back as they were typed", async ({ page }) => {
  await seat(page);
  for (const name of ["Guard #2", `"Red" O'Hara: x=1`, "yes", "[Boss]"]) {
    await button(page, "Add").click();
    await tab(page, "Figures");
    await field(page, "Its name").fill(name);
    await field(page, "Hit points").fill("9");
    await page.keyboard.press("Enter");
    await row(page, name).click();
    await tab(page, "Conditions");
    await field(page, "Or a reminder, which changes no roll").fill(`${name}!`);
    await page.keyboard.press("Enter");
    await expect(row(page, name).locator(".remarks")).toHaveText(`${name}!`);
  }
});
