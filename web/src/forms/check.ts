// What the engine finds wrong with a draft, for a form that has no odds beside it.
import type { Diagnostic } from "hitdice";
import type { Draft } from "../document/draft";
import type { Problem, Request } from "../engine/run";
import { useRun } from "../engine/use-run";
import { game } from "../game/game";

const ANYONE = "{level: 1, hp: 1, damage: 1}";

/** An item that is no encounter is read as part of one. */
function requestFor({ kind, text, item }: Draft): Request<"show" | "journey"> {
  if (kind === "journey") return { job: "journey", options: { text: text.value, trials: 1 } };
  if (kind === "encounter") return { job: "show", options: { text: text.value } };
  const included = `{include: ${item.value?.id}}`;
  const rules = `rules: {preset: ${game.value.preset}, house: ${included}}\n`;
  const [start, side] = kind === "rules" ? [rules, ANYONE] : ["", included];
  return { job: "show", options: { text: `${start}sides: {A: ${side}, B: ${ANYONE}}` } };
}

export interface Check {
  problem?: Problem;
  diagnostics?: Diagnostic[];
  switches?: Record<string, string>;
  busy: boolean;
}

export function useCheck(draft: Draft): Check {
  const { problem, output, busy } = useRun(requestFor(draft), ["json"]);
  const rules = Object.entries(output?.json.rules ?? {});
  return {
    problem: busy ? undefined : problem,
    diagnostics: problem ? [] : output?.diagnostics,
    switches: Object.fromEntries(rules.map(([key, value]) => [key, `${value}`])),
    busy,
  };
}
