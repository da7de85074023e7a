// Parties in the library, the encounters that refer to them, and tonight's list.
import { button, creaturesOf, drop, expect, expectUsable, field, hitdice, HOSTILE } from "./page";
import { open, percent, savedText, settled, tab, test, visit } from "./page";

const GATE = `name: The gate
rules: 5e
templates:
  - &hired {ac: 14, hp: 11, bonus: 3, damage: 1d6+1}
sides:
  Party:
    surprised: yes
    creatures:
      - {name: Bram, character: fighter 2}
      - {name: Ysolde, character: wizard 2}
      - {<<: *hired, name: Porter}
  Foes: [3 orcs]
`;
const CRYPT = `name: The crypt
rules: {preset: 5e, wounds: yes}
distance: 60
sides:
  Party: [rogue 1]
  Dead: [4 skeletons]
`;

const library = (page) => page.getByRole("link", { name: "Library" }).click();
const member = (page, name) => page.getByRole("listitem", { name, exact: true });
const levelsOf = (text) => creaturesOf(text).map(({ name, level }) => `${name} ${level}`);
const glance = async (page) => (await settled(page), page.locator(".glance b").textContent());

async function openEncounter(page, name) {
  await library(page);
  await tab(page, "Encounters");
  await page.locator(".entries").getByRole("button", { name, exact: true }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(name);
}

/** Two encounters that share the first one's party. The second is left open. */
async function prepare(page, name = "The bold") {
  await visit(page, "fight");
  await open(page, GATE);
  await field(page, "Fights").fill("1000");
  const before = await glance(page);
  await button(page, "Keep as a party").click();
  await field(page, "Name of the party").fill(name);
  await button(page, "Keep it").click();
  await expect(member(page, "Porter")).toContainText("AC 14");
  expect(await glance(page)).toBe(before);
  await open(page, CRYPT);
  await field(page, "Fights").fill("1000");
  await field(page, "Party: Party from the library").selectOption({ label: name });
  await expect(member(page, "Bram")).toContainText("AC");
}

test("a level gained shows in every encounter, and files and links stand alone", async ({
  page,
  browser,
}) => {
  await prepare(page, HOSTILE);
  await page.getByRole("region", { name: "Party" }).getByText("Creature", { exact: true }).click();
  const before = await glance(page);
  await button(page, "Pin as baseline").click();
  await field(page, "Everyone’s level").selectOption("5");
  await expect(page.getByText("Porter is left as it was")).toBeVisible();
  await expect(page.getByRole("row", { name: /^Baseline/ })).toContainText(before);
  await expect(page.locator(".baseline td.change").last()).toContainText("+");
  await expectUsable(page);

  const crypt = await savedText(page);
  expect(crypt).not.toContain("include");
  expect(levelsOf(crypt)).toEqual(["Bram 5", "Ysolde 5", "Porter 0", "Creature 0", "Skeleton 0"]);
  const chance = await glance(page);
  await button(page, "Share").click();
  const link = await field(page, "Link").inputValue();
  await button(page, "Close").click();
  const friend = await browser.newPage();
  await friend.goto(link);
  await expect(friend.locator(".glance b")).toHaveText(chance);
  await friend.close();

  await openEncounter(page, "The gate");
  expect(levelsOf(await savedText(page))).toEqual(["Bram 5", "Ysolde 5", "Porter 0", "Orc 0"]);
  await button(page, "Detach a copy").click();
  await button(page, "Remove Porter").click();
  await expect(field(page, "Party: Surprised")).toHaveValue("yes");
  await openEncounter(page, "The crypt");
  await expect(member(page, "Porter")).toBeVisible();

  await page.getByRole("link", { name: "Table" }).click();
  await button(page, "Play this encounter").click();
  await expect(page.locator(".fighters")).toContainText("Ysolde");

  await library(page);
  await button(page, "New encounter").click();
  await expect(member(page, "Bram")).toContainText("fighter 5");
  expect(await savedText(page)).toContain("rules: 5e");
});

const MIXED = `name: Mixed
party:
  - {name: Kay, character: 2014 paladin 3 / warlock 1}
  - {name: Mira, character: 2014 wizard 4, hp: 21, spells: [shield]}
  - {name: Tor, character: 2024 fighter 4, from_a_sheet: yes, strength: 16, hp: 36, saves: {str: 5},
     weapons: [{weapon: longsword, bonus: 5, damage: 1d8+3}]}
`;

test.describe(() => {
  test.use({ firstVisit: true });
  test("a mixed party keeps the table's game, and says what did not follow", async ({ page }) => {
    await visit(page, "library");
    await page.getByRole("dialog").getByRole("button", { name: "D&D 5e" }).click();
    await drop(page, "mixed.yaml", MIXED);
    await field(page, "Everyone’s level").selectOption("5");
    await expect(page.getByRole("alert").locator("p")).toHaveText([
      /^Kay is still level 4/,
      /^Mira still has 21 hit points/,
      /^Mira has no new spells/,
      /^Tor still has the hit points, attacks, saves and slots/,
    ]);
    await expectUsable(page);
    await button(page, "Sheet of Tor").click();
    await field(page, "Weapon 1: Magic").selectOption("+2");
    await button(page, "Work out this weapon").click();
    await expect(page.getByRole("region", { name: "As it fights" })).toContainText("+8, 1d8+5");
    await button(page, "Close").click();
    await button(page, "New encounter").click();
    await expect(field(page, "Title")).toBeVisible();
    expect(await savedText(page)).toContain("rules: 5e");
    await button(page, "Remove Bandit").click();
    await expect(page.locator(".glance")).toContainText("no creatures yet; add one under Sides");
  });
});

test("a mistake in a party names it and leads to it, and its file opens again", async ({
  page,
}) => {
  await prepare(page);
  await library(page);
  await tab(page, "Parties");
  await button(page, "The bold").click();
  await expect(member(page, "Porter")).toContainText("AC 14");
  await expectUsable(page);
  const text = await savedText(page);
  await tab(page, "YAML");
  await page.locator(".cm-content").fill(text.replace("1d6+1", "lots"));
  await page.getByRole("link", { name: "Fight" }).click();
  await expect(page.locator(".glance")).toContainText("the party “The bold”");
  await expect(member(page, "Porter")).toContainText("needs mending");
  await button(page, "Open The bold").click();
  await expect(field(page, "Name of the party")).toHaveValue("The bold");

  await drop(page, "bold.yaml", text.replace("The bold", "The bolder"));
  await expect(field(page, "Name of the party")).toHaveValue("The bolder");
  await expect(member(page, "Porter")).toContainText("AC 14");

  await drop(
    page,
    "Ours.yaml",
    "house: [cleave, {name: luck, trigger: hit, on: target, damage: 1}]",
  );
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Ours");
  const id = page.url().split("/").at(-1);
  await open(page, CRYPT.replace("wounds: yes", `house: [{include: ${id}}]`));
  const { rules } = JSON.parse(hitdice(["show", "-", "--json"], await savedText(page)));
  expect(JSON.stringify(rules.house)).toMatch(/cleave.*luck/);
});

test("tonight's encounters are shown side by side, and as one day", async ({ page }) => {
  await prepare(page);
  const [chance, crypt] = [await glance(page), await savedText(page)];
  await library(page);
  await field(page, "Tonight: The crypt").check();
  await field(page, "Tonight: The gate").check();
  const tonight = page.getByRole("region", { name: "Tonight" });
  await settled(page);
  const figures = tonight.getByRole("listitem", { name: "The crypt" }).locator("dd");
  const sim = JSON.parse(hitdice(["sim", "-", "--json", "--seed", "1", "--trials", "1000"], crypt));
  const lost = sim.creatures.slice(0, 3).reduce((sum, { taken }) => sum + taken, 0);
  await expect(figures.first()).toHaveText(chance);
  await expect(figures.nth(3)).toHaveText(sim.rounds.mean.toFixed(1));
  await expect(figures.nth(4)).toHaveText(lost.toFixed(0));
  expect(Number(await figures.nth(5).textContent())).toBeGreaterThan(1);
  await expectUsable(page);

  await tab(page, "As one day");
  await button(page, "Move The gate earlier").click();
  await field(page, "Then, after The gate").selectOption("short");
  await page.reload();
  await expect(tonight.getByRole("row", { name: /The gate|a short rest|The crypt/ })).toHaveText([
    /The gate/,
    /a short rest/,
    /The crypt/,
  ]);
  await expect(tonight).toContainText("left out: wounds of The crypt");
  await expectUsable(page);
  const report = await tonight.textContent();

  await button(page, "Keep as a journey").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("An adventuring day");
  const day = await savedText(page);
  const result = JSON.parse(
    hitdice(["journey", "-", "--json", "--seed", "1", "--trials", "2000"], day),
  );
  expect(report).toContain(percent(result.all_arrive, 1));
});
