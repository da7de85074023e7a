// The table on a phone, by taps.
import { button, example, expect, expectUsable, field, open, tab, test, visit } from "../page";
import { command, journalOf, row, tap } from "./table";

const SMALL = { width: 360, height: 640 };
test.use({ hasTouch: true, viewport: SMALL });

// A test taps faster than a player, which would count as double taps.
test.beforeEach(({ page }) =>
  page.addInitScript(() => Object.defineProperty(UIEvent.prototype, "detail", { get: () => 0 })),
);

const latest = (page) => page.getByRole("status", { name: "Latest" });
const points = (page, name) => row(page, name).locator(".points");
const unfold = (page, summary) => page.locator("summary", { hasText: summary });
const target = (page, name) =>
  page.locator(".targets button", { has: page.getByText(name, { exact: true }) });
const menu = (page, ...controls) => tap(page, "More to do", ...controls);

async function play(page, text) {
  await visit(page, "fight");
  await open(page, text);
  await visit(page, "table");
  await tap(page, "Play this encounter");
}

test("an evening: two encounters, a rest, a level and a reload", async ({ page }) => {
  await visit(page, "table");
  await tap(page, "Play this encounter", "Roll initiative");
  await tap(page, row(page, "Fighter"), "9", "Damage");
  await expect(points(page, "Fighter")).toHaveText("8 of 17");
  await tap(page, row(page, "Goblin 1"), unfold(page, "Others too"), "All of Goblins");
  await tap(page, "2", "0", "Damage");
  await expect(page.locator(".fighters .dead")).toHaveCount(12);
  await tap(page, "End the fight");
  await expect(page.locator(".fighters li")).toHaveCount(4);

  await tap(page, "Rest", "Until whole");
  await expect(points(page, "Fighter")).toHaveText("17 of 17");
  await menu(page, "Experience", "9", "0", "0", "0", "Award");
  await expect(row(page, "Fighter")).toContainText("can gain a level");
  await tap(page, row(page, "Fighter"), "Gain a level");
  const full = Number(/of (\d+)/.exec(await points(page, "Fighter").innerText())[1]);
  expect(full).toBeGreaterThan(17);

  await tap(page, row(page, "Thief"), "2", "Damage");
  await tap(page, "Encounter", "Two hold a doorway", "Bring the foes", "Roll initiative");
  await expect(page.locator(".fighters li")).toHaveCount(16);
  await expect(points(page, "Orc 12")).toHaveText("0 taken");
  const before = await page.locator(".fighters").innerText();
  await page.reload();
  await expect(page.locator(".fighters")).toHaveText(before, { useInnerText: true });

  await menu(page, "Morale and reaction", "They flee");
  await tap(page, "End the fight");
  await expect(points(page, "Fighter")).toHaveText(`${full} of ${full}`);
  await expect(points(page, "Thief")).toHaveText("5 of 7");
});

