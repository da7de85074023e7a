// Every monster that a name can mean, with the figures that lists show and search.
import { computed, signal, type Signal } from "@preact/signals";
import type { CreatureInfo } from "hitdice";
import { ask } from "../engine/run";
import type { Edition } from "../game/game";
import { fingerprint } from "../library/item";
import { changeItem, itemOf, itemsOf, type Item } from "../library/items";
import { editionOfMonster, ownMonsters, slugOf } from "./own";

export interface Known {
  name: string;
  edition?: Edition;
  challenge: number | null;
  hitDice: number | null;
  /** Its kinds, such as undead, with spaces between. */
  tags?: string;
  summary: string;
  own?: boolean;
}

export const challengeText = (challenge: number): string =>
  challenge && challenge < 1 ? `1/${Math.round(1 / challenge)}` : `${challenge}`;

export function describe(creature: CreatureInfo): Known {
  const { name, count, ac, hp, hd, challenge, damage_per_round, unmodelled } = creature;
  const summary = [
    count > 1 && `×${count}`,
    challenge !== null && `CR ${challengeText(challenge)}`,
    `AC ${ac}`,
    `${hp.dice} hp`,
    `${Number(damage_per_round.toFixed(1))} damage if all hit`,
    unmodelled.length > 0 && `${unmodelled.length} not modelled`,
  ]
    .filter(Boolean)
    .join(" · ");
  const dice = /^(\d+)d/.exec((hd ?? hp).dice)?.[1];
  const tags = [creature.tags].flat().join(" ");
  return { name, challenge, hitDice: dice ? Number(dice) : null, tags, summary };
}

/** What an item keeps of its creature, so that no list has to read a whole bestiary. */
export function figuresOf(text: string, creature: CreatureInfo): Pick<Item, "about" | "figures"> {
  const { challenge, hitDice, tags, summary } = describe({ ...creature, count: 1 });
  return { about: summary, figures: { of: fingerprint(text), challenge, hitDice, tags } };
}

const checked = new WeakSet<Item>();

async function renewFigures(): Promise<void> {
  for (const item of itemsOf("monster")) {
    if (checked.has(item)) continue;
    checked.add(item);
    const { id, text } = item;
    const of = fingerprint(text);
    if (item.figures?.of === of) continue;
    const answer = await ask("monster", { text });
    const creature = answer.problem ? undefined : answer.value.creatures[0];
    const wrong = { about: answer.problem?.cause, figures: { of, challenge: null, hitDice: null } };
    if (itemOf(id)?.text === text) changeItem(id, creature ? figuresOf(text, creature) : wrong);
  }
}

const TYPING_MS = 400;
let renewal: ReturnType<typeof setTimeout> | undefined;
ownMonsters.subscribe(() => {
  clearTimeout(renewal);
  renewal = setTimeout(renewFigures, TYPING_MS);
});

const builtIn: Partial<Record<Edition, Signal<Known[] | undefined>>> = {};

function readBuiltIn(edition: Edition): Signal<Known[] | undefined> {
  const list = signal<Known[]>();
  void ask("monster", { edition }, { library: {} }).then((answer) => {
    const creatures = answer.problem ? [] : answer.value.creatures;
    list.value = creatures.map((each) => ({ ...describe(each), edition }));
  });
  return list;
}

const builtInOf = (edition: Edition): Known[] | undefined =>
  (builtIn[edition] ??= readBuiltIn(edition)).value;

export const isStillReading = (edition: Edition): boolean => !builtInOf(edition);

const byName = new Intl.Collator().compare;

function listOf(edition: Edition): Known[] {
  const own = [...ownMonsters.value.values()]
    .filter((item) => editionOfMonster(item) === edition)
    .map(({ name, about = "", figures }) => {
      const { challenge = null, hitDice = null, tags } = figures ?? {};
      return { name, edition, challenge, hitDice, tags, summary: about, own: true };
    })
    .sort((a, b) => byName(a.name, b.name));
  const hidden = new Set(own.map(({ name }) => slugOf(name)));
  return [...own, ...(builtInOf(edition) ?? []).filter(({ name }) => !hidden.has(slugOf(name)))];
}

const lists = {
  "5e": computed(() => listOf("5e")),
  "old-school": computed(() => listOf("old-school")),
};

/** The user's own, and then the built-in ones that those do not hide, once they are read. */
export const knownMonsters = (edition: Edition): Known[] => lists[edition].value;
