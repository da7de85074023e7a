import { readFileSync } from "node:fs";
import {
  button,
  drop,
  example,
  expect,
  expectUsable,
  field,
  hitdice,
  HOSTILE,
  percent,
  saved,
  savedText,
  settled,
  tab,
  test,
  visit,
} from "./page";

const arriving = (page) => page.locator(".winners td.r").first();

function walked(text, ...changes) {
  const words = ["journey", "-", "--json", "--seed", "1", "--trials", "2000"];
  const json = hitdice([...words, ...changes.flatMap((each) => ["--set", each])], text);
  return percent(JSON.parse(json).all_arrive, 1);
}

test.beforeEach(async ({ page }) => {
  await visit(page, "journey");
  await field(page, "Journeys").fill("2000");
});

test("the odds are the command's, and follow the road and the gear", async ({ page }) => {
  const wilds = example("wilds.yaml");
  await expect(arriving(page)).toHaveText(walked(wilds));
  await expect(page.locator(".plot svg")).toBeVisible();
  await field(page, "leg 3: Route").selectOption("road");
  await expect(arriving(page)).toHaveText(walked(wilds, "legs.3.route=road"));
  await expectUsable(page);
  await tab(page, "Party");
  await field(page, "Footwear").selectOption("barefoot");
  await expect(arriving(page)).toHaveText(walked(wilds, "legs.3.route=road", "footwear=barefoot"));
  await expectUsable(page);
});

test("supplies and turning back are set in the form, and deaths are told by cause", async ({
  page,
}) => {
  const wilds = example("wilds.yaml");
  await expect(page.locator(".results")).toContainText("What kills: fights");
  await field(page, "leg 1: Miles").fill("300.5");
  await field(page, "Days of food").fill("0");
  await field(page, "Days of water").fill("0");
  const changes = ["legs.1.miles=300.5", "food_days=0", "water_days=0"];
  await expect(arriving(page)).toHaveText(walked(wilds, ...changes));
  await expect(page.locator(".winners")).toContainText("They turn back");
  await field(page, "In dire straits").selectOption("no");
  await expect(arriving(page)).toHaveText(walked(wilds, ...changes, "turn_back=no"));
  await expect(page.locator(".winners")).not.toContainText("They turn back");
  await tab(page, "Diary");
  await expect(page.locator(".results")).toContainText("no food");
});

test("whatever the forms add makes a file that the command reads", async ({ page }) => {
  await button(page, "Remove leg 1").click();
  for (const name of ["Road", "Fight", "Rest", "Inn", "Wandering foes"])
    await button(page, name).click();
  await field(page, "leg 5: Name").fill(HOSTILE);
  await tab(page, "Party");
  await button(page, "Another traveller").click();
  await field(page, "traveller 5: Character").fill("cleric 6");
  await expect(page.locator(".results")).toContainText(HOSTILE);
  await settled(page);
  const text = await savedText(page);
  await expect(arriving(page)).toHaveText(walked(text));
  const { legs, creatures } = JSON.parse(
    hitdice(["journey", "-", "--json", "--trials", "1"], text),
  );
  expect([legs.length, creatures.length]).toEqual([7, 5]);
});

test("a dropped journey has costs, a diary, a sweep and variants", async ({ page }) => {
  await tab(page, "Costs");
  await expect(page.locator(".results")).toContainText("hp a day");
  await expectUsable(page);
  await tab(page, "What if");
  await expect(page.locator(".plot circle")).toHaveCount(8);
  await expectUsable(page);
  await drop(page, "dungeon.yaml", example("dungeon.yaml"));
  await tab(page, "Variants");
  await expect(page.locator(".results")).toContainText("no short rests");
  await tab(page, "Worth of a point");
  await expect(page.locator(".results .variants")).not.toContainText("no short rests");
  await tab(page, "Diary");
  await button(page, "Another").click();
  await expect(page.locator(".results")).toContainText("journey 2");
  await expect(page.locator(".results")).toContainText("Gate guards");
});

test("a saved report has its charts drawn", async ({ page }) => {
  const html = readFileSync(await saved(page, button(page, "Save the report")), "utf8");
  expect(html).toContain('<div class="plot"><svg');
  expect(html).not.toContain("mark_at");
});

test("a mistake marks its field, and hides the old answer", async ({ page }) => {
  await field(page, "leg 1: Miles").fill("far");
  await expect(field(page, "leg 1: Miles")).toHaveAttribute("aria-invalid", "true");
  await expect(page.getByRole("alert")).toContainText("far");
  await expect(arriving(page)).toHaveCount(0);
});
