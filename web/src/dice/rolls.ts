// Rolling, and the rolls that are remembered.
import type { Fault } from "../engine/messages";
import { ask, run } from "../engine/pool";
import { namingField } from "../parts/page-words";
import { stored } from "../store/stored";

/** As `hitdice roll --json` gives it. */
export interface Die {
  sides: number;
  shown: number;
  value: number;
  kept: boolean;
  rerolled?: boolean;
  exploded?: boolean;
  counted?: boolean;
  label?: string;
}

interface Printed {
  expression: string;
  seed: number;
  read_as: string[];
  rolls: { total: number; dice: Die[] }[];
}

export interface Roll {
  expression: string;
  seed: string;
  readings: string[];
  /** `working` is the sum in words, and `more` counts the dice that are not kept here. */
  throws: { total: number; dice: Die[]; more: number; working: string }[];
}

const MOST_RECENT = 20;
const MOST_TIMES = 50;
const MOST_DICE = 40;
const LONGEST_WORKING = 300;

/** Latest first. */
export const recent = stored<Roll[]>("dice.recent", []);

function workingsOf(markup: string): string[] {
  const { body } = new DOMParser().parseFromString(markup, "text/html");
  return [...body.querySelectorAll("p > .bold")].map(({ nextSibling }) => {
    const text = nextSibling?.textContent?.replace(/^ = /, "") ?? "";
    return text.length > LONGEST_WORKING ? `${text.slice(0, LONGEST_WORKING)}…` : text;
  });
}

/** Adds a roll to the recent ones, or says why not. */
export async function roll(dice: string, times = "", given = ""): Promise<Fault | undefined> {
  if (Number(times) > MOST_TIMES)
    return { message: `“Times” is too large: the limit is ${MOST_TIMES}`, line: 0, column: 0 };
  const request = { command: "roll", operands: [dice] };
  const answer = await ask<Printed>({ ...request, options: { times, seed: given } });
  if (answer.fault) return namingField(answer.fault);
  const { expression, read_as: readings, rolls } = answer.value;
  // A seed that was typed may be too long for a number.
  const seed = given || `${answer.value.seed}`;
  const workings = workingsOf((await run({ ...request, options: { times, seed } })).out);
  const throws = rolls.map((each, i) => ({
    total: each.total,
    dice: each.dice.slice(0, MOST_DICE),
    more: Math.max(0, each.dice.length - MOST_DICE),
    working: workings[i] ?? "",
  }));
  recent.value = [{ expression, seed, readings, throws }, ...recent.value].slice(0, MOST_RECENT);
  return undefined;
}
