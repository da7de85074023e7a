// The character sheet. What it writes is checked against the command.
import {
  button,
  creaturesOf,
  drop,
  expect,
  expectUsable,
  field,
  HOSTILE,
  open,
  PHONE,
  savedText,
  settled,
  test,
  visit,
} from "../page";

const sheetOf = (page) => page.getByRole("dialog", { name: "Character sheet" });
const figuresOf = (page) => page.getByRole("region", { name: "As it fights" });
const fightOf = (rules, ...party) =>
  `rules: ${rules}\nsides:\n  Party:\n${party.map((each) => `    - ${each}\n`).join("")}  Foes: [{name: Post, hp: 30, damage: 1d6}]\n`;
const actionsOf = (creature) => creature.actions.map(({ name }) => name);
const attacksOf = (creature) =>
  creature.attacks.map((each) => [each.name, each.bonus, each.damage.dice]);

async function begin(page, text, size) {
  if (size) await page.setViewportSize(size);
  await visit(page, "fight");
  await open(page, text);
}

async function openSheet(page, owner) {
  await button(page, `Sheet of ${owner}`).click();
  await expect(field(sheetOf(page), "Edition")).toBeVisible();
  return sheetOf(page);
}

async function choose(sheet, choices) {
  for (const [label, value] of choices) await field(sheet, label).selectOption(value);
}

async function tick(sheet, spell, on = true) {
  await field(sheet, "Find a spell").fill(spell);
  await sheet.getByRole("checkbox", { name: spell, exact: true }).setChecked(on);
}

/** Closes the sheet, whose figures must be those that the command has for what was saved. */
async function finish(page, place = 0) {
  await settled(page);
  const shown = await figuresOf(page).innerText();
  await button(sheetOf(page), "Close").click();
  const creature = creaturesOf(await savedText(page))[place];
  expect(shown).toMatch(new RegExp(`Armour class\\s+(-?\\d+ \\[)?${creature.ac}\\b`));
  expect(shown).toContain(`Hit points\n${creature.hp.dice}\n`);
  for (const [name, bonus, dice] of attacksOf(creature))
    expect(shown).toContain(`${name} +${bonus}, ${dice}`);
  return creature;
}

for (const [name, size] of [["a desktop"], ["a phone", PHONE]]) {
  test(
    `characters of three editions are entered on ${name}`,
    { tag: size ? [] : "@main" },
    async ({ page }) => {
      test.slow();
      const text = fightOf("5e", "wizard 5", "fighter 6", "classic cleric 4");
      const [wizard, fighter] = creaturesOf(text);
      await begin(page, text, size);

      let sheet = await openSheet(page, "Wizard");
      await expect(field(sheet, "Intelligence")).toHaveAttribute("placeholder", "18");
      await field(sheet, "Name").fill("Orrin");
      await tick(sheet, "haste");
      await tick(sheet, "misty step", false);
      await tick(sheet, "major image");
      await expect(figuresOf(page)).toContainText("Not modelledmajor image");
      await expectUsable(page);
      const orrin = await finish(page);
      const kept = actionsOf(wizard).filter((each) => each !== "misty step");
      expect(actionsOf(orrin).sort()).toEqual([...kept, "haste"].sort());
      expect([orrin.name, orrin.ac, orrin.hp, orrin.attacks]).toEqual([
        "Orrin",
        wizard.ac,
        wizard.hp,
        wizard.attacks,
      ]);

      sheet = await openSheet(page, "Fighter");
      await choose(sheet, [["Add a weapon", "longbow"]]);
      expect((await finish(page, 1)).attacks[0]).toEqual(fighter.attacks[0]);
      sheet = await openSheet(page, "Fighter");
      await choose(sheet, [
        ["Edition", "2024"],
        ["Species", "dwarf"],
        ["Add a weapon", "rapier"],
        ["Weapon 3: Magic", "+2"],
      ]);
      await button(sheet, "Remove longsword").click();
      await button(sheet, "More of rapier +2").click();
      await button(sheet, "Main weapon").click();
      await button(sheet, "Another class").click();
      await choose(sheet, [
        ["Class 2", "rogue"],
        ["Level 2", "3"],
        ["Subclass", "battle master"],
        ["Armour", "half plate"],
        ["Armour: Magic", "+1"],
        ["Shield", "shield"],
        ["Add a style", "archery"],
        ["Add a feat", "tough"],
        ["Add an item", "potion of healing"],
      ]);
      await field(sheet, "potion of healing: How many").fill("3");
      await field(sheet, "Dexterity").fill("20");
      await sheet.getByRole("checkbox", { name: "parry" }).check();
      await sheet.getByRole("checkbox", { name: "riposte" }).uncheck();
      const wanted = `{character: 2024 fighter 6 / rogue 3, subclass: battle master, species: dwarf, dexterity: 20,
        weapons: [rapier +2, longbow], items: [half plate +1, shield, 3 potions of healing],
        style: [defense, archery], feats: [tough], features: [parry], without: [riposte]}`;
      expect(await finish(page, 1)).toEqual(creaturesOf(fightOf("5e", wanted))[0]);

      sheet = await openSheet(page, "Cleric");
      await expect(figuresOf(page)).toContainText("Death 11, Wands 12");
      await choose(sheet, [
        ["Armour", "chain mail"],
        ["Weapon 1: Magic", "+1"],
        ["Add a weapon", "sling"],
      ]);
      await field(sheet, "Strength").fill("16");
      await tick(sheet, "cure light wounds");
      await choose(sheet, [["cure light wounds: Times memorised", "2"]]);
      await tick(sheet, "bless", false);
      const cleric = await finish(page, 2);
      expect(cleric.ac).toBe(15);
      expect(attacksOf(cleric)).toEqual([
        ["mace +1", 3, "1d6+3"],
        ["sling", 0, "1d4"],
      ]);
      expect(actionsOf(cleric)).toContain("hold person");
      expect(actionsOf(cleric)).not.toContain("bless");
    },
  );
}

