// A row changes the creature that it shows, and of that only what its field says.
import {
  button,
  creaturesOf,
  expect,
  expectUsable,
  field,
  holdAnswers,
  open,
  savedText,
  settled,
  tab,
  test,
  visit,
} from "../page";

const against = (...foes) =>
  `rules: 5e\nsides:\n  Party:\n    - {name: Ann, level: 1, hp: 9, damage: 1}\n  Foes:\n${foes.map((foe) => `    - ${foe}\n`).join("")}`;
const THREE = against("{monster: orc}", "{monster: ogre}", "{monster: wolf}");
const rows = (page) =>
  page.locator(".creature").evaluateAll((all) => all.map((each) => each.ariaLabel));
const expectRows = (page, ...names) => expect.poll(() => rows(page)).toEqual(names);
const foesOf = async (page) => creaturesOf(await savedText(page)).slice(1);

test.beforeEach(async ({ page }) => {
  await visit(page, "fight");
  await field(page, "Fights").fill("100");
});

test("rows are their own creatures while a side is empty", async ({ page }) => {
  await open(page, THREE);
  await expectRows(page, "Ann", "Orc", "Ogre", "Wolf");
  await button(page, "Remove Ann").click();
  await expect(page.getByRole("alert")).toContainText("no creatures");
  await expectRows(page, "Orc", "Ogre", "Wolf");
  await button(page, "Remove Orc").click();
  await button(page, "Bestiary").last().click();
  await field(page, "Search").fill("troll");
  await page.getByRole("button", { name: /^Troll/ }).click();
  await expectRows(page, "Ogre", "Wolf", "Troll");
  await expect(field(page, "Troll: Hit points")).toHaveAttribute("placeholder", "84");
});

test("rows are their own creatures while there is a mistake", async ({ page }) => {
  await open(page, THREE);
  await expectRows(page, "Ann", "Orc", "Ogre", "Wolf");
  await field(page, "Ann: Damage").fill("a great deal, or rather more");
  await expect(page.getByRole("alert")).toBeVisible();
  await button(page, "Remove Orc").click();
  await expectRows(page, "Ann", "Ogre", "Wolf");
  await expect(field(page, "Ogre: Hit points")).toHaveAttribute("placeholder", "59");
});

test("edits that wait their turn reach the rows that they were made in", async ({ page }) => {
  await open(page, against(...["orc", "orc", "ogre", "wolf"].map((m) => `{monster: ${m}}`)));
  await expectRows(page, "Ann", "Orc", "Orc", "Ogre", "Wolf");
  const release = await holdAnswers(page);
  await field(page, "Ann: AC").fill("15");
  await button(page, "Remove Orc").first().dblclick();
  await field(page, "Orc: Count").last().fill("2");
  await field(page, "Ogre: Count").fill("3");
  await release();
  await expect(field(page, "Orc: Count")).toHaveCount(1);
  await settled(page);
  expect((await foesOf(page)).map(({ name, count }) => `${count} ${name}`)).toEqual([
    "2 Orc",
    "3 Ogre",
    "1 Wolf",
  ]);
});

test("the same holds for the legs of a journey", async ({ page }) => {
  await open(page, "party: [fighter 1]\nlegs: [{miles: 1}, {miles: 2}, {miles: 3}]\n");
  await expect(field(page, "leg 3: Miles")).toHaveValue("3");
  const release = await holdAnswers(page);
  await button(page, "Remove leg 1").click();
  await field(page, "leg 2: Miles").fill("20");
  await release();
  await expect(field(page, "leg 3: Miles")).toHaveCount(0);
  expect(await savedText(page)).toContain("[{miles: 20}, {miles: 3}]");
});

test("a side with a needless dash has a row for each creature", async ({ page }) => {
  await open(
    page,
    "rules: 5e\nsides:\n  - Us: [{monster: orc}, {monster: ogre}]\n  - Them: [{monster: wolf}]\n",
  );
  await expectRows(page, "Orc", "Ogre", "Wolf");
  await field(page, "Us: Surprised").pressSequentially("yes");
  await field(page, "Side 1").fill("We");
  await button(page, "Remove Ogre").click();
  expect(await savedText(page)).toContain("- We: {creatures: [{monster: orc}], surprised: yes}");
});

