import { readFileSync } from "node:fs";
import {
  button,
  expect,
  expectUsable,
  field,
  hitdice,
  HOSTILE,
  saved,
  settled,
  tab,
  test,
  visit,
} from "./page";

test.beforeEach(({ page }) => visit(page, "dice"));

test(
  "a seed rolls what the command rolls, and the roll is remembered",
  { tag: "@main" },
  async ({ page }) => {
    const { rolls } = JSON.parse(hitdice(["roll", "9d100kh7", "--seed", "5", "--json"]));
    await field(page, "Dice").fill("9d100kh7");
    await field(page, "Seed").fill("5");
    await page.keyboard.press("Enter");
    await expect(page.locator(".roll-total")).toHaveText(`${rolls[0].total}`);
    await expect(page.locator(".die-out")).toHaveCount(2);
    await page.reload();
    await expect(page.locator(".roll-total")).toHaveText(`${rolls[0].total}`);
    await expectUsable(page);
  },
);

test("bad dice are shown as text", async ({ page }) => {
  await field(page, "Dice").fill(HOSTILE);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("<img src=x");
});

test("a slower roll does not hide the mistake in a later one", async ({ page }) => {
  await expect(page.locator(".roll-total")).toBeVisible();
  await field(page, "Dice").fill("2d");
  await field(page, "Dice").evaluate((input) => {
    document.querySelector("[aria-label=d20]").click();
    input.form.requestSubmit();
  });
  await expect(page.locator(".roll-recent li")).toHaveCount(2);
  await settled(page);
  await expect(page.getByRole("alert")).toBeVisible();
});

test("distributions are compared, and saved as the command's CSV", async ({ page }) => {
  await tab(page, "Compare");
  await field(page, "Dice 1").fill("2d6");
  await field(page, "Dice 2").fill("1d12");
  await field(page, "At least").fill("10");
  await expect(page.locator(".dice-headline dd")).toHaveText(["16.67%", /^25(\.00)?%$/]);
  await expect(page.locator(".plot svg")).toBeVisible();
  const csv = readFileSync(await saved(page, button(page, "Save as CSV")), "utf8");
  expect(csv).toBe(hitdice(["dist", "2d6", "1d12", "--at-least", "10", "--csv"]));
  await expectUsable(page);
});

test("attrition tells how long a kill takes", async ({ page }) => {
  await tab(page, "Attrition");
  await field(page, "Chance to hit").fill("50");
  await field(page, "Damage").fill("4");
  await field(page, "The victim has").fill("12");
  await expect(page.locator(".outcome")).toContainText("6 on average");
  await expectUsable(page);
  await field(page, "After attacks").fill("many");
  await expect(page.getByRole("alert")).toContainText("After attacks");
});

test("tables for paper are printed alone", async ({ page }) => {
  await tab(page, "Tables");
  await field(page, "Hit dice").fill("1");
  await expect(page.locator(".paper-sheet table")).toHaveCount(1);
  const first = page.locator(".paper-sheet tr").nth(1).locator("td");
  await expect(first).toHaveText(["12", "25", "37", "50", "62", "75", "87", "X"]);
  await expectUsable(page);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".paper-sheet")).toBeVisible();
  await expect(page.locator(".masthead")).toBeHidden();
  await expect(button(page, "Print")).toBeHidden();
});