test("a mistake is mended on the sheet, and a change of game can be undone", async ({ page }) => {
  const text = fightOf(
    "5e",
    "&ann {character: wizard 5, name: Ann, spells: [fireball, shield]} # hers",
    "{<<: *ann, name: Bo}",
  );
  await begin(page, text);
  const sheet = await openSheet(page, "Bo");
  await field(sheet, "Strength").fill("lots");
  await expect(field(sheet, "Strength")).toHaveAttribute("aria-invalid", "true");
  await field(sheet, "Strength").fill("");
  await choose(sheet, [["Level", "3"]]);
  await expect(sheet.getByRole("alert")).toContainText("needs a slot of level 3");
  await tick(sheet, "fireball", false);
  await field(sheet, "What else it has").fill(HOSTILE);
  await button(sheet, "Add").click();
  await expect(figuresOf(page)).toContainText(HOSTILE);
  await field(sheet, "What else it has").fill("a lucky coin");
  await button(sheet, "Close").click();
  await openSheet(page, "Bo");
  await expect(button(sheet, "Remove a lucky coin")).toBeVisible();
  await expect(button(sheet, `Remove ${HOSTILE}`)).toHaveCount(1);
  await page.waitForTimeout(800);
  await choose(sheet, [["Edition", "classic"]]);
  await expect(sheet.getByRole("status")).toContainText(
    "do not carry over to the other game: spells",
  );
  await button(sheet, "Undo").click();
  await expect(field(sheet, "Class")).toHaveValue("wizard");
  await sheet.getByText("Every other field").click();
  await expect(button(sheet, "Add a field")).toBeVisible();
  expect(actionsOf(await finish(page, 1))).toEqual(["shield"]);
  expect(await savedText(page)).toContain("spells: [fireball, shield]} # hers");
});

const actor = (name, level) =>
  JSON.stringify({
    name,
    type: "character",
    system: {
      abilities: Object.fromEntries(
        ["str", "dex", "con", "int", "wis", "cha"].map((key) => [key, { value: 14 }]),
      ),
      attributes: { hp: { value: 31, max: 31 }, ac: { calc: "flat", flat: 17 } },
    },
    items: [
      {
        name: "Fighter",
        type: "class",
        system: { identifier: "fighter", levels: level, hitDice: "d10" },
      },
      { name: "Moon Dancer", type: "feat", system: { type: { value: "feat" } } },
    ],
  });

test("an exported sheet is dropped, pasted and then edited", async ({ page }) => {
  await begin(page, fightOf("5e", "cleric 3"), PHONE);
  await drop(page, "ida.json", actor("Ida", 4));
  await expect(page.getByRole("dialog")).toContainText("Not modelled: Moon Dancer");
  await expectUsable(page);
  await button(page, "Add 1 character").click();
  let sheet = await openSheet(page, "Ida");
  await expect(figuresOf(page)).toContainText("Moon Dancer");
  await choose(sheet, [["Add a weapon", "longbow"]]);
  expect(await finish(page, 1)).toMatchObject({
    side: "Party",
    level: 4,
    ac: 17,
    unmodelled: ["Moon Dancer"],
  });

  await drop(page, "ida.json", actor("Ida", 5));
  await button(page, "Add 1 character").click();
  await expect(page.getByText("is replaced")).toBeVisible();
  await button(page, "Dismiss").click();
  sheet = await openSheet(page, "Cleric");
  await button(sheet, "Import").click();
  await field(page, "Or paste its text").fill(actor("Jon", 2));
  await button(page, "Put Jon on this sheet").click();
  await button(sheet, "Work them out instead").click();
  await expect(field(sheet, "Hit points")).toHaveAttribute("placeholder", "20");
  await finish(page);
  const all = creaturesOf(await savedText(page)).map(({ name, level }) => `${name} ${level}`);
  expect(all).toEqual(["Jon 2", "Ida 5", "Post 0"]);

  await visit(page, "library");
  await drop(page, "kit.json", actor("Kit", 1));
  await button(page, "Add 1 character").click();
  await expect(page.getByRole("list", { name: "Members" })).toContainText("Kit");
});
