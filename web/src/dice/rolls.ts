// Rolling, and the rolls that are remembered.
import type { Problem } from "../engine/messages";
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

const MAX_RECENT = 20;
const MAX_TIMES = 50;
const MAX_DICE = 40;
const MAX_WORKING_LENGTH = 300;

/** Latest first. */
export const recent = stored<Roll[]>("dice.recent", []);

function workingsOf(markup: string): string[] {
  const { body } = new DOMParser().parseFromString(markup, "text/html");
  return [...body.querySelectorAll("p > .bold")].map(({ nextSibling }) => {
    const text = nextSibling?.textContent?.replace(/^ = /, "") ?? "";
    return text.length > MAX_WORKING_LENGTH ? `${text.slice(0, MAX_WORKING_LENGTH)}…` : text;
  });
}

/** Adds a roll to the recent ones, or says why not. */
export async function roll(dice: string, times = "", given = ""): Promise<Problem | undefined> {
  if (Number(times) > MAX_TIMES)
    return { message: `“Times” is too large: the limit is ${MAX_TIMES}`, line: 0, column: 0 };
  const request = { command: "roll", operands: [dice] };
  const answer = await ask<Printed>({ ...request, options: { times, seed: given } });
  if (answer.problem) return namingField(answer.problem);
  const { expression, read_as: readings, rolls } = answer.value;
  // A seed that was typed may be too long for a number.
  const seed = given || `${answer.value.seed}`;
  const workings = workingsOf((await run({ ...request, options: { times, seed } })).out);
  const throws = rolls.map((each, i) => ({
    total: each.total,
    dice: each.dice.slice(0, MAX_DICE),
    more: Math.max(0, each.dice.length - MAX_DICE),
    working: workings[i] ?? "",
  }));
  recent.value = [{ expression, seed, readings, throws }, ...recent.value].slice(0, MAX_RECENT);
  return undefined;
}
