// The Map tab, and what the other forms do to a map.
import { board, drag, paint, pointOf, startGround } from "./map";
import {
  button,
  example,
  expect,
  expectUsable,
  field,
  hitdice,
  open,
  PHONE,
  savedText,
  settled,
  tab,
  test,
  visit,
} from "./page";
import { row, tap } from "./table/table";

const FIGHT = `name: Ambush # a comment
rules: classic
sides:
  Party:
    - {name: Ann, level: 2, ac: 14, hp: 12, damage: 1d6, range: 100, moves: hold}
  Foes:
    - {name: Goblin, count: 2, ac: 13, hp: 4, damage: 1d6, range: 100, moves: hold}
`;

/** With few fights, since a battle's odds take long. */
async function reopen(page, text) {
  await open(page, text);
  const narrow = await button(page, "Details").isVisible();
  if (narrow) await button(page, "Details").click();
  await field(page, "Fights").fill(text.length > 2000 ? "2" : "300");
  if (narrow) await button(page, "Edit").click();
  await tab(page, "Map");
  await settled(page);
}

async function begin(page, text) {
  await visit(page, "fight");
  await reopen(page, text);
}

/** The saved file as the command draws it, with the cell of each creature. */
async function drawn(page) {
  await settled(page);
  return hitdice(["show", "-"], await savedText(page));
}

const rowOf = async (page, number) =>
  new RegExp(`^ +${number} (.*)$`, "m").exec(await drawn(page))[1].replaceAll(" ", "");

const under = (page) => page.locator(".under-cursor");

