// The rows of the engine's tables, as forms need them.
import type { FieldRow, TableName, TriggerInfo } from "hitdice";
import { keyOf } from "../document/outline";
import { fields } from "../engine/fields";

/** A record of the first kind may also have the fields of these. */
const ALSO: Partial<Record<TableName, TableName[]>> = {
  creature: ["attack"],
  journey: ["way"],
  leg: ["way", "meeting"],
};

/** Where two tables have a key, the first one's counts, as in reading. */
export function rowsOf(table: TableName): FieldRow[] {
  const rows = [table, ...(ALSO[table] ?? [])].flatMap((name) => fields.value.tables[name] ?? []);
  const seen = new Set<string>();
  return rows.filter(({ key }) => !seen.has(key) && seen.add(key));
}

export const WATCHED = ["an ally", "a foe", "anyone"];

/** Whose event it is, which is blank for the rule's owner, and the event if it is a known one. */
export function triggerOf(text = ""): { who: string; event?: TriggerInfo } {
  const who = WATCHED.find((each) => text.toLowerCase().startsWith(each)) ?? "";
  const name = keyOf(
    text
      .slice(who.length)
      .replace(/^['’]s|^its? /i, "")
      .trim(),
  );
  return { who, event: fields.value.triggers.find((each) => keyOf(each.name) === name) };
}
