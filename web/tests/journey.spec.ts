import { readFileSync } from "node:fs";
import {
  button,
  example,
  expect,
  expectUsable,
  field,
  hitdice,
  HOSTILE,
  open,
  percent,
  PHONE,
  saved,
  savedText,
  settled,
  tab,
  test,
  visit,
} from "./page";

const arriving = (page) => page.locator(".winners td.r").first();

function walked(text, ...changes) {
  const words = ["journey", "-", "--json", "--seed", "1", "--trials", "2000"];
  const json = hitdice([...words, ...changes.flatMap((each) => ["--set", each])], text);
  return percent(JSON.parse(json).all_arrive, 1);
}

test.beforeEach(async ({ page }) => {
  await visit(page, "journey");
  await field(page, "Journeys").fill("2000");
});

test("the odds are the command's, and follow the road and the gear", async ({ page }) => {
  const wilds = example("wilds.yaml");
  await expect(arriving(page)).toHaveText(walked(wilds));
  await expect(page.locator(".plot svg")).toBeVisible();
  await field(page, "leg 3: Route").selectOption("road");
  await expect(arriving(page)).toHaveText(walked(wilds, "legs.3.route=road"));
  await expectUsable(page);
  await tab(page, "Party");
  await field(page, "Footwear").selectOption("barefoot");
  await expect(arriving(page)).toHaveText(walked(wilds, "legs.3.route=road", "footwear=barefoot"));
  await expectUsable(page);
});

test("supplies and turning back are set in the form, and deaths are told by cause", async ({
  page,
}) => {
  const wilds = example("wilds.yaml");
  await expect(page.locator(".results")).toContainText("What kills: fights");
  await field(page, "leg 1: Miles").fill("300.5");
  await field(page, "Days of food").fill("0");
  await field(page, "Days of water").fill("0");
  const changes = ["legs.1.miles=300.5", "food_days=0", "water_days=0"];
  await expect(arriving(page)).toHaveText(walked(wilds, ...changes));
  await expect(page.locator(".winners")).toContainText("They turn back");
  await field(page, "Turn back in dire straits").uncheck();
  await expect(arriving(page)).toHaveText(walked(wilds, ...changes, "turn_back=no"));
  await expect(page.locator(".winners")).not.toContainText("They turn back");
  await tab(page, "Diary");
  await expect(page.locator(".results")).toContainText("no food");
});

const leg = (page, number) =>
  page
    .getByRole("region", { name: "Legs" })
    .locator("ol > li")
    .nth(number - 1);

async function pick(page, opener, name) {
  await opener.click();
  await field(page, "Search").fill(name);
  await page
    .getByRole("dialog")
    .getByRole("button", { name: new RegExp(`^${name} AC`) })
    .click();
}

test("legs of every kind are made with no YAML, on a phone", async ({ page }) => {
  await open(page, "party: [fighter 5, cleric 5]\nrules: classic\nlegs:\n  - {miles: 20}\n");
  await field(page, "Journeys").fill("2000");
  await page.setViewportSize(PHONE);
  await pick(page, button(page, "Fight"), "Orc");
  await field(page, "leg 2, foe 1: Count").fill("3");
  await pick(page, button(page, "Another foe"), "Ogre");
  await leg(page, 2).getByText("More").click();
  await field(page, "leg 2: Name").fill(HOSTILE);
  await leg(page, 2).getByText("How the foes fight").click();
  await field(page, "leg 2, foes: Morale").fill("5");
  await button(page, "Rest").click();
  await field(page, "leg 3: Kind of rest").selectOption("short");
  await button(page, "Inn").click();
  await button(page, "Move leg 4 up").click();
  await field(page, "leg 3: Days").fill("2");
  await pick(page, button(page, "Wandering foes"), "Wolf");
  await field(page, "wandering 1: Chance").fill("1/6");
  await leg(page, 1).getByText("More").click();
  await field(page, "leg 1: Its length is in").selectOption("days");
  await field(page, "leg 1: Days of food").fill("30");
  await field(page, "leg 1: Wandering foes").selectOption("none");
  await button(page, "Road").click();
  await settled(page);
  await expectUsable(page);
  const text = await savedText(page);
  expect(text).toContain("{days: 20, food_days: 30, wandering: none}");
  expect(text).toMatch(/Orc, count: 3}, {monster: old-school Ogre}\], morale: 5/);
  expect(text).toContain("chance: 1/6, fight: [{monster: old-school Wolf}]");
  const { legs } = JSON.parse(hitdice(["journey", "-", "--json", "--trials", "1"], text));
  expect(legs.slice(1, 4).map(({ name }) => name)).toEqual([
    HOSTILE,
    "2 days at an inn",
    "a short rest",
  ]);
  await expect(arriving(page)).toHaveText(walked(text));
});

