import { readFileSync } from "node:fs";
import {
  button,
  creaturesOf,
  expect,
  expectUsable,
  field,
  hitdice,
  HOSTILE,
  open,
  PHONE,
  saved,
  savedText,
  settled,
  tab,
  test,
  visit,
} from "./page";

test.beforeEach(({ page }) => visit(page, "tribe"));

test("a picked band is the command's, and can be saved for a fight", async ({ page }) => {
  const words = ["muster", "3d8", "--select", "ambusher", "--count", "12", "--seed", "1"];
  await field(page, "Kind").fill("3d8");
  const { creatures } = JSON.parse(hitdice([...words, "--json"]));
  await expect(page.locator(".tribe-roster td.bold")).toHaveText(
    creatures.map(({ hp }) => `${hp}`),
  );
  await expect(page.locator(".plot svg")).toBeVisible();
  await expect(page.locator(".outcome")).toContainText("they would never attack");
  const yaml = readFileSync(await saved(page, button(page, "Save as YAML")), "utf8");
  expect(yaml).toBe(hitdice([...words, "--yaml"]));
  await page.getByText("Arms, morale and more").click();
  await field(page, "Damage").fill("1d8");
  await field(page, "Descending AC").fill("6");
  await expect(page.locator(".outcome")).toContainText("Each has AC 13");
  await page.reload();
  await expect(field(page, "Descending AC")).toBeVisible();
  await expectUsable(page);
});

const pointsOf = (creatures) =>
  creatures.flatMap(({ count, hp }) => Array(count).fill(`${hp.mean}`));

test(
  "a monster comes armed, and one tap starts a fight with the whole band",
  { tag: "@main" },
  async ({ page }) => {
    await page.setViewportSize(PHONE);
    await button(page, "Bestiary").click();
    await tab(page, "5e");
    await field(page, "Search").fill("ogre");
    await page.getByRole("button", { name: /^Ogre CR/ }).click();
    await expect(page.locator(".outcome")).toContainText("Greatclub +6");
    await settled(page);
    const roster = await page.locator(".tribe-roster td.bold").allTextContents();
    expect(new Set(roster).size).toBeGreaterThan(3);
    await button(page, "Fight the party").click();
    await expect(page.getByRole("heading", { name: "Ogre ×12" })).toBeVisible();
    const text = await savedText(page);
    expect(text.match(/monster: 5e Ogre/g)).toHaveLength(1);
    const creatures = creaturesOf(text);
    expect(pointsOf(creatures.filter(({ name }) => name === "Ogre"))).toEqual(roster);
    expect(creatures.filter(({ level }) => level === 3)).toHaveLength(4);
  },
);

test("a whole tribe joins the foes of the open encounter, a row for each role", async ({
  page,
}) => {
  await open(page, "name: Ford\nrules: classic\nsides:\n  Wild: 2 wolves\n  Party: [fighter 9]\n");
  await page.getByRole("link", { name: "Tribe" }).click();
  await tab(page, "A whole tribe");
  await field(page, "Kind").fill("gnolls");
  await field(page, "How many").fill("40");
  await expect(page.locator(".outcome")).toContainText("morale 8");
  await settled(page);
  await button(page, "Add to “Ford”").click();
  await expect(page.getByText("Gnoll ×40 joined Wild.")).toBeVisible();
  const text = await savedText(page);
  expect(text.match(/monster:/g)).toHaveLength(5);
  const gnolls = creaturesOf(text).filter(({ name }) => name.startsWith("Gnoll"));
  expect(pointsOf(gnolls)).toHaveLength(40);
  expect(gnolls.every(({ side, morale }) => side === "Wild" && morale === 8)).toBe(true);
});

test("a whole tribe is posted to its roles", async ({ page }) => {
  await tab(page, "A whole tribe");
  await field(page, "Name").fill(HOSTILE);
  await expect(page.locator(".outcome")).toContainText(HOSTILE);
  await expect(page.getByRole("row", { name: /^raider top 10% 30 / })).toBeVisible();
  await expect(page.locator(".plot svg")).toBeVisible();
  await expectUsable(page);
});

test("a mistake names its field, and hides the old answer", async ({ page }) => {
  await field(page, "How many").fill("lots");
  await expect(page.getByRole("alert")).toContainText("How many");
  await expect(field(page, "How many")).toHaveAttribute("aria-invalid", "true");
  await expect(page.locator(".tribe-roster")).toHaveCount(0);
});
