// Which control a field gets, and which words it offers.
import type { FieldRow, TableName, Written } from "hitdice";
import { dataAt, namesOf } from "../document/data-files";
import { fields } from "../engine/fields";
import { rowsOf } from "./tables";
import { entryOf, isRecord, listOf } from "./values";

export type Shape =
  | { kind: "flag" | "trigger" | "tests" | "lines" }
  | { kind: "text"; numeric?: boolean; words?: string[] }
  /** With `open`, the user's own words are allowed too. With `whole`, a comma parts nothing. */
  | { kind: "choice" | "words"; words: string[]; open?: boolean; whole?: boolean }
  | { kind: "record" | "records"; table: TableName }
  /** A map whose keys are the user's own names. `first` is what a new one holds. */
  | { kind: "named"; names: string[]; first: Written; of: (name: string, value?: Written) => Shape }
  /** Whatever YAML can hold. */
  | { kind: "any" };

const TEXT: Shape = { kind: "text" };
const ANY: Shape = { kind: "any" };
const record = (table: TableName): Shape => ({ kind: "record", table });
const records = (table: TableName): Shape => ({ kind: "records", table });
const named = (first: Written, of: Shape, names: string[] = []): Shape => ({
  kind: "named",
  names,
  first,
  of: () => of,
});

const saveKinds = (): string[] => rowsOf("saves").flatMap(({ key }) => (key === "as" ? [] : key));

/** The usual words for a field that takes any. */
function wordsFor({ key, topic }: FieldRow, table: TableName): string[] {
  const { words, targets, tactics, classic_classes, house_rules, monster_rules } = fields.value;
  const types = [...words.damage_types, "nonmagical"];
  if (topic) return namesOf(dataAt("travel", topic));
  if (/^(resist|vulnerable|absorbs|only_harmed_by|regeneration_stops)$/.test(key)) return types;
  if (/^(advantage|disadvantage|fails)$/.test(key))
    return ["attacks", "saves", ...["magic", ...saveKinds()].map((kind) => `${kind} saves`)];
  const lists: Record<string, () => string[]> = {
    type: () => words.damage_types,
    immune: () => [...types, ...words.conditions],
    condition: () => words.conditions,
    cures: () => words.conditions,
    ability: saveKinds,
    target: () => targets,
    tactics: () => tactics,
    class: () => classic_classes,
    terrain: () => words.terrain,
    climate: () => namesOf(dataAt("travel", "climates")),
    season: () => namesOf(dataAt("travel", "climates", "temperate")),
    kind: () => namesOf(dataAt("people", "kinds")),
    hardship: () => namesOf(dataAt("people", "hardships")),
    spell: spellNames,
    spells: spellNames,
    rule: () => [...house_rules, ...monster_rules].map(({ name }) => name),
    for: () => ["characters", "monsters", "those with a shield"],
    tags: () => ["undead", "humanoid", "beast", "dragon", "fiend", "giant", "construct", "minion"],
    attack: () => (table === "action" ? [] : ["yes"]),
  };
  return lists[key]?.() ?? [];
}

export function spellNames(): string[] {
  const { spells, old_school_spells } = fields.value.words;
  return [...new Set([...spells, ...old_school_spells])].sort();
}

/** A side is its list of creatures, unless it has options. */
const sideShape = (value?: Written): Shape =>
  entryOf(value, "creatures", "include") ? record("side") : records("creature");

const travelTables = (): Shape => ({
  kind: "named",
  names: namesOf(dataAt("travel")),
  first: {},
  of(name) {
    if (name === "numbers") return record("numbers");
    if (["usual", "climates"].includes(name)) return ANY;
    return named({}, record("factor"), namesOf(dataAt("travel", name)));
  },
});

/** The tables say only that these hold other parts of a file. */
function nestedShape(row: FieldRow, table: TableName, value?: Written): Shape {
  const phrase = typeof value === "string";
  if (!row.group) return ANY;
  switch (row.key) {
    case "attacks":
      return phrase ? TEXT : records("attack");
    case "creatures":
    case "party":
    case "fight":
      return phrase ? TEXT : sideShape(value);
    case "sides":
      return { kind: "named", names: [], first: [], of: (_, side) => sideShape(side) };
    case "legs":
      return records("leg");
    case "wandering":
      return phrase ? TEXT : records("meeting");
    case "rules":
      return record("switches");
    case "legend":
      return named({}, record("symbol"));
    case "tables":
      return travelTables();
    case "map":
      return { kind: "lines" };
    case "count":
    case "counters":
      return phrase ? TEXT : named("1", TEXT);
  }
  const names = table === "creature" && row.key !== "homebrew";
  const plain = listOf(value).every((item) => typeof item === "string");
  if (!names || !plain) return ANY;
  // A word such as "none" or "class" is no item of a list.
  if (phrase) return TEXT;
  return { kind: "words", words: wordsFor(row, table), open: true };
}

function textShape(row: FieldRow, table: TableName, value?: Written): Shape {
  if (row.key === "trigger") return { kind: "trigger" };
  if (["notes", "stats"].includes(row.key) || `${value}`.includes("\n")) return { kind: "lines" };
  const words = wordsFor(row, table);
  return words.length ? { kind: "choice", words, open: true } : TEXT;
}

export function shapeOf(row: FieldRow, table: TableName, value?: Written): Shape {
  const { key, choices, of = table } = row;
  switch (row.type) {
    case "flag":
      return { kind: "flag" };
    case "choice":
      return { kind: "choice", words: choices ?? [] };
    case "names":
    case "phrases":
      if (key === "when" || key === "only") return { kind: "tests" };
      return {
        kind: "words",
        words: choices ?? wordsFor(row, table),
        open: !choices,
        whole: row.type === "names",
      };
    case "wholes":
      return named("1", TEXT, key === "slots" ? [..."123456789"] : []);
    case "record":
      return record(of);
    case "records":
      return key === "table" && isRecord(value) ? named({}, record(of)) : records(of);
    case "nested":
      return nestedShape(row, table, value);
    case "text":
      return textShape(row, table, value);
    default:
      return { kind: "text", words: choices, numeric: row.low === 0 && !row.notation && !choices };
  }
}
