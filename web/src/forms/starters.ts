// What a list offers to add: a start that the user then changes.
import type { TableName, Written } from "hitdice";
import type { Draft } from "../document/draft";
import { fields } from "../engine/fields";
import { editionOf } from "../game/game";
import { itemsOf } from "../library/items";
import { capitalised } from "./labels";
import type { Option } from "./picker";
import { spellNames } from "./shapes";
import type { Slot } from "./slot";
import { triggerOf } from "./tables";
import type { Values } from "./values";

type Starter = Option<Written>;

/** An old-school save has a kind of its own, and no DC. */
const save = (old: boolean, kind: string, ability: string): Values =>
  old ? { ability: kind } : { ability, dc: "13" };

const actions = (old: boolean): Starter[] => [
  {
    label: "Breath weapon",
    help: "Damage over an area, with a save for half. It recharges.",
    value: {
      name: "Breath",
      recharge: "5",
      damage: "6d6",
      type: "fire",
      area: "30",
      shape: "cone",
      save: { ...save(old, "breath", "dex"), half: "yes" },
    },
  },
  {
    label: "Condition",
    help: "A foe that fails a save is frightened, held or the like.",
    value: {
      name: "Dread",
      save: save(old, "spells", "wis"),
      effect: { condition: "frightened", until: "save" },
    },
  },
  { label: "Healing", value: { name: "Healing", heal: "2d8", uses: "1" } },
  {
    label: "Legendary action",
    help: "It is taken after another creature’s turn.",
    value: { name: "Swipe", takes: "legendary", cost: "1", bonus: "5", damage: "1d8" },
  },
  { label: "An action of your own", value: { name: "Action" } },
];

const names = (list: string[], group: string): Starter[] =>
  list.map((name) => ({ label: capitalised(name), value: name, group }));

function effects(key: string): Starter[] {
  const { conditions } = fields.value.words;
  // The data file has the traits last.
  const first = conditions.indexOf("pack tactics");
  const groups = [
    names(conditions.slice(0, first), "Conditions"),
    names(conditions.slice(first), "Traits"),
  ];
  const own = { label: "One of your own", value: { name: key === "traits" ? "Trait" : "Effect" } };
  return [own, ...(key === "traits" ? groups.reverse() : groups).flat()];
}

/** A set of the library is included. A monster of the library stands by itself. */
function sets({ kind }: Draft): Starter[] {
  return (kind === "monster" || kind === "rules" ? [] : itemsOf("rules")).map(({ id, name }) => ({
    label: name,
    value: { include: id },
    group: "From your library",
  }));
}

function rules(key: string, draft: Draft): Starter[] {
  const { house_rules, monster_rules } = fields.value;
  const from = (list: typeof house_rules, group: string): Starter[] =>
    list.map(({ name, notes }) => ({ label: capitalised(name), help: notes, value: name, group }));
  if (key === "also") return [{ label: "", value: { trigger: "hits" } }];
  return [
    { label: "A rule of your own", value: { name: "My rule", trigger: "hits" } },
    ...sets(draft),
    ...from(house_rules, "Start from a house rule"),
    ...from(monster_rules, "Start from a monster’s power"),
  ];
}

export function startersOf(table: TableName, list: Slot): Starter[] {
  const key = `${list.path.at(-1)}`;
  if (table === "effect") return effects(key);
  if (table === "rule") return rules(key, list.form.draft);
  if (table === "action") {
    const spells = names(spellNames(), "Spells");
    const old = editionOf(list.form.switches?.preset) === "old-school";
    return [...actions(old), ...spells.map((each) => ({ ...each, value: { spell: each.value } }))];
  }
  const first: Partial<Record<TableName, Written>> = {
    attack: { name: "attack", damage: "1d6" },
    creature: { name: "Creature", ac: "12", hp: "8", damage: "1d6" },
    leg: { miles: "10" },
    meeting: { chance: "1 in 6" },
    step: key === "table" ? { rolled: "1" } : {},
  };
  return [{ label: "", value: first[table] ?? {} }];
}

/** Each is its words, the test, and what the trigger must know. */
const TESTS: [string, string, string?][] = [
  ["It is a melee attack", "melee", "attack"],
  ["It is a missile", "missile", "attack"],
  ["It is a spell", "spell", "attack"],
  ["It is magical", "magical", "attack"],
  ["It rolls to hit", "blow", "attack"],
  ["The attack has a certain name", "attack is bite", "attack"],
  ["It is a critical hit", "critical", "critical"],
  ["The attack has advantage", "advantage", "advantage"],
  ["It is a natural 20", "roll = 20", "roll"],
  ["It is a natural 1, or a fumble", "roll = 1", "roll"],
  ["The roll succeeds by so much", "margin >= 5", "roll"],
  ["The damage is at least so much", "damage >= 10", "damage"],
  ["The damage is half its hit points or more", "damage >= max hp / 2", "damage"],
  ["The damage is of a certain type", "damage is fire", "damage"],
  ["A save has reduced the damage", "saved", "damage"],
  ["The save is of a certain kind", "save is dex", "save"],
  ["It is down to half its hit points", "hp <= 50%"],
  ["It has a condition", "it is prone"],
  ["It has a level", "it has a level"],
  ["An ally is badly hurt", "ally hp <= 25%"],
  ["The target is down to half its hit points", "target hp <= 50%", "target"],
  ["The target has a condition", "target is prone", "target"],
  ["The target is of a certain kind", "target is undead", "target"],
  ["The target is no larger than large", "target size <= large", "target"],
  ["An ally is beside the target", "ally beside target", "target"],
  ["It is the first round", "round = 1"],
  ["It is a later round", "round >= 3"],
  ["So many foes stand", "foes >= 3"],
  ["An ally is down", "fallen >= 1"],
  ["It is dark", "light is dark"],
];

/** Outside a rule, and at a trigger that is not known, all are offered. */
export function testsAt(trigger?: string): Starter[] {
  const { who, event } = triggerOf(trigger);
  const knows = event && [...event.knows, ...(who ? ["target"] : [])];
  return TESTS.filter(([, , needs]) => !needs || !knows || knows.includes(needs)).map(
    ([label, value]) => ({ label, value, help: value }),
  );
}
