// Which fields of each table are always shown, and how a long form is divided.
import type { FieldRow, TableName } from "hitdice";

export interface Section {
  title?: string;
  /** The keys that are shown even if they are not set. */
  common: string[];
  /** The other keys that belong here. The last section has all the rest. */
  has?: (row: FieldRow) => boolean;
  /** The key that its title stands for. */
  of?: string;
  /** The groups that its button offers first. */
  groups?: string[];
  /** The words of its button. */
  add?: string;
}

export const among =
  (keys: string) =>
  ({ key }: FieldRow): boolean =>
    keys.split(" ").includes(key);

const plain = (keys: string): Section[] => [{ common: keys.split(" ") }];

const isOf =
  (keys: string, ...groups: string[]) =>
  (row: FieldRow): boolean =>
    among(keys)(row) || groups.includes(row.group);

const CONDITION: Section = {
  title: "If this holds",
  common: ["when"],
  of: "when",
  has: among("chance otherwise"),
  add: "Add a chance, or what happens otherwise",
};

const CHANGES = ["What it does to the event", "What it does"];

const RESULT: Section = {
  title: "Do this",
  common: ["on"],
  has: isOf("times", "Whom it reaches", ...CHANGES),
  groups: CHANGES,
  add: "Add what happens",
};

const LAYOUTS: Partial<Record<TableName, Section[]>> = {
  encounter: plain("distance light"),
  side: plain("morale surprised"),
  creature: plain("name ac hp"),
  attack: plain("name count bonus damage"),
  action: plain("name takes damage type save effect"),
  effect: plain("condition"),
  save: plain("ability dc half"),
  symbol: plain("terrain"),
  meeting: plain("chance fight"),
  step: [CONDITION, RESULT, { common: [] }],
  rule: [
    { common: ["name", "for"], has: among("rule") },
    { title: "When this happens", common: ["trigger"], has: () => false },
    CONDITION,
    RESULT,
    { common: [], add: "Add a limit, or another field" },
  ],
};

export const layoutOf = (table: TableName): Section[] => LAYOUTS[table] ?? [{ common: [] }];

export const sectionOf = (layout: Section[], row: FieldRow): Section | undefined =>
  layout.find(({ common }) => common.includes(row.key)) ??
  layout.find(({ has }) => has?.(row)) ??
  layout.at(-1);
