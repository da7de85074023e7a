// Rolling, and the rolls that are remembered.
import type { Die } from "hitdice";
import { problemOf, runRequest, type Problem } from "../engine/run";
import { stored } from "../store/stored";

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
    return problemOf(`“Times” is too large: the limit is ${MAX_TIMES}`);
  const options = { dice, times, seed: given };
  const answer = await runRequest({ job: "roll", options }, ["json", "fragment"]);
  if (answer.problem) return answer.problem;
  const { json, fragment } = answer.value;
  const { expression, read_as: readings, rolls } = json;
  // A seed that was typed may be too long for a number.
  const seed = given || `${json.seed}`;
  const workings = workingsOf(fragment);
  const throws = rolls.map((each, i) => ({
    total: each.total,
    dice: each.dice.slice(0, MAX_DICE),
    more: Math.max(0, each.dice.length - MAX_DICE),
    working: workings[i] ?? "",
  }));
  recent.value = [{ expression, seed, readings, throws }, ...recent.value].slice(0, MAX_RECENT);
  return undefined;
}