test("a caster whose damage is typed keeps its spells", async ({ page }) => {
  const spells = ({ actions }) => actions.map(({ name }) => name);
  await open(page, against("{character: wizard 3}"));
  await field(page, "Wizard: Damage").pressSequentially("1d6+1");
  await button(page, "More of Wizard").click();
  await field(page, "Wizard: Level").fill("5");
  await settled(page);
  const [wizard] = await foesOf(page);
  expect(wizard.attacks[0].damage.dice).toBe("1d6+1");
  expect(spells(wizard)).toEqual(spells(creaturesOf(against("wizard 5"))[1]));
  await expect(page.getByRole("group", { name: "Wizard" })).toContainText("prefers fire bolt");
  await field(page, "Wizard: Damage").fill("");
  expect(await savedText(page)).toBe(against("{character: wizard 3, level: 5}"));
});

for (const [name, entry] of [
  ["Owlbear", "{monster: owlbear}"],
  ["Goblin", "{monster: goblin, bonus: 9, damage: 1d12}"],
  ["Ghoul", "{monster: old-school ghoul}"],
  ["Adult Red Dragon", "{monster: adult red dragon}"],
  ["Bear", '{stats: "Bear: AC 6, HD 4, Att 2 x claw (1d3), 1 x bite (1d6), ML 7"}'],
])
  test(`typing one attack of ${entry} leaves all else`, async ({ page }) => {
    const text = `distance: 30\n${against(entry)}`;
    await open(page, text);
    await button(page, `More of ${name}`).click();
    await field(page, `${name}, attack 1: Damage`)
      .or(field(page, `${name}: Damage`))
      .pressSequentially("3d4+1");
    await settled(page);
    const [[now], [, before]] = [await foesOf(page), creaturesOf(text)];
    const type = /\[(\w+)\]/.exec(before.attacks[0].damage.dice)?.[1] ?? null;
    expect(now.attacks[0].damage.dice).toBe("3d4+1");
    Object.assign(before.attacks[0], { damage: now.attacks[0].damage, type });
    expect(now).toEqual({ ...before, damage_per_round: now.damage_per_round });
    if (name === "Owlbear") await expectUsable(page);
  });

test("a monster's damage keeps its type", async ({ page }) => {
  await open(page, against("{monster: wolf}"));
  await expect(field(page, "Wolf: Damage")).toHaveAttribute("placeholder", "2d4+2");
  await field(page, "Wolf: Damage").fill("2d6");
  const [{ attacks }] = await foesOf(page);
  expect(attacks).toMatchObject([{ damage: { dice: "2d6" }, type: "piercing" }]);
});

test("a name comes back as it was typed", async ({ page }) => {
  await open(page, against("{monster: orc}"));
  const name = page.locator(".of-name input").last();
  for (const typed of ["[Boss]", "Orc #2: 'Red'", "null", " no "]) {
    await name.fill("");
    await name.pressSequentially(typed);
    expect((await foesOf(page))[0].name).toBe(typed.trim());
    await page.reload();
    await expect(name).toHaveValue(typed);
  }
});

test("rows of one name are changed together, to the total that is promised", async ({ page }) => {
  await open(page, against("1 goblin", "{name: goblin, count: 2, hp: 3, damage: 1}"));
  await tab(page, "What if");
  await tab(page, "Balance");
  await field(page, "Over").fill("3 to 5");
  await field(page, "Is").fill("0%");
  await settled(page);
  const make = page.getByRole("button", { name: /^Make it/ });
  await expect(make).toHaveText("Make it 6: 3 in each of 2 rows");
  await expectUsable(page);
  await make.click();
  expect((await foesOf(page)).map(({ count }) => count)).toEqual([3, 3]);
});

test("nothing is promised where a namesake cannot be changed", async ({ page }) => {
  await open(page, against("2 goblins and 1 orc", "{monster: goblin}"));
  await tab(page, "What if");
  await tab(page, "Balance");
  await field(page, "Is").fill("0%");
  await expect(page.locator(".lead")).toContainText(/Goblin, how many: \d+ comes nearest to 0%/);
  await expect(page.getByRole("button", { name: /^Make it/ })).toHaveCount(0);
});
