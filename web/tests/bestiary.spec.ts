// The user's own monsters: imported, searched, named in each view, and carried in files and links.
import {
  button,
  creaturesOf,
  drop,
  expect,
  expectUsable,
  field,
  hitdice,
  open,
  savedText,
  tab,
  test,
  visit,
} from "./page";

const line = (name, dice) => `${name}: AC 7 [12], HD ${dice}, Att 1 × claw (1d6), ML 8\n`;
const BOOK = [line("Bog Lurker", 2), line("Fen Wight", 5), line("Reed Lurker", 1)].join("\n");
const SHEET = "Name,AC,HP,CR,Damage\nMire Drake,15,60,3,2d6\nLost Thing,,lots,,\n";
const FIGHT =
  "name: Fen\nrules: classic\nsides:\n  Party: [fighter 4]\n  Foes: 3 bog lurkers, 1 orc\n";

const dialog = (page) => page.getByRole("dialog", { name: "Import monsters" });
const listed = (page) => page.locator(".monsters button");

async function importFiles(page, files) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Import monsters").click();
  await (
    await chooser
  ).setFiles(
    Object.entries(files).map(([name, text]) => ({
      name,
      mimeType: "text/plain",
      buffer: Buffer.from(text),
    })),
  );
}

test("bestiaries are imported and searched, and replace nothing unasked", async ({ page }) => {
  await visit(page, "fight");
  await button(page, "Bestiary").last().click();
  await importFiles(page, { "fen.txt": BOOK, "mire.csv": SHEET, "letter.txt": "Dear Ann," });
  await expect(dialog(page)).toContainText("4 monsters added");
  await expect(dialog(page)).toContainText(/Lost Thing.*letter\.txt/s);
  await button(page, "Done").click();

  await field(page, "Search").fill("lurkers");
  await expect(listed(page)).toHaveText([/^(Bog|Reed) Lurker yours/, /^(Bog|Reed) Lurker yours/]);
  await field(page, "Hit dice").selectOption("HD 2");
  await expect(listed(page)).toHaveText([/^Bog Lurker/]);
  await field(page, "Hit dice").selectOption("");
  await button(page, "Show your 1 of the other edition").click();
  await field(page, "Search").fill("undead cr 13");
  await expect(listed(page).first()).toContainText("Vampire");
  await field(page, "Search").fill("cr 2-3 mi");
  await expect(listed(page)).toContainText([/^Mire Drake yours · 5e · CR 3/, /^Minotaur/]);

  const second = [line("Bog Lurker", 8), line("Fen Wight", 9), line("Reed Lurker", 1)].join("\n");
  await importFiles(page, { "fen-2.txt": second });
  await expect(dialog(page)).toContainText("No monster added to your library. It had 1 already.");
  await expectUsable(page);
  await dialog(page).getByRole("checkbox", { name: "Fen Wight" }).uncheck();
  await button(page, "Keep both").click();
  await button(page, "Replace mine").click();
  await button(page, "Done").click();
  await field(page, "Search").fill("bog");
  await expect(listed(page)).toHaveText([/^Bog Lurker yours.*2d8/, /^Bog Lurker 2 yours.*8d8/]);

  await page.reload();
  await button(page, "Bestiary").last().click();
  await field(page, "Search").fill("fen wight");
  await expect(listed(page)).toHaveText([/9d8/]);
  await listed(page).click();
  await expect(page.locator(".roster").last()).toContainText("Fen Wight");
});

test("an own monster works by name in each view, and travels in files and links", async ({
  page,
  browser,
}) => {
  await visit(page, "library");
  await drop(page, "fen.txt", BOOK);
  await expect(dialog(page)).toContainText("3 monsters added");
  await button(page, "Done").click();

  await open(page, FIGHT);
  await field(page, "Fights").fill("500");
  await expect(page.locator(".odds")).toContainText("500 fights");
  await expect(page.locator(".roster").last()).toContainText("Bog Lurker ×3");
  const text = await savedText(page);
  expect(creaturesOf(text).map(({ name, count }) => `${count} ${name}`)).toEqual([
    "1 Fighter",
    "3 Bog Lurker",
    "1 Orc",
  ]);
  const chance = await page.locator(".glance b").textContent();
  expect(hitdice(["sim", "-", "--seed=1", "--trials=500"], text)).toContain(chance);
  await button(page, "Share").click();
  const other = await browser.newPage();
  await other.goto(await field(page, "Link").inputValue());
  await expect(other.locator(".glance b")).toHaveText(chance);
  await other.close();
  await button(page, "Close").click();

  await tab(page, "Find me a fight");
  await field(page, "Kind").selectOption("a name or tag…");
  await field(page, "Name or tag").fill("reed lurker");
  await button(page, "Find me a fight").click();
  await expect(page.locator(".results")).toContainText(/\d Reed Lurker/i);

  await open(
    page,
    "name: Road\nrules: classic\nparty: [fighter 4]\nlegs: [{fight: [2 fen wights]}]\n",
  );
  await expect(page.locator(".results")).toContainText("Fen Wight x2");

  await visit(page, "tribe");
  await field(page, "Kind").fill("bog lurker");
  await expect(page.locator("main")).toContainText("Bog Lurker");

  await visit(page, "table");
  await button(page, "Add a creature").click();
  await field(page, "Monster or character").fill("2 reed lurkers");
  await page.getByRole("dialog").getByRole("button", { name: "Add", exact: true }).click();
  await expect(page.locator(".fighters")).toContainText("Reed Lurker 2");
});