test("paints and moves by mouse and by keyboard", { tag: "@main" }, async ({ page }) => {
  await begin(page, FIGHT);
  await expectUsable(page);
  await startGround(page, "Open ground");
  const chance = page.locator(".glance b");
  const bare = await chance.textContent();
  await paint(page, "Cover", "D2", "D8");
  await expect(chance).not.toHaveText(bare);
  await paint(page, "Wall", "A4", "E4");
  expect(await rowOf(page, 4)).toBe("##A##.......g..");
  await button(page, "Undo").click();
  expect(await rowOf(page, 4)).toBe("..A*........g..");

  await paint(page, "High", "D4", "E4");
  await drag(page, "D4");
  await expect(under(page)).toHaveText("D4: cover (cover +2, 10 ft up)");
  await tab(page, "Move");
  await drag(page, "C4", "D4");
  await drag(page, "M5");
  await drag(page, "O9");
  await expect(under(page)).toHaveText("O9: open, Goblin 1");
  await field(page, "Who to move").selectOption("All of Foes");
  await drag(page, "O1");
  await expect(under(page)).toHaveText("O1: open, Goblin 1");

  await tab(page, "Hazard");
  await page.mouse.move(0, 0);
  await board(page).focus();
  for (const key of ["ArrowLeft", "ArrowLeft", "Space", "ArrowLeft", "ArrowLeft"])
    await page.keyboard.press(key);
  await page.keyboard.down("Shift");
  for (const key of ["ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
  await page.keyboard.up("Shift");
  expect(await rowOf(page, 1)).toMatch(/^\.{8}!!!\.!.g$/);
  await button(page, "Undo").click();
  expect(await rowOf(page, 1)).toMatch(/^\.{12}!.g$/);

  await tab(page, "Other");
  await button(page, "Ground of your own").click();
  await field(page, "Ground: Hazard").pressSequentially("2d6");
  await settled(page);
  await drag(page, "A10");
  await expect(under(page)).toHaveText("A10: barricade (cover +5, hazard)");
  await page.getByText("Size and grid").click();
  await button(page, "More columns").click();
  await button(page, "Fewer rows").click();
  expect(await drawn(page)).toContain("16x9");
  await expectUsable(page);
  await button(page, "Remove the map").click();
  await expect(button(page, "A room")).toBeVisible();
  expect(await savedText(page)).toBe(FIGHT);
});

test("hand-written maps keep what their legends say", async ({ page }) => {
  const hillside = example("hillside.yaml");
  await begin(page, hillside);
  await paint(page, "Wall", "A1", "B1");
  expect(await savedText(page)).toBe(hillside.replace("  .............:", "  ##...........:"));
  await tab(page, "Move");
  await drag(page, "U2", "A10");
  await drag(page, "U2");
  await expect(under(page)).toHaveText("U2: rocks (cover +2, 10 ft up)");
  // Here ":" is scree, so rough ground needs another symbol.
  await paint(page, "Rough", "C1");
  await expect(under(page)).toHaveText("C1: difficult (cost 2)");

  const fort = example("fort.yaml");
  await reopen(page, fort);
  await paint(page, "Cover", "A1");
  expect(await savedText(page)).toBe(fort.replace("  ......4", "  *.....4"));

  const hexes = `map: |2\n   . . . .\n  a . . b\n   . . . .\nlegend: {a: Party, b: Foes}\n`;
  await reopen(page, FIGHT + hexes);
  await paint(page, "Wall", "C2");
  expect(await savedText(page)).toBe(FIGHT + hexes.replace("a . . b", "a . # b"));

  await reopen(page, FIGHT.replace("level: 2", "cell: B3") + "map: ['...', '...', '...']\n");
  await tab(page, "Move");
  await drag(page, "B3", "B2");
  expect(await rowOf(page, 2)).toMatch(/^.A.$/);
});

test("the forms never break a map", async ({ page }) => {
  const doorway = example("doorway.yaml").replace("  o: Orc", "  o: Orcs");
  await begin(page, doorway);
  const retype = async (input, text) => {
    await input.fill("");
    await input.pressSequentially(text);
    await settled(page);
  };
  await tab(page, "Sides");
  await retype(field(page, "Side 2"), "Fighter foes");
  await retype(page.locator(".creature").first().getByLabel("Name"), "Hill men");
  const text = await savedText(page);
  expect(text).toContain("F: {start: Hill men}\n  o: Fighter foes");
  await field(page, "Hill men: Count").fill("4");
  await button(page, "Another side").click();
  await settled(page);
  expect(await rowOf(page, 4)).toBe("#.....HH..ooo.#");
  await button(page, "Remove side").nth(1).click();
  await settled(page);
  expect(await savedText(page)).not.toContain("Fighter foes");
  await expect(page.locator(".glance b")).toContainText("%");

  await open(page, `${FIGHT.replace("1d6", "1dd")}map: [P..F]\nlegend: {P: Party, F: Foes}\n`);
  await retype(field(page, "Side 2"), "Raiders");
  await retype(field(page, "Ann: Damage"), "1d6");
  expect(await savedText(page)).toContain("legend: {P: Party, F: Raiders}");
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test("a finger paints without scrolling, and scrolls when it moves creatures", async ({
    page,
  }) => {
    await begin(page, FIGHT);
    await startGround(page, "A room");
    const screen = await page.context().newCDPSession(page);
    const swipe = async (from, to) => {
      const [a, b] = [await pointOf(page, from), await pointOf(page, to)];
      const before = await page.evaluate(() => scrollY);
      const touch = (type, touchPoints) =>
        screen.send("Input.dispatchTouchEvent", { type, touchPoints });
      await touch("touchStart", [a]);
      for (let i = 1; i <= 6; i++)
        await touch("touchMove", [{ x: a.x, y: a.y + ((b.y - a.y) * i) / 6 }]);
      await touch("touchEnd", []);
      await settled(page);
      return (await page.evaluate(() => scrollY)) - before;
    };
    await tab(page, "Cover");
    expect(await swipe("E2", "E8")).toBe(0);
    await tab(page, "Move");
    for (const cell of ["D4", "E5"]) {
      const { x, y } = await pointOf(page, cell);
      await page.touchscreen.tap(x, y);
    }
    await expect(under(page)).toHaveText("E5: cover (cover +2), Ann");
    expect(await swipe("F2", "F8")).toBeLessThan(0);
    expect(await rowOf(page, 8)).toBe("#...*.........#");
  });

  test("a creature is added at the table by a tap on its cell", async ({ page }) => {
    await begin(page, example("doorway.yaml"));
    await visit(page, "table");
    await tap(page, "Play this encounter", "Add", "Figures");
    await field(page, "Its name").fill("Rat");
    await field(page, "Hit points").fill("2");
    await page
      .getByRole("dialog")
      .locator(".map svg")
      .tap({ position: { x: 80, y: 80 } });
    const cell = await field(page, "Cell").inputValue();
    expect(cell).toMatch(/^[B-G][2-7]$/);
    await tap(page, "Add");
    await expect(row(page, "Rat")).toContainText(cell);
  });
});