test("turns, spells and conditions of the fifth edition", async ({ page }) => {
  await play(
    page,
    `rules: 5e
sides:
  Party:
    - {name: Mira, level: 3, hp: 20, damage: 1d4, slots: [1], spells: [magic missile]}
    - {name: Bo, level: 3, hp: 30, bonus: 30, damage: 1}
  Foes: [{name: Ogre, count: 2, ac: 11, hp: 90, damage: 2d8}]`,
  );
  const turn = page.locator("[aria-current] .name");
  await menu(page, "Initiative");
  for (const [name, total] of Object.entries({ Mira: 20, Bo: 15, "Ogre 1": 9, "Ogre 2": 3 }))
    await field(page, name).fill(`${total}`);
  await expectUsable(page);
  await tap(page, "Set initiative", "Roll initiative");
  await expect(page.locator(".fighters .name")).toHaveText(["Mira", "Bo", "Ogre 1", "Ogre 2"]);

  await expect(row(page, "Mira")).toContainText(/1st\s1\/1/);
  await tap(page, "Attack");
  await field(page, "With").selectOption("magic missile");
  await tap(page, ...[1, 2, 2].map((n) => target(page, `Ogre ${n}`)), "Use magic missile");
  await expect(points(page, "Ogre 1")).toHaveText(/^8[5-8] of/);
  await expect(points(page, "Ogre 2")).toHaveText(/^8[0-6] of/);
  await expect(row(page, "Mira")).toContainText(/1st\s0\/1/);
  await tap(page, "Attack");
  await expect(page.getByRole("option", { name: "magic missile" })).toHaveCount(0);

  await tap(page, "Conditions");
  await field(page, "It concentrates on").fill("web");
  await tap(page, "Begin", row(page, "Ogre 1"), "Conditions");
  await field(page, "It is part of").selectOption("Mira");
  await tap(page, unfold(page, "Others too"), target(page, "Ogre 2"));
  await expectUsable(page);
  await tap(page, "restrained");
  await expect(row(page, "Ogre 2")).toContainText("restrained");
  await tap(page, row(page, "Mira"), "Drop web");
  await expect(page.locator(".fighters")).not.toContainText("restrained");

  await tap(page, row(page, "Bo"), "Conditions", "More exhausted", row(page, "Bo"), "Conditions");
  await field(page, "It lasts").selectOption("round");
  await tap(page, "deafened");
  await expect(row(page, "Bo")).toContainText(/(?=.*exhaust)(?=.*deafened)/);
  await tap(page, "Next turn", "More to do", "Delay");
  await expect(turn).toHaveText("Ogre 1");
  await menu(page, "Ready an action", "Ready");
  await expect(row(page, "Ogre 1")).toContainText("ready");
  await tap(page, row(page, "Bo"), "Act now");
  await expect(turn).toHaveText("Bo");
  await menu(page, "Pass a round");
  await expect(row(page, "Bo")).not.toContainText("deafened");

  await tap(page, row(page, "Bo"), unfold(page, "Save for half"));
  await field(page, "Save for half").selectOption("dex");
  await field(page, "DC").fill("1");
  await tap(page, "8", "Damage", "Stat block of Bo", "Edit");
  await field(page, "Full hit points").fill("40");
  await tap(page, "Change it");
  await expect(points(page, "Bo")).toHaveText("36 of 40");

  await tap(page, "Campaign", field(page, "Hide armour class"), "Close");
  await expect(row(page, "Ogre 1")).toContainText("AC ?");
  await menu(page, "Roll dice", "2d6");
  await expect(page.locator(".rolled")).toContainText("2d6");

  await tap(page, "Close", "Campaign", field(page, "I roll my own dice"), "Close");
  await tap(page, row(page, "Bo"), "Attack", target(page, "Ogre 2"));
  await expect(
    page.getByRole("dialog", { name: /^Roll d20.*attack by Bo on Ogre 2/ }),
  ).toBeVisible();
});

