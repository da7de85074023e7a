// A monster's sheet, and the form for house rules.
import { button, creaturesOf, expect, expectUsable, field, hitdice, open, percent } from "../page";
import { PHONE, savedText, settled, tab, test, visit } from "../page";
import { chanceOf, expectOdds, group, pick, unfold } from "../record-form";

const ANN = "{name: Ann, level: 2, ac: 14, hp: 14, bonus: 4, damage: 1d8}";
const fight = (foe, rules = "5e") =>
  `rules: ${rules}\nsides:\n  Party: [${ANN}]\n  Foes:\n    - ${foe}\n`;
const DRAKE = "{name: Drake, ac: 12, hp: 16, bonus: 5, damage: 1d4}";

async function start(page, text) {
  await visit(page, "fight");
  await open(page, text);
}

async function openSheet(page, name) {
  await button(page, `Sheet of ${name}`).click();
  const sheet = page.getByRole("dialog");
  await expect(field(sheet, "Armour class")).toBeVisible();
  return sheet;
}

async function closeSheet(page) {
  await settled(page);
  await button(page, "Done").click();
}

test("a monster gets a breath weapon with no YAML", { tag: "@main" }, async ({ page }) => {
  await page.setViewportSize(PHONE);
  await start(page, fight(DRAKE));
  const sheet = await openSheet(page, "Drake");
  await pick(sheet, "Add an action", "Breath weapon");
  const breath = group(sheet, "Breath");
  await field(breath, "Damage").fill("2dd");
  await expect(breath.locator(".cell", { has: field(page, "Damage") })).toContainText(
    "Cannot read",
  );
  await field(breath, "Damage").fill("2d4");
  await field(breath, "Type of damage").selectOption("cold");
  await field(breath, "Kind of save").selectOption("con");
  await field(breath, "DC").fill("12");
  await field(breath, "Recharges on").fill("6");
  await pick(breath, "Add an effect", "Poisoned");
  await pick(group(breath, "Poisoned"), "Add a field", "Rounds");
  await field(breath, "Rounds").fill("1");
  await pick(sheet, "Add a defence", "Resists");
  await pick(sheet, "Add to Resists", "fire");
  await button(sheet, "Add an attack").click();
  await field(sheet, "Damage").first().fill("1d2");
  await expectUsable(page);
  await closeSheet(page);
  await expectOdds(
    page,
    fight(`{name: Drake, ac: 12, hp: 16, bonus: 5, resist: fire, attacks: [1d4, 1d2], actions: [
      {name: Breath, recharge: 6, damage: 2d4, type: cold, area: 30, shape: cone, save: con 12 half,
       effect: {condition: poisoned, rounds: 1}}]}`),
  );
});

test("a monster that is only named shows what it has, and only changes are written", async ({
  page,
}) => {
  const text = fight("2 young red dragons # mind the gold");
  await start(page, text);
  let sheet = await openSheet(page, "Young Red Dragon");
  await expect(field(sheet, "Armour class")).toHaveAttribute("placeholder", "18");
  await expect(group(sheet, "Immune to")).toContainText("fire");
  await unfold(sheet, "Fire Breath");
  await expect(field(sheet, "DC")).toHaveValue("17");
  await closeSheet(page);
  expect(await savedText(page)).toBe(text);

  sheet = await openSheet(page, "Young Red Dragon");
  await field(sheet, "Armour class").pressSequentially("15");
  await unfold(sheet, "Fire Breath");
  await field(sheet, "DC").fill("11");
  await field(sheet, "Type of damage").selectOption("cold");
  await button(sheet, "Remove fire").click();
  await button(sheet, "Keep in the library").click();
  await expect(field(sheet, "Name in the library")).toHaveValue("My Young Red Dragon");
  await settled(page);
  await button(sheet, "Keep").click();
  await closeSheet(page);
  const changed = await savedText(page);
  expect(changed).toContain("# mind the gold");
  expect(changed).not.toContain("attacks");
  const [was, now] = [text, changed].map((each) => creaturesOf(each)[1]);
  expect(now).toMatchObject({ count: 2, ac: 15, hp: was.hp, attacks: was.attacks });
  expect(now.actions).toMatchObject([{ recharge: 5, area: 30, save: "dex 11 half" }]);
  expect(changed).toMatch(/damage: 16d6,.*type: cold/);
  expect(changed).toContain("immune: []");

  await open(page, fight("my young red dragon"));
  sheet = await openSheet(page, "My Young Red Dragon");
  await expect(field(sheet, "Armour class")).toHaveAttribute("placeholder", "15");
  await expect(field(sheet, "Count")).toHaveAttribute("placeholder", "1");
});

test("a paste fills a monster of the library, and says what was not understood", async ({
  page,
}) => {
  await visit(page, "library");
  await tab(page, "Monsters");
  await button(page, "New monster").click();
  await button(page, "Paste a stat block").click();
  await field(page, "Stat block").fill(
    "Bog lurker (3): AC 5 [14], HD 4+1, Att 1 x club (1d10), SA mud song",
  );
  await expect(page.getByText("Not understood")).toBeVisible();
  await button(page, "Fill the sheet with Bog lurker").click();
  await expect(field(page, "Hit dice")).toHaveValue("4+1");
  await expect(page.locator(".callout")).toContainText("mud song");
  await unfold(page, "Club");
  await field(page, "To hit").fill("much");
  await expect(group(page, "Club").getByRole("alert")).toContainText("must be a whole number");
  await field(page, "To hit").fill("6");
  await expectUsable(page);
  const [kept] = JSON.parse(hitdice(["monster", "-", "--json"], await savedText(page))).creatures;
  expect(kept).toMatchObject({ name: "Bog lurker", count: 1, ac: 14, attacks: [{ bonus: 6 }] });
});

