// The question of a first visit, the defaults that follow from it, and what a link carries.
import { deflateRawSync } from "node:zlib";
import {
  address,
  button,
  creaturesOf,
  expect,
  expectUsable,
  field,
  hitdice,
  PHONE,
  savedText,
  tab,
  test,
  visit,
} from "./page";

test.use({ firstVisit: true });

const question = (page) => page.getByRole("dialog", { name: "Which game do you play?" });
const choose = (page, name) => question(page).getByRole("button", { name }).click();
const follow = (page, name) => page.getByRole("link", { name }).click();

test("each game opens on a fair fight of its own", async ({ page }) => {
  await page.goto(address);
  await expect(question(page)).toBeVisible();
  await expectUsable(page);
  for (const [name, preset, title] of [
    ["D&D 5e", "5e", "The ogres' toll"],
    ["D&D 2024", "2024", "Raiders at the mill"],
    ["Old-school D&D", "classic", "Goblins in the cellar"],
    ["Gritty old-school", "gritty", "Blood on the moor"],
    ["Old-school battles", "mass", "Holding the ford"],
    ["Another game", "naive", "Bandits on the road"],
  ]) {
    await choose(page, name);
    await expect(page.locator("h1")).toHaveText(title);
    const text = await savedText(page);
    const result = JSON.parse(hitdice(["sim", "-", "--json", "--seed=1", "--trials=2000"], text));
    expect(result.rules.preset).toBe(preset);
    expect(["easy", "risky"]).toContain(result.verdict);
    await button(page, `Your game: ${name}`).click();
  }
});

test("the game sets what is new, and choices stay put", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto(address);
  await choose(page, "D&D 2024");
  await expect(page.locator(".summary")).toContainText(/Party wins .*\d%/);
  await button(page, "Bestiary").first().click();
  await expect(field(page, "Edition")).toHaveValue("5e");
  await tab(page, "Characters");
  await field(page, "Level").fill("7");
  await page.getByRole("dialog").getByRole("button", { name: "bard" }).click();
  await expect.poll(() => savedText(page)).toContain("2024 bard 7");
  await button(page, "Bestiary").last().click();
  await field(page, "Edition").selectOption("old-school");

  await page.reload();
  await expect(page.locator("h1")).toHaveText("Raiders at the mill");
  await expect(question(page)).toBeHidden();
  await button(page, "Bestiary").last().click();
  await expect(field(page, "Edition")).toHaveValue("old-school");
  await tab(page, "Characters");
  await expect(page.getByRole("dialog").getByLabel("Level")).toHaveValue("7");
  await button(page, "Close").click();

  await follow(page, "Journey");
  await expect(page.locator(".summary")).toContainText(/\d%/);
  expect(await savedText(page)).toContain("rules: 2024");

  await button(page, "Your game: D&D 2024").click();
  await choose(page, "Gritty old-school");
  await follow(page, "Fight");
  expect(creaturesOf(await savedText(page))).toHaveLength(7);
  await follow(page, "Library");
  await button(page, "New encounter").click();
  await expect(page.locator("h1")).toHaveText("A new fight");
  expect(await savedText(page)).toContain("rules: gritty");

  await follow(page, "Table");
  await button(page, "Add a creature").click();
  await field(page, "Monster or character").fill("goblin");
  await page.getByRole("dialog").getByRole("button", { name: "Add", exact: true }).click();
  await expect(page.locator(".fighters")).toContainText("Goblin");
  await tab(page, "Log");
  await expect(page.locator("main")).toContainText("rules gritty");
});

test("a link is not asked, and carries the seed and the fights", async ({ page, browser }) => {
  const text = "name: Old link\nsides: {A: ogre, B: 5 goblins}\n";
  await page.goto(`${address}#fight=${deflateRawSync(text).toString("base64url")}`);
  await expect(page.locator("h1")).toHaveText("Old link");
  await expect(field(page, "Seed")).toHaveValue("1");
  await field(page, "Seed").fill("77");
  await field(page, "Fights").fill("1,500");
  await button(page, "Share").click();
  const other = await browser.newPage();
  await other.goto(await field(page, "Link").inputValue());
  await expect(other.locator(".odds")).toContainText("1,500 fights");
  await expect(field(other, "Seed")).toHaveValue("77");
  await other.reload();
  await expect(field(other, "Fights")).toHaveValue("1,500");
  await expect(question(other)).toBeHidden();
  await other.close();
});

test("someone with stored work is not asked", async ({ page }) => {
  await page.addInitScript(() => {
    localStorage.setItem("hitdice.1.fight", JSON.stringify("name: Mine\nsides: {A: orc, B: orc}"));
  });
  await visit(page, "fight");
  await expect(page.locator(".odds .report").first()).toBeVisible();
  await expect(page.locator("h1")).toHaveText("Mine");
  await expect(question(page)).toBeHidden();
});
