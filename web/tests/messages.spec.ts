// The page has fields and buttons, so nothing on it may name a flag, a command or a file path.
import { button, drop, example, expect, field, open, settled, tab, test, visit } from "./page";
import { command } from "./table/table";

const OF_A_TERMINAL = /(^|[\s(])--[a-z]|\bhitdice [a-z]+ [A-Z-]|\.ya?ml\b|\w:\d+:\d+|<stdin>|[⟦⟧]/;

async function expectPlain(page) {
  await settled(page);
  expect(await page.locator("main").innerText()).not.toMatch(OF_A_TERMINAL);
}

/** Types something wrong, which must give an error with these words, and then takes it back. */
async function expectError(page, label, wrong, words) {
  const before = await field(page, label).inputValue();
  await field(page, label).fill(wrong);
  await expect(page.getByRole("alert").first()).toContainText(words);
  await expectPlain(page);
  await field(page, label).fill(before);
}

test("in a fight and its studies", async ({ page }) => {
  await visit(page, "fight");
  await expectError(page, "Fights", "many", "“Fights”");
  await expectError(page, "Seed", "-1", "“Seed”");
  await field(page, "Fights").fill("200");
  await expectError(page, "Goblin: AC", "high", "high");
  await tab(page, "What if");
  await expectError(page, "Over", "1 to", "1");
  await field(page, "Over").fill("1 to 70");
  await expectPlain(page);
  await tab(page, "Balance");
  await expectError(page, "Is", "often", "often");
  await expectPlain(page);
  await tab(page, "Rank");
  await expectPlain(page);
});

test("in mistakes for which the command has advice", async ({ page }) => {
  await visit(page, "fight");
  for (const [foes, words] of [
    ["[{monster: ogre, without: wings}]", "wings"],
    ["[{include: foes, count: 2}]", "include"],
    ["{include: foes}", "foes"],
    ["[{hp: 3#2d6, damage: 1}]", "#"],
  ]) {
    await open(page, `sides: {Party: fighter 3, Foes: ${foes}}`);
    await expect(page.getByRole("alert")).toContainText(words);
    if (foes.includes("include"))
      await expect(page.getByText("only what is in its library")).toBeVisible();
    await expectPlain(page);
  }
});

test("in a journey", async ({ page }) => {
  await visit(page, "journey");
  await expectError(page, "Journeys", "0", "“Journeys”");
  await field(page, "Journeys").fill("50");
  for (const name of ["Odds", "What if", "Worth of a point", "Costs", "Diary"]) {
    await tab(page, name);
    await expectPlain(page);
  }
  await expectError(page, "Journey", "first", "“Journey”");
});

test("in dice and tribes", async ({ page }) => {
  await visit(page, "dice");
  await field(page, "Dice").fill("3#2d6");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("#");
  await expectPlain(page);
  await tab(page, "Compare");
  await expectError(page, "At least", "much", "“At least”");
  await field(page, "Dice 1").fill("30d100");
  await expectPlain(page);
  await tab(page, "Attrition");
  await expectError(page, "Chance to hit", "often", "often");
  await expectError(page, "Damage", "2d", "2d");
  await tab(page, "Tables");
  await expectError(page, "Hit dice", "lots", "lots");
  await visit(page, "tribe");
  await field(page, "Who is picked").selectOption("by a rule…");
  await expectError(page, "Role or rule", "tallest", "tallest");
  await expectError(page, "Kind", "wombat", "wombat");
  await field(page, "How many").fill("500");
  await expectPlain(page);
});

test("at the table", async ({ page }) => {
  await visit(page, "fight");
  await open(page, example("duel.yaml"));
  await visit(page, "table");
  await button(page, "Play this encounter").click();
  await command(page, "start", "auto");
  await expectPlain(page);
  await field(page, "Any command").fill("damage Nobody 3");
  await button(page, "Run").click();
  await expect(page.getByRole("alert")).toContainText("Nobody");
  await expectPlain(page);
});

test("a bestiary's warnings are shown, whether it is dropped or pasted", async ({ page }) => {
  const bestiary = "name,ac,hp,damage,flavour\nGrub,12,4,1d4,sour\nMite,11,2,1d2,sweet\n";
  const warning = page.getByRole("dialog").locator(".callout", { hasText: "flavour" });
  await visit(page, "fight");
  await drop(page, "grubs.csv", bestiary);
  await expect(warning).toBeVisible();
  await field(page, "Stat block").fill("");
  await expect(warning).toBeHidden();
  await field(page, "Stat block").fill(bestiary);
  await expect(warning).toBeVisible();
  await expect(page.getByRole("button", { name: /^Mite/ })).toBeVisible();
  await field(page, "Stat block").fill("name,ac,hp\nWisp,12,\nShade,11,\n");
  await expect(page.getByRole("alert")).toBeVisible();
  await expect(page.getByRole("dialog")).toContainText(/Skipped Wisp: .*hit points/);
  await expectPlain(page);
});
