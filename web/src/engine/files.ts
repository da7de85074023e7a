// The library as the files that the engine reads.
import { computed } from "@preact/signals";
import type { Control } from "hitdice";
import { ownLibrary } from "../bestiary/own";
import { items } from "../library/storage";

const FILE_NAME = /[^\s"'\\{}[\],:]{1,200}\.ya?ml/g;

/** The items that a text names, and those that they name in turn. What is in the bin counts, so
 * that binning breaks nothing. */
export function includedBy(text: string): Record<string, string> {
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

/** All that the engine may need to read this text. */
export const sourcesFor = (text: string): Pick<Control, "files" | "library"> => ({
  files: includedBy(text),
  library: ownLibrary.peek(),
});

let changes = 0;
const monstersVersion = computed(() => ownLibrary.value && ++changes);

/** Differs whenever `sourcesFor(text)` does. */
export const filesKey = (text: string): string =>
  JSON.stringify([monstersVersion.value, includedBy(text)]);