test("short forms, aliases and other spellings keep their meaning", async ({ page }) => {
  const foe = (more) => `templates:
  orc: &orc {ac: 12, hp: 9, bonus: 2, saves: "Dex +2, Con +1", traits: "pack tactics, evasion"}
${fight(`<<: *orc # kept
      Name: Orc
      CR: 1
      attacks: [1d4, {name: sting, damage: 1, effects: {condition: prone, save: DC 12 str}}]${more}`)}`;
  await start(page, foe(""));
  const sheet = await openSheet(page, "Orc");
  await expect(field(sheet, "Saves")).toHaveAttribute("placeholder", "Dex +2, Con +1");
  await field(sheet, "Challenge").fill("2");
  await button(sheet, "Remove Evasion").click();
  await field(await unfold(sheet, "Attack 1"), "To hit").fill("7");
  await button(sheet, "Move Attack 1 down").click();
  await pick(await unfold(sheet, "Sting"), "Add an effect", "Blinded");
  await unfold(sheet, "Prone");
  await expect(field(group(sheet, "Prone"), "Saving throw")).toHaveValue("DC 12 str");
  await closeSheet(page);
  const text = await savedText(page);
  expect(text).toContain(foe("").split("CR")[0]);
  const wanted = fight(`{name: Orc, ac: 12, hp: 9, bonus: 2, saves: {dex: 2, con: 1}, cr: 2,
    traits: pack tactics, attacks: [{name: sting, damage: 1, effect: [{condition: prone, save: str 12},
    blinded]}, {damage: 1d4, bonus: 7}]}`);
  expect(creaturesOf(text)).toEqual(creaturesOf(wanted));
});

test("a house rule is built from lists, valued, and shared through the library", async ({
  page,
}) => {
  await start(page, fight(DRAKE));
  await tab(page, "Rules");
  await pick(page, "Add a rule", "A rule of your own");
  const rule = page.locator(".record-item").first();
  await field(rule, "Name").fill("Desperate");
  await pick(rule, "Add to Who has it", "characters");
  await field(rule, "Event").selectOption("rolls damage");
  await pick(rule, "Add a test", "It is down to half its hit points");
  await field(rule, "Test 1").fill("hp <= 75%");
  await button(rule, "Add what happens").click();
  await expect(rule.locator(".picker")).not.toContainText("Reroll");
  await field(rule, "Search").fill("add to");
  await field(rule, "Search").press("Enter");
  await page.keyboard.type("1d4");
  const own = (add) =>
    `{name: Desperate, for: characters, trigger: rolls damage, when: hp <= 75%, add: ${add}}`;
  const wanted = (...rules) => fight(DRAKE, `{preset: 5e, house: [${rules}]}`);
  await expectOdds(page, wanted(own("1d4")));

  const expectWorth = async (without, withIt) => {
    await button(page, "What is it worth?").click();
    const rows = page.getByRole("region", { name: "What it is worth" }).locator("tbody tr");
    await expect(rows.first()).toContainText(percent(chanceOf(without), 2));
    await expect(rows.last()).toContainText(percent(chanceOf(withIt), 2));
  };
  await expectWorth(wanted(), wanted(own("1d4")));
  await expectUsable(page);

  await pick(page, "Add a rule", "Escalation");
  const escalation = group(page, "Escalation");
  await expect(field(escalation, "Event")).toHaveValue("attacks");
  await field(escalation, "Add to the roll or amount").fill("2");
  const changed = "{rule: escalation, add: 2}";
  await button(page, "Keep these in the library").click();
  await button(page, "Keep").click();
  await expectOdds(page, wanted(own("1d4"), changed));

  await button(page, "Open in the library").click();
  await field(await unfold(page, "Desperate"), "Add to the roll or amount").fill("5");
  await expectWorth(wanted(changed), wanted(own("5"), changed));
  await visit(page, "fight");
  await expectOdds(page, wanted(own("5"), changed));
});

test("a second rule of one's own has a free name, and is guided in the form's words", async ({
  page,
}) => {
  const first = "{name: My rule, trigger: fells, heal: 1}";
  await start(page, fight(DRAKE, `{preset: 5e, house: [${first}]}`));
  await tab(page, "Rules");
  await pick(page, "Add a rule", "A rule of your own");
  const rule = group(page, "My rule 2");
  await expect(group(rule, "Who has it")).toContainText("everyone");
  await button(rule, "Add what happens").click();
  await field(rule, "Search").fill("prone");
  await field(rule, "Search").press("Enter");
  await pick(rule, "Add an effect", "Prone");
  await expect(rule.getByRole("alert")).toContainText("choose self or target under “To whom”");
  await field(rule, "To whom").selectOption("target");
  const second = "{name: My rule 2, trigger: hits, on: target, effect: prone}";
  await expectOdds(page, fight(DRAKE, `{preset: 5e, house: [${first}, ${second}]}`));
});
