// Edits of a character. Each starts from what the character has at that moment, so that a list
// which its class gave it is written out before anything is added to it or taken from it.
import type { CharacterSheet, SheetClass, SheetEntry, Written } from "hitdice";
import { append, edited, remove, set, typed, type AsyncEdit } from "../document/edits";
import { nodeAt, type Path } from "../document/outline";
import { entryOf, flow, listOf, textAt } from "../forms/values";
import { sheetAt } from "./read";

export type Change = (sheet: CharacterSheet, path: Path) => AsyncEdit[];

/** A phrase such as `fighter 3` first becomes a record. */
export const changed =
  (path: Path, change: Change): AsyncEdit =>
  async (outline) => {
    const answer = await sheetAt(outline, path);
    if (answer.problem || !answer.value) return outline.text;
    const isPhrase = nodeAt(outline.root, path)?.kind === "scalar";
    const first = isPhrase ? [set(path, flow(answer.value.record))] : [];
    return edited(outline, [...first, ...change(answer.value, path)]);
  };

export const all =
  (...changes: Change[]): Change =>
  (sheet, path) =>
    changes.flatMap((change) => change(sheet, path));

export const typeIn =
  (key: string, value: string): Change =>
  (_, path) => [typed([...path, key], value)];

export const drop =
  (...keys: string[]): Change =>
  (_, path) =>
    keys.map((key) => remove([...path, key]));

export const valueIn = (record: Written, key: string): Written | undefined =>
  entryOf(record, key)?.[1];

export const has = ({ record }: CharacterSheet, key: string): boolean => !!valueIn(record, key);

/** Whether its figures are still those of its exported sheet. */
export const hasTotals = (sheet: CharacterSheet): boolean =>
  has(sheet, "from_a_sheet") && has(sheet, "saves");

/** What an entry is called as it is written. */
export const nameOf = (source: Written): string =>
  typeof source === "string"
    ? source
    : (["name", "weapon", "item", "spell"].map((key) => textAt(source, key)).find(Boolean) ?? "");

export const isSame = (one: string, other: string): boolean =>
  one.toLowerCase() === other.toLowerCase();

export type ListKey = "weapons" | "items" | "spells" | "feats" | "style";
export type NamesKey = "features" | "without" | "unmodelled";

export function entriesOf(sheet: CharacterSheet, key: ListKey | NamesKey): SheetEntry[] {
  if (key !== "features" && key !== "without" && key !== "unmodelled") return sheet[key].entries;
  return listOf(valueIn(sheet.record, key)).map((source) => ({ source }));
}

export const writeOut =
  (key: ListKey | NamesKey): Change =>
  (sheet, path) => [
    (outline) =>
      nodeAt(outline.root, [...path, key])?.kind === "list"
        ? outline.text
        : set([...path, key], flow(entriesOf(sheet, key).map(({ source }) => source)))(outline),
  ];

/** An empty list of these means none, where no list would mean the class's. */
const KEPT_EMPTY = ["weapons", "spells", "feats", "style"];

export const takeFrom =
  (key: ListKey | NamesKey, goes: (entry: SheetEntry, index: number) => boolean): Change =>
  (sheet, path) => {
    const entries = entriesOf(sheet, key);
    const places = entries.flatMap((entry, i) => (goes(entry, i) ? [i] : [])).reverse();
    if (!places.length) return [];
    if (places.length === entries.length && !KEPT_EMPTY.includes(key))
      return [remove([...path, key])];
    return [...writeOut(key)(sheet, path), ...places.map((i) => remove([...path, key, i]))];
  };

export const named =
  (name: string) =>
  (entry: SheetEntry): boolean =>
    isSame(entry.name ?? nameOf(entry.source), name);

/** The first that is written like this one, wherever it is by now. */
export const takeOne =
  (key: ListKey | NamesKey, { source }: SheetEntry): Change =>
  (sheet, path) => {
    const place = entriesOf(sheet, key).findIndex((each) => flow(each.source) === flow(source));
    return takeFrom(key, (_, i) => i === place)(sheet, path);
  };

/** Whatever is added is no longer gone without. */
export const addTo = (key: ListKey | NamesKey, ...sources: Written[]): Change =>
  all(
    writeOut(key),
    (_, path) => sources.map((source) => append([...path, key], flow(source))),
    takeFrom("without", (entry) => sources.some((source) => named(nameOf(source))(entry))),
  );

/** Sets a field of an entry, which becomes a record with its name under `naming`. */
export const typeInEntry =
  (list: "weapons" | "items", index: number, naming: string, key: string, value: string): Change =>
  (sheet, path) => {
    const source = sheet[list].entries[index]?.source;
    const own = [...path, list, index];
    if (source === undefined) return [];
    return [
      ...writeOut(list)(sheet, path),
      ...(typeof source === "string" ? [set(own, flow({ [naming]: source }))] : []),
      typed([...own, key], value),
    ];
  };

export type Taken = Pick<SheetClass, "name" | "level" | "subclass">;

/** Writes the edition too, so that a party's character is the same under any encounter's rules. */
export const setClasses =
  (classes: Taken[], edition?: string): Change =>
  (sheet, path) => {
    const line = classes.map(({ name, level }) => `${name} ${level}`).join(" / ");
    return [
      set([...path, "character"], flow(`${edition ?? sheet.edition} ${line}`)),
      remove([...path, "level"]),
    ];
  };

export const setSubclasses =
  (names: string[]): Change =>
  (_, path) => [
    names.length
      ? set([...path, "subclass"], flow(names.length > 1 ? names : names.join()))
      : remove([...path, "subclass"]),
  ];

/** The highest that one of its classes can be, beside the others. */
export function highestLevel(sheet: CharacterSheet, { name, level }: Taken): number {
  const total = sheet.classes.reduce((sum, each) => sum + each.level, 0);
  return (sheet.class_names[name] ?? total) - (total - level);
}
