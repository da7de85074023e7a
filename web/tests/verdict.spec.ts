// Wherever a verdict is shown, it is no surer than the command's, and has its reason with it.
import { button, expect, expectUsable, field, open, settled, tab, test, visit } from "./page";

const HERO = "{name: Ann, level: 1, ac: 18, hp: 200, bonus: 9, damage: 9}";
const foe = (attack) => `{name: Shade, hp: 5, ${attack}unmodelled: [life drain]}`;

for (const [verdict, attack, look] of [
  ["unknown", "", /unknown/],
  ["at least trivial", "damage: 1, ", /unsure/],
]) {
  const expectQualified = async (place) => {
    await expect(place).toContainText(verdict);
    await expect(place).toContainText("life drain");
  };

  test(`a fight that is ${verdict} is called so everywhere`, async ({ page }) => {
    await visit(page, "fight");
    await open(page, `sides: {Party: [${HERO}], Foes: [${foe(attack)}]}`);
    await field(page, "Fights").fill("2000");
    await expectQualified(page.locator(".glance"));
    await expect(page.locator(".glance .badge")).toHaveClass(look);
    await expectQualified(page.locator(".odds section:has(.verdict)"));
    await button(page, "Pin as baseline").click();
    await field(page, "Shade: Count").fill("2");
    await expectQualified(page.locator(".baseline"));
    await expect(page.locator(".baseline .badge")).toHaveText([verdict, verdict]);
    await expectUsable(page);
    await tab(page, "What if");
    for (const study of ["Sweep a number", "Balance", "Rank"]) {
      await tab(page, study);
      await settled(page);
      await expectQualified(page.locator(".results"));
    }
    await visit(page, "table");
    await button(page, "Play this encounter").click();
    await expectQualified(page.locator(".current-odds"));
  });

  test(`a journey that is ${verdict} is called so in its summary`, async ({ page }) => {
    await visit(page, "journey");
    await open(page, `party: [${HERO}]\nlegs: [{fight: [${foe(attack)}]}]`);
    await field(page, "Journeys").fill("2000");
    await expectQualified(page.locator(".glance"));
  });
}