test("forms add and mend, Back closes them, and errors quote no command", async ({ page }) => {
  await visit(page, "dice");
  await visit(page, "table");
  await tap(page, "Add a creature");
  await field(page, "Monster or character").fill("cleric 3");
  await field(page, "Called").fill("Maud");
  await tap(page, "Add");
  await expect(row(page, "Maud")).toContainText("Party");
  await menu(page, "Travel", "Set out");
  await tap(page, row(page, "Maud"), "More", "Saving throw", "Roll");
  await expect(latest(page)).toContainText(/Maud.*sav/);
  await tap(page, row(page, "Maud"), "More", "Harm or poison", "Harm");
  await expect(row(page, "Maud")).toContainText("arm broken");

  await tap(page, "Add");
  await field(page, "Monster or character").fill("3 goblins");
  await tap(page, "Add", "Add", "Figures", "Another attack");
  const bear = { "Its name": "Bear", "Hit points": "2d", Attack: "claw", Times: "2" };
  const attacks = { Damage: "1d3", "Attack 2": "bite", "Damage 2": "1d6" };
  for (const [label, text] of Object.entries({ ...bear, ...attacks }))
    await field(page, label).fill(text);
  await tap(page, "Add");
  await expect(page.getByRole("alert")).toBeInViewport();
  await expect(page.getByRole("alert")).not.toContainText(/add Bear|hp=/);
  await field(page, "Hit points").fill("20");
  await tap(page, "Add", "Stat block of Bear");
  await expect(page.getByRole("dialog")).toContainText(/claw.*1d3.*bite.*1d6/);
  await expect(row(page, "Goblin 3")).toBeVisible();

  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await tap(page, "Campaign", "Close");
  await page.goBack();
  await expect(page).toHaveURL(/#dice$/);
});

test("a tap on the map moves the one whose turn it is", async ({ page }) => {
  await play(
    page,
    `map: "A...b\\n....."
legend: {A: Ann, b: Orc}
rules: {initiative: listed}
sides: {Party: [{name: Ann, level: 1, hp: 9, damage: 1}], Foes: [{name: Orc, hp: 5, damage: 1}]}`,
  );
  await tap(page, "Roll initiative", "Field");
  const ring = await page.locator(".map circle").boundingBox();
  const cell = ring.width / 1.1;
  await page.touchscreen.tap(ring.x + ring.width / 2 + cell, ring.y + ring.height / 2 + cell);
  await expect(latest(page)).toContainText("Ann moves 5 feet, to B2");
  expect(await journalOf(page)).toContain("move Ann B2");
  await expectUsable(page);
});

/** The words that are split over two lines, or stick out of their button. */
const brokenWords = (page) =>
  page.evaluate(() => {
    const broken = [];
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const { data, parentElement } = texts.currentNode;
      const frame = parentElement.closest("button, a, .segments")?.getBoundingClientRect();
      if (!parentElement.checkVisibility() || parentElement.offsetWidth === 1) continue;
      for (const { 0: word, index } of data.matchAll(/\p{L}+/gu)) {
        const range = new Range();
        range.setStart(texts.currentNode, index);
        range.setEnd(texts.currentNode, index + word.length);
        const [box, rest] = range.getClientRects();
        const outside = box && frame && box.right > Math.min(frame.right, innerWidth) + 1;
        if (outside || rest?.top > box?.top) broken.push(word);
      }
    }
    return broken;
  });

const creaturesInView = (page) =>
  page.locator(".fighters").evaluate((list) => {
    const room = list.getBoundingClientRect();
    const boxes = [...list.children].map((each) => each.getBoundingClientRect());
    const floor = Math.min(room.bottom, innerHeight);
    return boxes.filter(({ top, bottom }) => top >= room.top - 1 && bottom <= floor + 1).length;
  });

test("a small screen breaks no word, and shows four creatures or a whole outcome", async ({
  page,
}) => {
  await play(page, example("dragon.yaml"));
  await tap(page, "Roll initiative");
  expect(await creaturesInView(page)).toBeGreaterThanOrEqual(4);
  const browser = await page.context().newCDPSession(page);
  for (const [size, standard] of [
    [SMALL, 24],
    [{ width: 640, height: 360 }, 16],
  ]) {
    await browser.send("Page.setFontSizes", { fontSizes: { standard } });
    await page.setViewportSize(size);
    await expect.poll(() => creaturesInView(page)).toBeGreaterThanOrEqual(4);
    for (const controls of [
      [row(page, "Maud")],
      ...["Attack", "Conditions", "More", "Stat block", "Edit"].map((name) => [name]),
      ["Close", "Campaign"],
      ["Close", "More to do"],
      ["Add a creature", "Figures"],
      ["Close"],
    ]) {
      await tap(page, ...controls);
      expect(await brokenWords(page)).toEqual([]);
    }
  }
  await page.setViewportSize(SMALL);
  await tab(page, "Log");
  await command(page, 'use "Young green dragon" breath Brand,Wren,Maud,Orrin roll=1,72');
  await tab(page, "Turns");
  await expect(latest(page)).toContainText("Brand is down");
  for (const line of await latest(page).locator("p").all())
    await expect(line).toBeInViewport({ ratio: 0.99 });
  await button(page, "Show the creatures").tap();
  await expect(latest(page)).toBeHidden();
});
