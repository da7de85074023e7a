// A creature stays the edition that it was, and the bestiary adds the one that it lists.
import {
  button,
  creaturesOf,
  expect,
  field,
  hitdice,
  holdAnswers,
  open,
  savedText,
  settled,
  tab,
  test,
  visit,
} from "./page";

const figures = (text) =>
  creaturesOf(text).map(({ name, count, hp }) => `${count} ${name} ${hp.dice}`);
const ogre = (page) => page.getByRole("button", { name: /^Ogre (CR|AC)/ });

async function setPreset(page, preset) {
  await tab(page, "Rules");
  await field(page, "Preset").selectOption(preset);
  await expect.poll(() => savedText(page)).toContain(`rules: ${preset}`);
}

async function search(page) {
  await button(page, "Bestiary").last().click();
  await field(page, "Search").fill("ogre");
}

test.beforeEach(async ({ page }) => {
  await visit(page, "fight");
  await field(page, "Fights").fill("100");
});

const NAMED = `sides:
  Party: fighter 3, 2 clerics 2 and wizard 1
  Foes:
    creatures:
      - &big {monster: ogre, name: Ürk}   # the chief
      - *big
      - "4x goblins; an orc + 2 mages"
      - {monster: 3 wolves}
      - character: fighter 2
`;

for (const [from, to] of [
  ["rules: 5e\n", "classic"],
  ["rules: classic\n", "5e"],
  ["", "classic"],
])
  test(`the preset goes from ${from.trim() || "none"} to ${to}, and nobody changes`, async ({
    page,
  }) => {
    await open(page, from + NAMED);
    await setPreset(page, to);
    const text = await savedText(page);
    expect(figures(text)).toEqual(figures(from + NAMED));
    expect(text).toContain("# the chief");
  });

test("nor do they while a side is empty", async ({ page }) => {
  await open(page, "rules: 5e\nsides: {Party: [], Foes: [{monster: ogre}]}\n");
  await setPreset(page, "classic");
  expect(await savedText(page)).toContain("{monster: 5e ogre}");
});

test("nor on a journey", async ({ page }) => {
  await open(
    page,
    "rules: 5e\nparty: [fighter 3]\nlegs: [{fight: 2 ogres}]\nwandering: {chance: 1/6, fight: [{monster: wolf}]}\n",
  );
  await setPreset(page, "classic");
  const text = await savedText(page);
  for (const name of ["[5e fighter 3]", "2 5e ogres", "5e wolf"]) expect(text).toContain(name);
  expect(hitdice(["journey", "-", "--trials", "1"], text)).toContain("classic");
});

for (const [edition, hp, other] of [
  ["5e", "59", "{hd: 1+1, thac0: 18, damage: 1d6}"],
  ["old-school", "4d8+1", "{character: fighter 2}"],
])
  test(`the ${edition} ogre joins a fight with no preset, and nobody changes`, async ({ page }) => {
    const text = `sides: {Party: [${other}], Foes: [{monster: bandit}]}\n`;
    await open(page, text);
    await search(page);
    await field(page, "Edition").selectOption(edition);
    await expect(ogre(page)).toContainText(`${hp} hp`);
    await ogre(page).click();
    expect(figures(await savedText(page))).toEqual([...figures(text), `1 Ogre ${hp}`]);
  });

test("the bestiary adds the ogre that it lists, whatever preset was guessed", async ({ page }) => {
  await open(page, "sides: {Party: [{hp: 9, damage: 1d6}], Foes: [{hd: 2d8, damage: 1d6}]}\n");
  await settled(page);
  await search(page);
  const listed = /(\S+) hp/.exec(await ogre(page).innerText())[1];
  await ogre(page).click();
  await expect(field(page, "Ogre: Hit points")).toHaveAttribute("placeholder", listed);
});

test("the other edition's list is gone as soon as the edition changes", async ({ page }) => {
  await search(page);
  await expect(ogre(page)).toContainText("4d8+1 hp");
  const release = await holdAnswers(page);
  await field(page, "Edition").selectOption("5e");
  await expect(ogre(page)).toHaveCount(0);
  await release();
  await expect(ogre(page)).toContainText("59 hp");
});