test(
  "a traveller's name, armour, race and scores count on the road",
  { tag: "@main" },
  async ({ page }) => {
    await open(
      page,
      "party: [old fighter 2, 5e rogue 2]\nrules: classic\nlegs: [{miles: 20, terrain: forest}]",
    );
    await tab(page, "Costs");
    await tab(page, "Party");
    await field(page, "traveller 1: Name").fill("Bartholomew");
    await field(page, "traveller 1: Race").selectOption("elf");
    await field(page, "traveller 1: Armour").selectOption("leather");
    await field(page, "traveller 2: Species").selectOption("halfling");
    await page.getByText("Scores and gear").first().click();
    await field(page, "traveller 1: Constitution").fill("16");
    const row = (name) => page.locator(".results").getByRole("row", { name });
    await expect(row(/^constitution/)).toContainText("-0.20");
    await expect(row(/^race/)).toHaveText(/elf -0.17halfling -0.18/);
    await expect(row(/^armour/)).toHaveText(/^armourlight/);
    await expect(row(/Bartholomew/).first()).toBeVisible();

    await button(page, "Another traveller").click();
    await expect(page.getByRole("heading", { name: /thief 2/ })).toBeVisible();
    await button(page, "Keep as a party").click();
    await button(page, "Keep it").click();
    await expect(button(page, "Detach a copy")).toBeVisible();
    await field(page, "traveller 1: Race").selectOption("gnome");
    await expect(row(/^race/)).toContainText("gnome");
    await expectUsable(page);
  },
);

test("what if is chosen from lists, and it and the diary survive a reload", async ({ page }) => {
  await field(page, "Journeys").fill("100");
  await tab(page, "Diary");
  await button(page, "Another").click();
  await expect(page.locator(".results")).toContainText("journey 2");
  await expect(page.getByText("They meet Wolves", { exact: true }).first()).toBeVisible();
  await tab(page, "What if");
  await expect(page.locator(".plot circle")).toHaveCount(8);
  await expect(page.locator(".plot")).toContainText("25%50%75%90%when to camp");
  await expect(page.locator(".results .report")).toContainText("(when to camp: ");
  await expect(page.locator(".results .report")).not.toContainText("rest_at");
  await field(page, "Of").selectOption({ label: "Leg 3. 250 miles of hills" });
  await expect(field(page, "Over")).toHaveValue("125, 188, 250, 375, 500");
  await field(page, "Vary").selectOption("route");
  await page.getByRole("checkbox", { name: "highway" }).uncheck();
  await expect(page.locator(".plot rect")).toHaveCount(6);
  await expectUsable(page);
  await page.reload();
  await expect(field(page, "Vary")).toHaveValue("route");
  await expect(page.locator(".plot rect")).toHaveCount(6);
  await tab(page, "Diary");
  await expect(page.locator(".results")).toContainText("journey 2");
});

test("variants are made from lists, and their bars show in the dark", async ({ page }) => {
  await open(page, example("dungeon.yaml"));
  await field(page, "Journeys").fill("200");
  await tab(page, "What if");
  await tab(page, "Variants");
  await button(page, "New variant").click();
  await field(page, "Of").selectOption({ label: "Foe: King" });
  await field(page, "Vary").selectOption("how many");
  await field(page, "Becomes").fill("3");
  await button(page, "Add the change").click();
  await field(page, "Name of variant 3").fill("three kings");
  await expect(page.locator(".differences").first()).toContainText("three kings");
  expect(await savedText(page)).toContain('three kings: ["King.count=3"]');
  await page.emulateMedia({ colorScheme: "dark" });
  const bars = page.locator(".differences").first().locator("div", { hasText: "three kings" });
  await expect(bars.locator("rect")).toHaveCSS("fill", "rgb(245, 145, 77)");
  await expect(bars.locator("line").last()).toHaveCSS("stroke", "rgb(236, 231, 221)");
  await expectUsable(page);
  await tab(page, "Worth of a point");
  await expect(page.locator(".results .variants")).not.toContainText("no short rests");
});

test("no table of costs is cut off, at either size", async ({ page }) => {
  await tab(page, "Costs");
  const overflowing = () =>
    page
      .locator(".results .table")
      .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth).length);
  await expect(page.locator(".results")).toContainText("hp a day");
  await expect.poll(overflowing).toBe(0);
  await page.setViewportSize(PHONE);
  await expect(page.locator(".glance")).toContainText(/All arrive \d+\.\d%/);
  await button(page, "Details").click();
  await expect(page.getByRole("columnheader", { name: "Magic-user" })).toHaveCount(4);
  await expect.poll(overflowing).toBe(0);
  await expectUsable(page);
});

test("a saved report has its charts drawn", async ({ page }) => {
  const html = readFileSync(await saved(page, button(page, "Save the report")), "utf8");
  expect(html).toContain('<div class="plot"><svg');
  expect(html).not.toContain("mark_at");
});

test("a mistake marks its field, and hides the old answer", async ({ page }) => {
  await field(page, "leg 1: Miles").fill("far");
  await expect(field(page, "leg 1: Miles")).toHaveAttribute("aria-invalid", "true");
  await expect(page.locator(".results").getByRole("alert")).toContainText("far");
  await expect(arriving(page)).toHaveCount(0);
});
