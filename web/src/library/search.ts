// Searching the library.
import type { Entry } from "./entries";

const plain = (text: string): string => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** By entry, since there may be thousands, and each key press reads them all. */
const searched = new WeakMap<Entry, string>();

/** A monster's text is left out, since most would match any common word. */
function wordsOf(entry: Entry): string {
  const { name, about, kind, text } = entry;
  const words = searched.get(entry) ?? plain([name, about, kind !== "monster" ? text : ""].join());
  searched.set(entry, words);
  return words;
}

/** Those that have every word, in any letter case, with or without accents. */
export function search(entries: Entry[], query: string): Entry[] {
  const words = plain(query).split(/\s+/);
  return entries.filter((entry) => words.every((word) => wordsOf(entry).includes(word)));
}
