// The page converts text with another C library than the command does.
import { drop, expect, test, visit } from "./page";

const fight = (name) => `sides:\n  A: [{name: ${name}, hp: 5, damage: 1}]\n  B: [goblin]\n`;

for (const [encoding, name, bytes] of [
  ["UTF-8", "Zoë", Buffer.from(fight("Zoë"))],
  ["UTF-16", "Леший", Buffer.from(`\ufeff${fight("Леший")}`, "utf16le")],
  ["Windows-1252", "Señor", Buffer.from(fight("Señor"), "latin1")],
  ["Windows-1251", "Леший", Buffer.from(fight("\xcb\xe5\xf8\xe8\xe9"), "latin1")],
])
  test(`a dropped file may be in ${encoding}`, async ({ page }) => {
    await visit(page, "fight");
    await drop(page, "fight.yaml", bytes);
    await expect(page.getByLabel(`${name}: Count`)).toBeVisible();
  });
