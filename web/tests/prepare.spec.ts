// A week's preparation with no YAML, and finding it again after a restart with the network off.
import { board, paint, startGround } from "./map";
import { button, creaturesOf, expect, field, PHONE, savedText, settled } from "./page";
import { hitdice, percent, tab, test, visit, watch } from "./page";

const PARTY = [
  { name: "Bram", kind: "fighter", weapon: "battleaxe" },
  { name: "Odile", kind: "cleric", weapon: "spear", spell: "inflict wounds" },
  { name: "Wren", kind: "ranger", weapon: "hand crossbow" },
  { name: "Ysolde", kind: "sorcerer", weapon: "quarterstaff", spell: "thunderwave" },
];
const ENCOUNTERS = { "The gate": "Orc", "The kennel": "Dire Wolf", "The wall": "Scout" };

const chanceIn = async (page) => (await settled(page), page.locator(".glance b").textContent());

async function showShelf(page, name) {
  await page.getByRole("link", { name: "Library" }).click();
  await tab(page, name);
}

async function enterParty(page) {
  await showShelf(page, "Parties");
  await button(page, "New party").click();
  await field(page, "Name of the party").fill("The bold four");
  for (const { name, kind, weapon, spell } of PARTY) {
    await button(page, "Add a member").click();
    const sheet = page.getByRole("dialog");
    await field(sheet, "Name").fill(name);
    await field(sheet, "Class").selectOption(kind);
    await settled(page);
    await field(sheet, "Add a weapon").selectOption(weapon);
    await expect(button(sheet, `Remove ${weapon}`)).toBeVisible();
    if (spell) {
      await field(sheet, "Find a spell").fill(spell);
      await expect(field(sheet, spell)).not.toBeChecked();
      await field(sheet, spell).check();
    }
    await settled(page);
    await button(sheet, "Close").click();
  }
  await field(page, "Everyone’s level").selectOption("2");
  await expect(page.getByRole("listitem", { name: "Ysolde" })).toContainText("sorcerer 2");
}

async function enterEncounter(page, title, monster) {
  await showShelf(page, "Encounters");
  await button(page, "New encounter").click();
  await field(page, "Title").fill(title);
  const foes = page.getByRole("region", { name: "Foes" });
  await button(foes, "Bestiary").click();
  await page.getByRole("dialog").getByLabel("Search").fill(monster);
  await page.locator(".monsters").getByRole("button", { name: monster }).first().click();
  await field(page, `${monster}: Count`).fill("8");
  await button(foes, "Remove Bandit").click();
  // Fewer fights than usual keep the test short. A phone has that field under Details.
  const narrow = await button(page, "Details").isVisible();
  if (narrow) await button(page, "Details").click();
  await field(page, "Fights").fill("1000");
  if (narrow) await button(page, "Edit").click();
}

/** Resolves to each encounter's chance. */
async function prepare(page) {
  await visit(page, "fight");
  await page.getByRole("dialog").getByRole("button", { name: "D&D 5e" }).first().click();
  await enterParty(page);
  const chances = {};
  for (const [title, monster] of Object.entries(ENCOUNTERS)) {
    await enterEncounter(page, title, monster);
    chances[title] = await chanceIn(page);
  }
  await startGround(page, "Open ground");
  const inTheOpen = await chanceIn(page);
  await paint(page, "Cover", "L1", "L9");
  chances["The wall"] = await chanceIn(page);
  expect(chances["The wall"]).not.toBe(inTheOpen);
  await showShelf(page, "Encounters");
  for (const title in ENCOUNTERS) await field(page, `Tonight: ${title}`).check();
  await settled(page);
  return chances;
}

async function findAgain(page, chances) {
  await visit(page, "library");
  const tonight = page.getByRole("region", { name: "Tonight" });
  for (const [name, chance] of Object.entries(chances))
    await expect(tonight.getByRole("listitem", { name }).locator("dd").first()).toHaveText(chance);
  await tab(page, "As one day");
  await expect(tonight.getByRole("row", { name: /The wall/ }).first()).toBeVisible();
  await expect(tonight).not.toContainText("left out");

  await button(page, "The wall").click();
  expect(await chanceIn(page)).toBe(chances["The wall"]);
  await tab(page, "Map");
  await expect(board(page)).toBeVisible();
  const text = await savedText(page);
  expect(text).toMatch(/map: \|(\n.*\*.*){9}/);
  const { sides } = JSON.parse(hitdice("sim - --json --seed 1 --trials 1000".split(" "), text));
  expect(chances["The wall"]).toBe(percent(sides[0].win, 1));
  const creatures = creaturesOf(text);
  expect(creatures.at(-1)).toMatchObject({ name: "Scout", count: 8 });
  PARTY.forEach(({ name, weapon, spell }, i) => {
    expect(creatures[i]).toMatchObject({ name, level: 2 });
    expect(creatures[i].gear).toContain(weapon);
    if (spell) expect(creatures[i].actions.map((each) => each.name)).toContain(spell);
  });

  await showShelf(page, "Parties");
  await button(page, "The bold four").click();
  await button(page, "Sheet of Odile").click();
  await expect(button(page, "Remove spear")).toBeVisible();
  await expect(page.getByRole("dialog")).toContainText("inflict wounds");
}

for (const [device, options, tag = []] of [
  ["a desktop", { viewport: { width: 1280, height: 900 } }, "@main"],
  ["a phone", { viewport: PHONE, hasTouch: true, isMobile: true }],
])
  test(
    `a party and three encounters outlast a restart on ${device}`,
    { tag },
    async ({ playwright, browserName, channel, launchOptions }) => {
      test.slow();
      const profile = test.info().outputPath("profile");
      const session = async (offline, steps) => {
        const settings = { ...launchOptions, ...options, channel, offline };
        const context = await playwright[browserName].launchPersistentContext(profile, settings);
        context.setDefaultTimeout(30_000);
        const trouble = watch(context);
        const result = await steps(await context.newPage()).finally(() => context.close());
        expect(trouble).toEqual([]);
        return result;
      };
      const chances = await session(false, prepare);
      await session(true, (page) => findAgain(page, chances));
    },
  );
