// Find me a fight, and what Balance offers.
import {
  button,
  example,
  expect,
  expectUsable,
  field,
  hitdice,
  open,
  PHONE,
  savedText,
  settled,
  tab,
  test,
  visit,
} from "./page";

const FIGHT = `name: At the gate
# The gate is the orcs'.
map: |
  PP..+.oooo
  PP..#.oooO
legend: {P: Us, o: Orc, O: [Orc, cover], +: {hp: 2, owner: Orcs}}
sides:
  Us:
    - {name: Hero, count: 4, level: 2, ac: 16, hp: 12, bonus: 2, damage: 1d8, target: [Orc, weakest]}
  Orcs:
    - {name: Orc, count: 2, ac: 13, hd: 1, damage: 1d6}
  Rats:
    - {name: Rat, hp: 1, damage: 1, cell: D1}
`;

const simOf = (words, text) => {
  const all = ["sim", "-", ...words, "--json", "--seed", "1", "--trials", "500", "--no-studies"];
  return JSON.parse(hitdice(all, text)).sides;
};

test("finds fights on the map, and uses or keeps one", { tag: "@main" }, async ({ page }) => {
  await page.setViewportSize(PHONE);
  await visit(page, "fight");
  await open(page, FIGHT);
  await button(page, "Details").click();
  await tab(page, "Find me a fight");
  await field(page, "Danger").selectOption("deadly");
  await field(page, "Kind").selectOption("goblin");
  await button(page, "Find me a fight").click();
  await expect(button(page, "More ideas")).toBeVisible({ timeout: 60000 });
  const words = "suggest - --verdict deadly --kind goblin --seed 1 --json".split(" ");
  const { proposals } = JSON.parse(hitdice(words, FIGHT));
  const cards = page.locator(".proposals li");
  await expect(cards.locator("h3")).toHaveText(proposals.map(({ name }) => name));
  await expect(cards.first()).toContainText(proposals[0].odds);
  await expectUsable(page);

  await button(cards.first(), "Use as the foes").click();
  await button(cards.nth(1), "Use as the foes").click();
  await expect(button(cards.nth(1), "These are the foes")).toBeVisible();
  await expect(page.locator(".glance .badge")).toHaveText("deadly");
  const text = await savedText(page);
  expect(text).toContain("# The gate is the orcs'.");
  expect(simOf([], text)).toEqual(simOf(["vs", proposals[1].foes], FIGHT));

  await button(cards.first(), "Keep as a new encounter").click();
  await button(page, "More ideas").click();
  await button(page, "Cancel").click();
  await expect(cards).toHaveCount(proposals.length);
  await button(page, "Undo").click();
  await button(page, "Undo").click();
  expect(await savedText(page)).toBe(FIGHT);
  await visit(page, "library");
  await expect(page.getByText(proposals[0].name, { exact: true })).toBeVisible();
});

test("offers nothing that missed", async ({ page }) => {
  await visit(page, "fight");
  await open(page, example("duel.yaml"));
  await tab(page, "Find me a fight");
  await field(page, "Danger").selectOption("easy");
  await field(page, "Kind").selectOption("a name or tag…");
  await field(page, "Name or tag").fill("trlol");
  await field(page, "Number").selectOption("a horde");
  await button(page, "Find me a fight").click();
  await expect(page.getByRole("alert")).toContainText("did you mean");
  await field(page, "Name or tag").fill("troll");
  await button(page, "Find me a fight").click();
  await expect(page.locator(".search-status")).toContainText("No easy fight was found");
  await expect(page.locator(".proposals h3")).toHaveText("7 trolls");
  await expect(button(page, "Use as the foes")).toHaveCount(0);

  await open(page, example("coin.yaml"));
  await expect(page.locator(".proposals")).toHaveCount(0);
  await tab(page, "What if");
  await tab(page, "Balance");
  await field(page, "Over").fill("5 to 6");
  await field(page, "Is").fill("40");
  await settled(page);
  await expect(page.locator(".lead")).toContainText(/No value gives 40%: .*: 1 gives .*: 2 gives/);
  await expect(page.getByRole("button", { name: /^Make it/ })).toHaveCount(0);
});
