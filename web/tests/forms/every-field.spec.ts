// Every row of every table of fields has a control. The rows come from the engine, so a new one is
// tested as soon as it is written.
import { dirname } from "node:path";
import { pathToFileURL } from "node:url";
import { board, startGround } from "../map";
import {
  button,
  creaturesOf,
  expect,
  field,
  open,
  pageFile,
  savedText,
  tab,
  test,
  visit,
} from "../page";
import { unfold } from "../record-form";

async function rowsOf(...names) {
  const { run } = await import(pathToFileURL(`${dirname(pageFile)}/npm/index.js`).href);
  const { tables } = (await run("fields", {}, { formats: ["json"] })).json;
  expect(Object.keys(tables).sort()).toEqual(Object.values(TABLES).flat().sort());
  // A leg has the fields of the way.
  return names.flatMap((table) =>
    tables[table].map(({ key }) => `${table === "way" ? "leg" : table}.${key}`),
  );
}

const FIGHT = "rules: classic\nsides: {A: [{hp: 1, damage: 1}], B: [{hp: 1, damage: 1}]}";

const TABLES = {
  monster: ["creature", "attack", "action", "effect", "save", "saves", "rule", "step", "switches"],
  fight: ["encounter", "side", "symbol"],
  journey: ["journey", "leg", "way", "meeting", "factor", "numbers"],
};

/** Adds every field that the open forms offer, and gives those that then have a control. */
const addEveryField = (page) =>
  page.evaluate(async () => {
    const rendered = () => new Promise((resolve) => setTimeout(resolve));
    // All the choices are made before the lists can close, which is far quicker than one by one.
    for (const chosen of [".part > .adds", ".part > .picker .options > button"]) {
      for (const each of document.querySelectorAll(chosen)) each.click();
      await rendered();
    }
    return [...document.querySelectorAll("[data-key]")]
      .filter((cell) => cell.firstElementChild.querySelector("input, select, textarea, button"))
      .map((cell) => cell.dataset.key);
  });

/** `own` has the control of each field that a view shows in its own way. */
async function reached(page, own = {}) {
  for (const control of Object.values(own)) await expect(control.first()).toBeVisible();
  return [...Object.keys(own), ...(await addEveryField(page))];
}

async function expectAll(tables, found) {
  expect((await rowsOf(...tables)).filter((row) => !found.includes(row))).toEqual([]);
}

test("a monster's sheet reaches every field of a creature and of its parts", async ({ page }) => {
  await visit(page, "fight");
  await open(
    page,
    `sides:
  A: {hp: 1, damage: 1}
  B:
    - name: Orc
      saves: {dex: 1}
      attacks: [{name: Axe}]
      actions: [{name: Roar, effect: {name: Dread}}]
      rules: [{name: Spite, switches: {morale: no}, then: {name: Next}}]`,
  );
  await button(page, "Sheet of Orc").click();
  for (const name of ["Axe", "Roar", "Dread", "Spite", "Next"]) await unfold(page, name);
  await expectAll(TABLES.monster, await reached(page));
});

test("the Fight view reaches every field of an encounter, a side and a map", async ({ page }) => {
  await visit(page, "fight");
  await open(page, FIGHT);
  for (const name of ["More about A", "More about the fight"]) await page.getByText(name).click();
  await expect(page.locator("[data-table]")).toHaveCount(2);
  await field(page, "A: Morale").fill("7");
  expect(creaturesOf(await savedText(page))[0].morale).toBe(7);
  const found = await reached(page, {
    "encounter.name": field(page, "Title"),
    "encounter.distance": field(page, "Feet apart"),
    "encounter.sides": button(page, "Another side"),
    "encounter.rules": page.getByRole("radio", { name: "Rules" }),
    "side.name": field(page, "Side 1"),
    "side.creatures": button(page, "Creature"),
    "side.include": button(page, "Keep as a party"),
    "side.tactics": field(page, "A: Tactics"),
    "side.surprised": field(page, "A: Surprised"),
    "side.plays": field(page, "A: Plays"),
    "side.fights_ahead": field(page, "A: Fights to come today"),
  });
  await open(page, FIGHT);
  await startGround(page, "A room");
  await tab(page, "Other");
  await button(page, "Ground of your own").click();
  await page.getByText("Size and grid").click();
  await expect(page.locator("[data-table]")).toHaveCount(1);
  const own = {
    "encounter.map": board(page),
    "encounter.legend": field(page, "Ground"),
    "encounter.grid": field(page, "Grid"),
    "symbol.start": page.getByRole("radio", { name: "Move" }),
  };
  found.push(...(await reached(page, own)));
  await expectAll(TABLES.fight, found);
});

test("the Journey view reaches every field of a journey and of its tables", async ({ page }) => {
  await visit(page, "fight");
  await open(page, FIGHT);
  await open(
    page,
    `party: [{hp: 9, damage: 1}]
tables: {numbers: {least: 10%}, terrain: {forest: {miles: 9}}}
legs: [{miles: 9}, {fight: [ogre]}]`,
  );
  for (const more of await page.locator("details.more > summary").elementHandles())
    await more.click();
  await tab(page, "What if");
  await tab(page, "Variants");
  await expect(page.locator("[data-table=numbers]")).toBeVisible();
  const found = await reached(page, {
    "journey.name": field(page, "Title"),
    "journey.legs": button(page, "Road"),
    "journey.rules": page.getByRole("radio", { name: "Rules" }),
    "journey.party": page.getByRole("radio", { name: "Party" }),
    // Anchors are a way of writing YAML, and no form makes one.
    "journey.templates": page.getByRole("radio", { name: "YAML" }),
    "journey.wandering": button(page, "Wandering foes"),
    "journey.variants": button(page, "New variant"),
    "leg.encounter": button(page, "Prepared encounter"),
    "meeting.encounter": button(page, "Prepared encounter"),
    "leg.miles": field(page, "leg 1: Miles"),
    "leg.days": field(page, "leg 1: Its length is in"),
    "leg.rest": button(page, "Rest"),
    "leg.inn": button(page, "Inn"),
    "leg.fight": button(page, "Fight"),
    "leg.wandering": field(page, "leg 1: Wandering foes"),
    "meeting.fight": button(page, "Another foe"),
  });
  await expectAll(TABLES.journey, found);
});
