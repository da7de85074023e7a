// The long form of a value that is written in a short one.
import type { TableName, Written } from "hitdice";
import { scalar, set, shown, type Edit } from "../document/edits";
import { keyOf } from "../document/outline";
import { fields } from "../engine/fields";
import { entriesOf, heldBy, itemsOf, type Slot } from "./slot";
import { rowsOf } from "./tables";
import { entryOf, isRecord, listOf, textAt, type Values } from "./values";

/** The key that a bare word stands for. */
const BARE: Partial<Record<TableName, string>> = {
  attack: "damage",
  effect: "condition",
  rule: "rule",
  step: "name",
  switches: "preset",
  symbol: "terrain",
};

/** Only the plainest wording is taken apart. Any other is the engine's to read, and stays text. */
function saveOf(text: string): Values | undefined {
  const parts = /^(?<ability>[a-z]+)(?: (?<dc>\d+))?(?: (?<modifier>[+-]\d+))?(?<half> half)?$/;
  const { half, ...rest } = parts.exec(text)?.groups ?? {};
  if (!rowsOf("saves").some(({ key, also }) => [key, also].includes(rest.ability ?? ""))) return;
  const pairs = Object.entries({ ...rest, half: half && "yes" });
  return Object.fromEntries(pairs.flatMap(([key, value]) => (value ? [[key, value]] : [])));
}

/** Undefined if it has no long form that is sure to mean the same. */
export function asRecord(table: TableName, value?: Written): Values | undefined {
  if (!value) return {};
  if (isRecord(value)) return value;
  if (Array.isArray(value))
    return !value.length ? {} : table === "step" ? { then: value } : undefined;
  const key = BARE[table];
  return table === "save" ? saveOf(value) : key ? { [key]: value } : undefined;
}

/** "a, b and c" is three names, and "none" is no name. */
export function asNames(value?: Written): Written[] {
  if (typeof value !== "string") return listOf(value);
  const names = value.split(/[,;]/).map((name) => name.trim().replace(/^and /i, ""));
  return names.filter((name) => name && !/^(none|no|off|false|null|~|-)$/i.test(name));
}

export const asList = (table: TableName, value?: Written): Written[] =>
  table === "effect" || table === "rule" ? asNames(value) : listOf(value);

/** `[4, 3]` is `{1: 4, 2: 3}`. */
export const asNamed = (value?: Written): Values =>
  isRecord(value) ? value : Object.fromEntries(asNames(value).map((each, i) => [i + 1, each]));

const ONE_TYPE = /^([^[\]]+)\[([^[\]]+)\]$/;

/** "2d6[fire]" has its type in it, and that would outrank one that is chosen. */
export function withTypeOfDice(type: Slot, record: Values): Slot {
  const implied = ONE_TYPE.exec(textAt(record, "damage"))?.[2];
  const damage = [...type.path.slice(0, -1), "damage"];
  const dropType: Edit = (outline) => {
    const dice = ONE_TYPE.exec(shown(outline, damage))?.[1];
    return dice ? set(damage, scalar(dice))(outline) : outline.text;
  };
  return implied ? { ...type, implied, before: [...type.before, dropType] } : type;
}

export interface Item {
  slot: Slot;
  /** The key that it is under, as in "my rule: {trigger: ...}". */
  name?: string;
}

const isKeyed = (value: Values): boolean =>
  Object.keys(value).length > 0 &&
  Object.entries(value).every(
    ([name, rule]) =>
      isRecord(rule) &&
      (entryOf(rule, "trigger")
        ? keyOf(name) !== "also"
        : !rowsOf("rule").some(({ key, also }) => [key, also].includes(keyOf(name)))),
  );

/** A list of rules may hold lists, several names in a line, and rules under their names. */
export function recordsIn(slot: Slot, table: TableName): Item[] {
  const value = heldBy(slot);
  if (table === "rule" && isRecord(value) && isKeyed(value))
    return entriesOf(slot, value).map(([name, rule]) => ({ slot: rule, name }));
  return itemsOf(slot, asList(table, value)).flatMap((item) => {
    const one = item === slot || (typeof item.value === "string" && !/[,;]/.test(item.value));
    return table === "rule" && !one ? recordsIn(item, table) : { slot: item };
  });
}

/** The fields of the ready-made rule that a rule starts from. */
export function baseOf(slot: Slot, rule: Values, under?: string): Values | undefined {
  const { house_rules, monster_rules } = fields.value;
  const name = textAt(rule, "rule") || (entryOf(rule, "trigger") ? "" : under);
  const found = [...house_rules, ...monster_rules].find((each) => keyOf(each.name) === keyOf(name));
  if (!found) return;
  const valueOf = (_: string, key: string): string =>
    slot.form.switches?.[key] ?? rowsOf("switches").find((row) => row.key === key)?.default ?? "";
  const filled = JSON.stringify(found.fields).replace(/\$([a-z_]+)/g, valueOf);
  return { name: found.name, ...(JSON.parse(filled) as Values) };
}
