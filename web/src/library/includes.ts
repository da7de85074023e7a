// Which items include which.
import type { Item } from "./item";
import { items } from "./storage";

export const uses = ({ text, baseline }: Item, { id }: { id: string }): boolean =>
  text.includes(id) || !!baseline?.includes(id);

/** The other items that include any of these, with those in the bin. Monsters are left out of the
 * search, since there may be thousands. */
export function usersOf(used: { id: string }[]): Item[] {
  const ids = new Set(used.map(({ id }) => id));
  return [...items.value.values()].filter(
    (item) => item.kind !== "monster" && !ids.has(item.id) && used.some((each) => uses(item, each)),
  );
}

/** The items outside the bin that seem to name one of the monsters among these. */
export function namersOf(entries: { kind: string; name: string }[]): Item[] {
  const monsters = entries.filter(({ kind }) => kind === "monster");
  const names = monsters.map(({ name }) => name.toLowerCase());
  return [...items.value.values()].filter(({ kind, binned, text }) => {
    const words = kind === "monster" || binned ? "" : text.toLowerCase();
    return words && names.some((name) => words.includes(name));
  });
}
