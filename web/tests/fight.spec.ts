import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import {
  button,
  drop,
  example,
  expect,
  expectUsable,
  field,
  hitdice,
  HOSTILE,
  open,
  percent,
  PHONE,
  saved,
  settled,
  tab,
  test,
  visit,
} from "./page";

const winning = (page) => page.locator(".winners td.r").first();

function simulated(text, ...options) {
  const json = hitdice(["sim", "-", "--json", "--seed", "1", "--no-studies", ...options], text);
  return percent(JSON.parse(json).sides[0].win, 1);
}

test.beforeEach(({ page }) => visit(page, "fight"));

test("opens on an example, and the odds follow a change", { tag: "@main" }, async ({ page }) => {
  const ambush = example("ambush.yaml");
  await expect(winning(page)).toHaveText(simulated(ambush));
  await expect(page.locator(".verdict")).toHaveText("For Party this is deadly.");
  await expect(page.locator(".plot svg")).toHaveCount(2);
  await field(page, "Goblin: Count").fill("8");
  await expect(winning(page)).toHaveText(simulated(ambush, "--set", "Goblin.count=8"));
  await expectUsable(page);
});

for (const name of ["ambush", "dragon", "doorway", "stun"])
  test(`a seed gives the command's figures for ${name}`, async ({ page }) => {
    const text = example(`${name}.yaml`).replace(/^variants:.*/ms, "");
    await open(page, text);
    await field(page, "Fights").fill("3000");
    await field(page, "Seed").fill("18446744073709551615");
    await settled(page);
    const exact = (await page.locator(".odds").getAttribute("data-stage")) === "exact";
    const how = exact ? ["odds"] : ["sim", "--trials", "3000", "--seed", "18446744073709551615"];
    const figures = (report) => report.match(/\d+(\.\d+)?/g);
    const told = hitdice([...how, "-"], text);
    for (const section of ["What becomes of each", "Damage dealt and taken"]) {
      const shown = await page.locator(`section:has(h2:text("${section}")) table`).innerText();
      expect(figures(told).join(" ")).toContain(figures(shown).join(" "));
    }
    expect(told).toContain(await winning(page).innerText());
  });

test("a small fight is exact", async ({ page }) => {
  await button(page, "Open").click();
  await button(page, "Two duellists").click();
  const exact = JSON.parse(hitdice(["odds", "-", "--json"], example("duel.yaml")));
  await expect(page.locator(".footing")).toContainText("exact");
  await expect(winning(page)).toHaveText(percent(exact.sides[0].win, 2));
});

test("adds from the bestiary, the classes, a pasted line and a dropped file", async ({ page }) => {
  await field(page, "Fights").fill("2000");
  const foes = page.getByRole("region", { name: "Goblins" });
  await button(foes, "Bestiary").click();
  await field(page, "Search").fill("ogr");
  await expectUsable(page);
  await page.getByRole("button", { name: /^Ogre AC/ }).click();
  await button(page.getByRole("region", { name: "Party" }), "Bestiary").click();
  await tab(page, "Characters");
  await button(page, "magic-user").click();
  await button(foes, "Paste").click();
  await field(page, "Stat block").fill("Toll bandits (2): AC 7; HD 1; hp 7, 5; #AT 1; D 1-6");
  await page
    .getByRole("button", { name: /^Toll bandits/ })
    .first()
    .click();
  await expect(field(page, "Toll bandits: Hit points")).toHaveValue("[7, 5]");
  await drop(
    page,
    "mine.csv",
    Buffer.from("\ufeffname,ac,hp,damage\r\nGrüb,12,9,1d6\r\n", "utf16le"),
  );
  await page.getByRole("button", { name: /^Grüb/ }).click();
  await expect(field(page, "Grüb: AC")).toHaveValue("12");

  const file = await saved(page, button(page, "Save"));
  const { creatures } = JSON.parse(hitdice(["show", file, "--json"]));
  expect(creatures.map(({ name, side }) => `${side} ${name}`).slice(4)).toEqual([
    "Party Magic-user",
    ...["Goblin", "Ogre", "Toll bandits", "Toll bandits", "Grüb"].map((n) => `Goblins ${n}`),
  ]);
  await expect(winning(page)).toHaveText(simulated(readFileSync(file), "--trials", "2000"));
});

