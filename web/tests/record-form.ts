// Working the forms that are derived from the field tables.
import { expect, hitdice, percent, savedText, settled } from "./page";

export const group = (scope, name) => scope.getByRole("group", { name, exact: true }).first();

/** Presses a button that unfolds a list, and chooses from that. */
export async function pick(scope, opener, choice) {
  await scope.getByRole("button", { name: opener, exact: true }).last().click();
  const options = scope.locator(".picker .options > button");
  await options
    .filter({ has: (scope.page?.() ?? scope).getByText(choice, { exact: true }) })
    .first()
    .click();
}

/** Unfolds an item of a list. */
export async function unfold(scope, name) {
  const item = group(scope, name);
  await item.getByRole("button", { expanded: false }).first().click();
  return item;
}

export const chanceOf = (text) => JSON.parse(hitdice(["odds", "-", "--json"], text)).sides[0].win;

/** The page's odds and its saved file both give what the command does for `wanted`. */
export async function expectOdds(page, wanted) {
  await settled(page);
  const chance = chanceOf(wanted);
  expect(chanceOf(await savedText(page))).toBeCloseTo(chance, 12);
  await expect(page.locator(".glance")).toContainText(percent(chance, 2));
}
