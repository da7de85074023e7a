// House rules on the Rules tab, and what rules as data bring to the other tabs.
import {
  button,
  expect,
  expectUsable,
  field,
  hitdice,
  open,
  savedText,
  tab,
  test,
  visit,
} from "../page";
import { command } from "../table/table";

const SIDES = `sides:
  Party: [{name: Ann, level: 7, hp: 30, attacks: 3/2, damage: 1d8}]
  Foes: [{name: Orc, count: 2d4, hp: 4, damage: 1d6}]
`;

const DUEL = "sides: {A: {hp: 1, damage: 1}, B: {hp: 1, damage: 1}}\n";

const toggle = (page, name) => page.getByRole("switch", { name, exact: true });
const shown = (text) => JSON.parse(hitdice(["show", "-", "--json"], text));
const namesIn = (text) => shown(text).rules.house.map((rule) => rule.name ?? rule.rule ?? rule);

/** Unlike `settled`, it does not wait for the odds. */
const edited = (page) => expect(page.locator(".inputs")).toHaveAttribute("aria-busy", "false");

async function openRules(page, text) {
  await visit(page, "fight");
  await open(page, text);
  await tab(page, "Rules");
}

async function turn(page, name, on) {
  await expect(toggle(page, name)).toBeChecked({ checked: !on });
  await toggle(page, name).click();
  await edited(page);
  await expect(toggle(page, name)).toBeChecked({ checked: on });
  return savedText(page);
}

const styles = {
  "no rules": "",
  "a preset alone": "rules: classic # old\n",
  "an empty list": "rules:\n  house: # none yet\n  stun: yes\n",
  none: "rules: {house: none}\n",
  "names on a line": "rules:\n  house: cleave, escalation # two\n",
  "a list in brackets": "rules:\n  house: [\n    cleave, # why\n    escalation # and why\n  ]\n",
  "a list in lines": `rules:
  house:
    # first
    - cleave # why
    - name: keen # ours
      trigger: attacks
      add: 1
`,
  "a list of one": "rules:\n  house:\n  - cleave # why\n",
  "one rule":
    "rules:\n  house:\n    name: keen # ours\n    trigger: attacks\n    # so\n    add: 1\n",
  "rules by key": "rules:\n  house:\n    keen: {trigger: attacks, add: 1} # ours\n",
  JSON: `rules: {"house": ["escalation", {"rule": "minions", "for": "Orc"}, "cleave"]}\n`,
  "an alias": "templates: {ours: &ours [escalation]}\nrules: {house: *ours}\n",
  "merged rules": "templates: {ours: &ours {house: [escalation]}}\nrules: *ours\n",
};

for (const [style, rules] of Object.entries(styles))
  test(`adds and takes away a house rule, given ${style}`, async ({ page }) => {
    const before = namesIn(rules + SIDES);
    await openRules(page, rules + SIDES);
    expect(namesIn(await turn(page, "Fumbles", true))).toEqual([...before, "fumbles"]);
    let text = await turn(page, "Fumbles", false);
    expect(namesIn(text)).toEqual(before);
    if (before.includes("cleave")) text = await turn(page, "Cleave", false);
    expect(namesIn(text)).toEqual(before.filter((name) => name !== "cleave"));
    for (const comment of rules.match(/# .*/g) ?? []) expect(text).toContain(comment);
    expect(text).toContain(SIDES);
  });

test("the file's own rules are shown by name, and no switch can delete them", async ({ page }) => {
  const rules = `rules:
  house:
    - {name: keen blades, trigger: attacks, add: 1}
    - {rule: cleave, uses: 1}
    - escalation
`;
  await openRules(page, rules + DUEL);
  const house = page.getByRole("region", { name: "House rules" });
  await expect(house).toContainText("Keen blades");
  await expect(house).toContainText("Every damage die of an attack explodes.");
  await expect(toggle(page, "Cleave")).toBeChecked();
  await expect(toggle(page, "Cleave")).toBeDisabled();
  await expect(field(page, "House")).toHaveCount(0);
  await expectUsable(page);
  await field(page, "Find a rule").fill("mishaps");
  await expect(page.getByRole("switch")).toHaveCount(1);
  await turn(page, "Fumbles", true);
  expect(await turn(page, "Fumbles", false)).toBe(rules + DUEL);
});

test("an include is kept, though the page cannot read it", async ({ page }) => {
  await openRules(page, `rules:\n  house: {include: ours.yaml}\n${SIDES}`);
  await expect(page.getByText("The rules in ours.yaml")).toBeVisible();
  expect(await turn(page, "Cleave", true)).toContain("house: [{include: ours.yaml}, cleave]\n");
});

test("a journey takes house rules too", async ({ page }) => {
  await visit(page, "journey");
  await tab(page, "Rules");
  const text = await turn(page, "Cleave", true);
  const { rules } = JSON.parse(hitdice(["journey", "-", "--trials", "1", "--json"], text));
  expect(rules.house).toEqual(["cleave"]);
});

test("the forms keep a rolled count and a rate of attacks", async ({ page }) => {
  await visit(page, "fight");
  await open(page, `${SIDES}  Others: [{name: Bo, hp: 9, attacks: [{count: 3/2, damage: 1d4}]}]\n`);
  await expect(field(page, "Orc: Count")).toHaveValue("2d4");
  await button(page, "More of Ann").click();
  await expect(field(page, "Ann: attacks")).toHaveValue("3/2");
  await button(page, "More of Bo").click();
  await expect(field(page, "Bo, attack 1: Times")).toHaveValue("3/2");
  await field(page, "Ann: Damage").fill("1d10");
  await field(page, "Bo, attack 1: Times").fill("5/2");
  await field(page, "Orc: Count").fill("1d6+1");
  await edited(page);
  const [ann, orc, bo] = shown(await savedText(page)).creatures;
  expect([ann.attacks[0].rate, orc.appearing.dice, bo.attacks[0].rate]).toEqual([
    "3/2",
    "1d6+1",
    "5/2",
  ]);
});

test("One fight tells what the rules did", async ({ page }) => {
  const text = `rules:
  house:
    - {name: fury, counters: {rage: 9}, trigger: attacks, add: 30, count: rage}
    - {name: leech, for: Ann, trigger: hits, on: target, drains: 1, roll: 1d2, table: {1-2: a chill}}
    - {name: again, for: Ann, trigger: fells, on: another foe, attack: yes}
distance: 5
${SIDES}`;
  await visit(page, "fight");
  await open(page, text);
  await tab(page, "One fight");
  const replay = page.locator(".replay");
  await expect(replay).toContainText("The start");
  await expect(replay).toContainText("Press Next round");
  let told = await replay.innerText();
  await button(page, "Next round").click();
  await expect(replay).toContainText("is drained of");
  await field(page, "Show the dice").check();
  told += await replay.innerText();
  for (const words of ["appear", "fury", "A chill"]) expect(told).toContain(words);
  expect(told).not.toContain("has rage at");
});

test("the table's help for load asks for no file", async ({ page }) => {
  await visit(page, "table");
  await command(page, "help load");
  await expect(page.locator(".answer")).toContainText("add the Fight view's creatures");
  await expect(page.locator(".answer")).not.toContainText("FILE");
});
