// How creatures play, what the result rests on, the best tactic, and advice at the table.
import { readFileSync } from "node:fs";
import { button, expect, expectUsable, field, open, settled, tab, test, visit } from "./page";

const FORD = readFileSync("../examples/best-play.yaml", "utf8");

test("a side's way of playing changes the odds", async ({ page }) => {
  const winning = page.locator(".winners td.r").first();
  await visit(page, "fight");
  await open(
    page,
    `rules: {preset: 5e, initiative: listed}
sides:
  A: [{hp: 1, hit: 100%, damage: 9, actions: [{name: poke, hit: 100%, damage: 1}]}]
  B: [{hp: 9, hit: 100%, damage: 1}]`,
  );
  await expect(winning).toContainText(/100|>99/);
  await field(page, "A: Plays").selectOption("listed");
  await expect(winning).toContainText(/^(0|<0)/);
  await field(page, "A: Fights to come today").fill("2");
  await settled(page);
  await expectUsable(page);
});

test("the report says what it rests on, and the best tactic can be pasted", async ({ page }) => {
  await visit(page, "fight");
  await open(page, FORD);
  await field(page, "Fights").fill("2000");
  await expect(page.locator(".odds")).toContainText("if the foes play sharply");
  await open(
    page,
    `rules: {preset: classic, initiative: listed}
sides:
  Orcs: [{name: Orc, count: 2, hp: 9, hit: 100%, damage: 3}]
  Party:
    - {name: Page, level: 1, hp: 2, hit: 10%, damage: 1}
    - {name: Mage, level: 1, hp: 6, hit: 100%, damage: 9, attacks: 2}`,
  );
  await tab(page, "What if");
  await tab(page, "Rank");
  await field(page, "For the side").selectOption("Orcs");
  await expect(page.locator(".results")).toContainText("best to");
  await expect(page.locator(".results pre")).toContainText(/\ntarget: deadliest/);
  await expectUsable(page);
});

test("advice is given when asked for, and goes with the turn", async ({ page }) => {
  await visit(page, "fight");
  await open(page, FORD);
  await visit(page, "table");
  await button(page, "Play this encounter").click();
  await button(page, "Roll initiative").click();
  const advice = page.getByRole("region", { name: "Advice" });
  await button(page, "What should Witch do?").click();
  await expect(advice).toContainText("Best for Witch");
  await expect(advice).toContainText("hex on Brute");
  await button(page, "Next turn").click();
  await button(page, "What should Guard do?").click();
  await expect(advice).toContainText("Best for Guard");
  await expectUsable(page);
});