test("marks a mistake in the editor and in the form", async ({ page }) => {
  await field(page, "Thief: Damage").fill("1d");
  await expect(page.getByRole("alert")).toContainText("1d");
  await expect(field(page, "Thief: Damage")).toHaveAttribute("aria-invalid", "true");
  await expect(page.locator(".verdict")).toHaveCount(0);
  await tab(page, "YAML");
  const editor = page.getByRole("textbox", { name: "The encounter as YAML" });
  await expect(editor.locator(".cm-line:has(.cm-lintRange-error, .cm-lintPoint)")).toContainText(
    "Thief",
  );
  await editor.fill("sides:\n  A: [{hp: 4, damge: 1d6}]\n  B: [{hp: 4, damage: 1d6}]");
  await expect(editor.locator(".cm-lintRange-error")).toHaveText("damge");
  await expectUsable(page);
  await editor.fill("sides: [");
  await tab(page, "Sides");
  await button(page, "Mend it under YAML").click();
  await expect(editor).toHaveText("sides: [");
});

test("changes a preset and a house rule", async ({ page }) => {
  await field(page, "Fights").fill("2000");
  await tab(page, "Rules");
  await expect(field(page, "Morale")).toHaveAccessibleDescription(/\w+ \w+/);
  await field(page, "Morale").click();
  const ambush = example("ambush.yaml");
  const fearless = ["--trials", "2000", "--set", "rules.morale=no"];
  await expect(winning(page)).toHaveText(simulated(ambush, ...fearless));
  await field(page, "Preset").selectOption("gritty");
  await expect(winning(page)).toHaveText(simulated(ambush, "--set", "rules=gritty", ...fearless));
  await expect(field(page, "Stun")).toBeChecked();
  await expectUsable(page);
});

for (const name of ["ambush", "duel"])
  test(`the baseline of ${name} shows each fight's own headline`, async ({ page }) => {
    await open(page, example(`${name}.yaml`));
    await field(page, "Fights").fill("2000");
    await settled(page);
    const before = await winning(page).innerText();
    await button(page, "Pin as baseline").click();
    await page.locator(".of-hp input").first().fill("99");
    await expect(winning(page)).not.toHaveText(before);
    await settled(page);
    const now = await winning(page).innerText();
    const cells = (label) => page.locator(".baseline tbody tr", { hasText: label }).locator("td");
    await expect(cells("Now").first()).toHaveText(now);
    await expect(cells("Baseline").first()).toHaveText(before);
    const change = parseFloat(await cells("Now").nth(1).innerText());
    expect(change).toBeCloseTo(parseFloat(now) - parseFloat(before), 5);
    await expectUsable(page);
  });

test("sweeps, balances and ranks", async ({ page }) => {
  await field(page, "Fights").fill("2000");
  await tab(page, "What if");
  await field(page, "Over").fill("4 to 6");
  await expect(page.locator(".plot circle")).toHaveCount(6);
  await expectUsable(page);
  await button(page, "A second number").click();
  await field(page, "Over").last().fill("15, 17");
  await expect(page.locator(".plot rect")).toHaveCount(6);
  await tab(page, "Balance");
  await field(page, "Is").fill("90");
  const words = "balance - Goblin.count=4..6 --win 90% --json --seed 1 --trials 2000".split(" ");
  const { value } = JSON.parse(hitdice(words, example("ambush.yaml")));
  await button(page, `Make it ${value}`).click();
  await expect(field(page, "Goblin: Count")).toHaveValue(`${value}`);
  await tab(page, "Rank");
  await expect(page.locator(".variants")).toContainText("spread out");
  await expectUsable(page);
});

