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
