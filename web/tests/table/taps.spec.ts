// The second of two quick taps counts only for what was there at the first. Each waits for the
// page to change between the two, which is the worst case, and the clock stands still meanwhile.
import { button, expect, field, holdAnswers, PHONE, settled, tab, test, visit } from "../page";
import { command, journalOf, row, seat } from "./table";

test.use({ hasTouch: true });

const HANDS = {
  async click(page, x, y, clickCount) {
    await page.mouse.move(x, y);
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
  },
  tap: (page, x, y) => page.touchscreen.tap(x, y),
};

const stopTheClock = (page) =>
  page.evaluate(() => Object.defineProperty(Event.prototype, "timeStamp", { get: () => 1e12 }));
const played = async (page) => {
  await settled(page);
  const journal = await journalOf(page);
  return [...journal.matchAll(/"command":"(\w+)/g)].map(([, verb]) => verb).slice(2);
};

for (const [name, hand] of Object.entries(HANDS)) {
  async function twice(page, control, between = () => settled(page)) {
    await control.click({ trial: true });
    const { x, y, width, height } = await control.boundingBox();
    await stopTheClock(page);
    await hand(page, x + width - 12, y + height / 2, 1);
    await between();
    await hand(page, x + width - 12, y + height / 2, 2);
  }

  for (const [view, bin, rows, before, panel] of [
    ["fight", "Remove Cleric", ".creature", 5],
    ["journey", "Remove traveller 1", ".rows > li", 4, "Party"],
  ])
    test(`a double ${name} on a bin of the ${view} removes one`, async ({ page }) => {
      await visit(page, view);
      if (panel) await tab(page, panel);
      const one = () => expect(page.locator(rows)).toHaveCount(before - 1);
      await twice(page, button(page, bin), one);
      await settled(page);
      await one();
    });

  test(`a double ${name} removes one kind of dice`, async ({ page }) => {
    await visit(page, "dice");
    await tab(page, "Compare");
    await button(page, "Add dice").click();
    await twice(page, button(page, "Remove dice 1"));
    await expect(field(page, "Dice 1")).toHaveValue("4d6kh3");
  });

  test(`a double ${name} on Roll initiative passes no turn, and two on Next turn pass two`, async ({
    page,
  }) => {
    await visit(page, "table");
    await seat(page);
    await page.setViewportSize(PHONE);
    await twice(page, button(page, "Roll initiative"), () => button(page, "Next turn").waitFor());
    expect(await played(page)).toEqual(["start"]);
    await page.reload();
    await twice(page, button(page, "Next turn"));
    await expect.poll(() => played(page)).toEqual(["start", "next", "next"]);
  });

  test(`a double ${name} on Damage passes no turn, and two on 1 make 11`, async ({ page }) => {
    await visit(page, "table");
    await seat(page);
    await command(page, "start");
    await page.setViewportSize(PHONE);
    await row(page, "Bram").click();
    await twice(page, button(page, "1"));
    await twice(page, button(page, "Damage"), () =>
      page.getByRole("dialog").waitFor({ state: "detached" }),
    );
    expect(await played(page)).toEqual(["start", "damage"]);
    await expect(row(page, "Bram")).toContainText("29 of 40");
    await expect(page.getByRole("dialog")).toHaveCount(0);
  });
}

test("quick taps on neighbouring keys both count", async ({ page }) => {
  await visit(page, "table");
  await seat(page);
  await row(page, "Bram").click();
  await stopTheClock(page);
  const { width } = await button(page, "1").boundingBox();
  await button(page, "1").tap({ position: { x: width - 6, y: 20 } });
  await button(page, "2").tap({ position: { x: 6, y: 20 } });
  await expect(field(page, "Amount")).toHaveValue("12");
});

test("a double click that is over before the answer acts once", async ({ page }) => {
  await visit(page, "table");
  await seat(page);
  let release = await holdAnswers(page);
  await button(page, "Roll initiative").dblclick();
  await release();
  expect(await played(page)).toEqual(["start"]);
  await expect(page.getByRole("alert")).toHaveCount(0);

  await visit(page, "fight");
  await button(page, "Paste").last().click();
  await field(page, "Stat block").fill("Troll: AC 4, HD 6+3, Att 1 x bite (1d10), ML 10");
  const troll = page.getByRole("button", { name: /^Troll/ });
  await troll.waitFor();
  release = await holdAnswers(page);
  await troll.dblclick();
  await release();
  await field(page, "Troll: Name").first().waitFor();
  await settled(page);
  await expect(field(page, "Troll: Name")).toHaveCount(1);
});
