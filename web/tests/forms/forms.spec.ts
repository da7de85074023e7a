// The forms change one thing in a file, however it is written, and leave the rest as it was.
import { readFileSync } from "node:fs";
import { drop, expect, hitdice, saved, test, visit } from "../page";

const styles = {
  blocks: `# 🎲 a comment
sides:
  A:   # ours
    - name: Ann   # brave
      hp: 5
      ac: 12
      damage: 1d6
    # between
    - name: Bob
      hp: 6
      damage: 1d6
  B:
    - name: Orc
      hp: 4
      damage: 1d6
# the end
`,
  "lists at the margin": `sides:
  A:
  - ac: 12
    name: Ann
    hp: 5
    damage: 1d6
  -
    name: Bob
    hp: 6
    damage: 1d6
  B:
  - {name: Orc, hp: 4, damage: 1d6}`,
  JSON: `{"sides": {"A": [{"name": "Ann", "hp": 5, "ac": 12, "damage": "1d6"},
 {"name": "Bob", "hp": 6, "damage": "1d6"}], "B": [{"name": "Orc", "hp": 4, "damage": "1d6"}]}}`,
  anchors: `templates:\r
  base: &base {hp: 4, damage: 1d6}\r
Sides:\r
  - name: A\r
    creatures: [{<<: *base, Name: Ann, HP: 5, AC: 12,}, {<<: *base, name: Bob},]\r
  - name: B\r
    creatures:\r
      - <<: *base\r
        name: Orc\r
`,
  "a lone creature": `sides:
  A: [{name: Ann, hp: 5, ac: 12, damage: 1d6}, {name: Bob, hp: 6, damage: 1d6}]
  B:
    name: Orc
    hp: 4
    damage: 1d6
`,
};

for (const [style, text] of Object.entries(styles))
  test(`edits a file of ${style}`, async ({ page }) => {
    const field = (name) => page.getByLabel(name, { exact: true });
    await visit(page, "fight");
    await drop(page, "fight.yaml", text);
    await field("Ann: Hit points").fill("2d4");
    await field("Ann: AC").fill("");
    await field("Ann: Count").pressSequentially("12");
    await field("Ann: Name").fill("Anne: #1, 🎲");
    await field("Remove Bob").click();
    await field("B: Tactics").selectOption("focus fire");
    await page.getByRole("region", { name: "B" }).getByText("Creature", { exact: true }).click();
    await field("Side 2").fill("Them");
    await page.getByText("Another side").click();
    await expect(field("Stranger: Name")).toBeVisible();

    const file = await saved(page, page.getByRole("button", { name: "Save" }));
    const { creatures } = JSON.parse(hitdice(["show", file, "--json"]));
    expect(creatures.map((c) => [c.side, c.name, c.count, c.hp.dice, c.ac, c.target])).toEqual([
      ["A", "Anne: #1, 🎲", 12, "2d4", 10, "random"],
      ["Them", "Orc", 1, "4", 10, "weakest"],
      ["Them", "Creature", 1, "8", 12, "weakest"],
      ["Others", "Stranger", 1, "8", 12, "random"],
    ]);
    for (const comment of text.match(/# .*/g) ?? [])
      expect(readFileSync(file, "utf8")).toContain(comment);
  });
