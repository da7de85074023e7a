// What forms call the fields. One that is not here goes by its key.
import type { TableName } from "hitdice";

const EVERYWHERE = {
  ac: "Armour class",
  dac: "Descending armour class",
  hp: "Hit points",
  hd: "Hit dice",
  hp_now: "Hit points now",
  temp_hp: "Temporary hit points",
  hp_pool: "Hit points affected",
  hd_pool: "Hit dice affected",
  hd_count: "Counts as hit dice",
  bu: "Body units",
  xp: "Experience for it",
  bonus: "To hit",
  thac0: "THAC0",
  hit: "Flat chance to hit",
  type: "Type of damage",
  save: "Saving throw",
  dc: "DC",
  spell_dc: "Spell save DC",
  spell_mod: "Spell modifier",
  half: "Half damage if made",
  effect: "Effects",
  resist: "Resists",
  immune: "Immune to",
  vulnerable: "Vulnerable to",
  unmodelled: "Not modelled",
  affected: "Starts with",
  slots: "Spell slots",
  when: "Only if",
  only: "Only those who",
  on: "Aimed at",
  takes: "Takes",
  area: "Area in feet",
  recharge: "Recharges on",
  heal: "Heals",
  base_ac: "Base armour class",
  min_ac: "Least armour class",
  distance: "Feet apart",
  stats: "Stat block",
  house: "House rules",
  by: "Travelling by",
  packed: "Armour packed",
  food_days: "Days of food",
  water_days: "Days of water",
  rest_at: "Camp at strength",
  turn_back: "Turn back in dire straits",
  tables: "Costs of travel",
  skip: "Left out",
};

const STEP = {
  when: "Tests",
  on: "To whom",
  add: "Add to the roll or amount",
  reduce: "Take off the roll or amount",
  becomes: "The amount becomes",
  leaves: "Leaves hit points",
  dice: "Damage dice",
  count: "Count up",
  loses: "Loses hit points",
  hp: "Hit points become",
  attack: "Makes an attack",
  action: "Takes an action",
  saved: "If the save is made",
  roll: "Roll on a table",
};

const BY_TABLE: Partial<Record<TableName, Record<string, string>>> = {
  attack: { count: "Times" },
  action: { count: "Times", at: "Heals at or under" },
  creature: { at: "Feet behind the front", rules: "Powers and rules", monster: "Based on" },
  side: { at: "Feet behind the front", rules: "Its own rules" },
  effect: { on: "Goes to", saves: "Added to saves", ac: "Added to armour class" },
  save: { ability: "Kind of save" },
  saves: { as: "Saves as" },
  journey: { name: "Title" },
  leg: { damage: "Its own damage each day" },
  meeting: { surprised: "Party surprised", surprises: "Foes surprised" },
  step: STEP,
  rule: { ...STEP, for: "Who has it", rule: "Based on", also: "Further triggers" },
};

export const capitalised = (name: string): string => name.charAt(0).toUpperCase() + name.slice(1);

export function labelOf(table: TableName, key: string): string {
  const labels: Record<string, string> = { ...EVERYWHERE, ...BY_TABLE[table] };
  const own = table !== "switches" && Object.hasOwn(labels, key) && labels[key];
  return own || capitalised(key.replaceAll("_", " "));
}

/** The engine speaks of what to write in a file. */
const FOR_A_FORM: [RegExp, string][] = [
  [/add on: self, or on: target$/, `choose self or target under “${STEP.on}”`],
  [/say what happens, with a field such as .*/, "press “Add what happens”"],
  [/, as in [^{]*\{.*\}/, ""],
];

/** A field's help, or the cause of an error, for someone who sees only the form. */
export const inFormWords = (text: string): string =>
  capitalised(FOR_A_FORM.reduce((words, [old, fresh]) => words.replace(old, fresh), text));
