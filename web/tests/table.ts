// What the tests of the Table view share.
import { button, expect, field } from "./page";

export const row = (page, name) =>
  page.locator(".fighters li", { has: page.getByText(name, { exact: true }) });

export async function command(page, ...lines) {
  for (const line of lines) {
    await field(page, "Any command").fill(line);
    await button(page, "Run").click();
    await expect(field(page, "Any command")).toHaveValue("");
  }
}

export const seat = (page) =>
  command(
    page,
    "add Bram side=Party ac=16 hp=40 bonus=2 damage=1d8",
    "add Ogre side=Foes ac=14 hd=4+1 damage=1d10 hidden=fair",
  );