test("steps through one fight on its map", async ({ page }) => {
  const doorway = example("doorway.yaml");
  await open(page, doorway);
  await field(page, "Fights").fill("200");
  await tab(page, "One fight");
  const start = await page.getByAltText("The field. The start").getAttribute("src");
  await button(page, "Next round").click();
  await button(page, "Next round").click();
  await expect(page.locator(".replay .report")).toContainText("Round 2");
  await expect(page.getByAltText(/The field/)).not.toHaveAttribute("src", start);
  const told = hitdice("sim - --seed 1 --replay 1 --map-every 0".split(" "), doorway);
  const [, who, target, roll, damage] =
    /Round 2[^]*?  (.+) hits (.+) \(attack: (.*?)\) for (\d+)/.exec(told);
  const turn = page.locator(".replay .report p", {
    hasText: `${who} hits ${target} for ${damage} damage`,
  });
  await expect(turn.getByText(roll)).toBeHidden();
  await field(page, "Show the dice").check();
  await expect(turn.getByText(roll)).toBeVisible();
  await expectUsable(page);
});

test("hostile names stay text", async ({ page }) => {
  await field(page, "Fights").fill("500");
  for (const name of ["Title", "Side 1", "Fighter: Name"]) await field(page, name).fill(HOSTILE);
  await field(page, "Feet apart").fill("30");
  await expect(page.locator(".verdict")).toContainText(HOSTILE);
  await expect(page.locator(".key").first()).toContainText(HOSTILE);
  await button(page, "Pin as baseline").click();
  await tab(page, "What if");
  await expect(page.locator(".lead")).toContainText(HOSTILE);
  await tab(page, "One fight");
  await button(page, "Next round").click();
  await expect(page.locator(".replay .report")).toContainText(HOSTILE);
  await expect(page.locator("img[src=x]")).toHaveCount(0);
  await expectUsable(page);
});

test("a change cancels a run that would take hours", async ({ page }) => {
  await field(page, "Fights").fill("9000000000");
  await field(page, "Goblin: Count").fill("900");
  await expect(page.locator(".odds")).toHaveAttribute("aria-busy", "true");
  const busy = new Promise((resolve) => page.workers().forEach((w) => w.on("close", resolve)));
  await page.waitForTimeout(500);
  await field(page, "Fights").fill("100");
  await busy;
  await expect(page.locator(".footing")).toContainText("100 fights");
  await settled(page);
});

test("works by keyboard on a phone", async ({ page }) => {
  await page.setViewportSize(PHONE);
  const tabTo = async (target, key = "Tab") => {
    await expect(target).toBeVisible();
    for (let i = 0; i < 80 && !(await target.evaluate((e) => e.matches(":focus"))); i++)
      await page.keyboard.press(key);
    await expect(target).toBeFocused();
  };
  await tabTo(field(page, "Goblin: Count"));
  await page.keyboard.type("1");
  await expect(page.locator(".glance")).toContainText("risky");
  await tabTo(button(page, "Details"), "Shift+Tab");
  await page.keyboard.press("Enter");
  await expect(page.locator(".verdict")).toBeVisible();
  await tabTo(page.getByRole("radio", { name: "Odds" }));
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("ArrowLeft");
  await tabTo(button(page, "Next round"));
  await page.keyboard.press("Space");
  await expect(page.locator(".replay .report")).toContainText("Round 1");
});

for (const program of ["foundry", "beyond"])
  test(`a dropped sheet from ${program} has the figures that the command gives`, async ({
    page,
  }) => {
    const sheet = `../tests/fuzz/seeds/stat_block/${program}-character.json`;
    const [character] = JSON.parse(hitdice(["show", resolve(sheet), "--json"])).creatures;
    await field(page, "Fights").fill("500");
    await drop(page, "sheet.json", readFileSync(sheet));
    await button(page, "Add 1 character").click();
    await expect(button(page, `Sheet of ${character.name}`)).toBeVisible();
    const file = await saved(page, button(page, "Save"));
    const { creatures } = JSON.parse(hitdice(["show", file, "--json"]));
    const { ac, hp, attacks } = character;
    expect(creatures.find(({ name }) => name === character.name)).toMatchObject({
      ac,
      hp,
      attacks,
    });
    await expect(winning(page)).toHaveText(/%$/);
  });
