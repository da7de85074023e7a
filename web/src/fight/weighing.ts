// What web/wasm/weigh.c tells of the encounter, as it comes in.
import { useRef, useState } from "preact/hooks";
import { offsetOf } from "../document/outline";
import type { Fault } from "../engine/messages";
import { useRun, type Running } from "../engine/use-run";
import { draft, onFight } from "./state";

interface Dice {
  dice: string;
  mean: number;
}

/** The keys of `hitdice show --json` that the page uses. */
export interface Creature {
  name: string;
  side: string;
  count: number;
  level: number;
  ac: number;
  hp: Dice;
  hd: Dice | null;
  morale: number | null;
  attacks: { name: string; count: number; bonus: number | null; damage: Dice | null }[];
  damage_per_round: number;
  edition: string | null;
  challenge: number | null;
  unmodelled: string[];
}

export interface Understood {
  field: boolean;
  rules: Record<string, string>;
  entries: [{ line: number; column: number }, Creature][];
  warnings: Fault[];
}

export interface Odds {
  stage: "estimate" | "sampled" | "exact";
  report: string;
  party: number;
  /** The verdict, from 0 for the mildest. */
  grade: number;
  wins: string;
  chance: string;
  result: { verdict: string | null; sides: { name: string }[] };
}

export interface Weighing extends Running {
  understood?: Understood;
  odds?: Odds;
  /** The odds are those of the text as it stands, though better ones may follow. */
  fresh: boolean;
  /** The creatures that a stretch of the text was understood as. */
  within: (range: { from: number; to: number }) => Creature[];
  /** Whether the fault lies in a stretch of the text. */
  blames: (range?: { from: number; to: number }) => boolean;
}

export function useWeighing(): Weighing {
  const text = draft.text.value;
  const request = onFight("weigh");
  const key = JSON.stringify(request);
  const [understood, setUnderstood] = useState<Understood>();
  const [odds, setOdds] = useState<[string, Odds]>();
  const places = useRef<number[]>([]);
  const running = useRun(request, (post) => {
    if (post.channel === "odds") return setOdds([key, JSON.parse(post.text) as Odds]);
    const heard = JSON.parse(post.text) as Understood;
    places.current = heard.entries.map(([{ line, column }]) => offsetOf(text, line, column));
    setUnderstood(heard);
  });
  const { fault } = running;
  const faultAt = fault ? offsetOf(text, fault.line, fault.column) : -1;
  const holds = (range: { from: number; to: number }, at = -1): boolean =>
    range.from <= at && at <= range.to;
  return {
    ...running,
    understood,
    odds: odds?.[1],
    fresh: odds?.[0] === key,
    within: (range) =>
      (understood?.entries ?? [])
        .filter((_, i) => holds(range, places.current[i]))
        .map(([, c]) => c),
    blames: (range) => !!range && holds(range, faultAt),
  };
}
