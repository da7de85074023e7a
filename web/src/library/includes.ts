// The items that a text includes, and those that include an item.
import type { Item } from "./item";
import { items } from "./storage";

const FILE_NAME = /[^\s"'{}[\],:]{1,200}\.ya?ml/g;

/** The engine's `files` for a text. What is in the bin counts, so that binning breaks nothing. */
export function filesFor(text: string): Record<string, string> {
  const files = new Map<string, string>();
  const texts = [text];
  for (const each of texts)
    for (const [name] of each.matchAll(FILE_NAME)) {
      const item = items.value.get(name);
      if (!item || files.has(name)) continue;
      files.set(name, item.text);
      texts.push(item.text);
    }
  return Object.fromEntries(files);
}

/** With those in the bin. */
export const usersOf = (id: string): Item[] =>
  [...items.value.values()].filter(
    (each) => each.id !== id && (each.text.includes(id) || each.baseline?.includes(id)),
  );
