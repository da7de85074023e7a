// What web/wasm/weigh.c tells of the encounter, as it comes in.
import { useMemo, useState } from "preact/hooks";
import { nodeAt, offsetOf, type Path } from "../document/outline";
import type { Problem } from "../engine/messages";
import { useRun, type Running } from "../engine/use-run";
import { draft, FILE, onFight } from "./state";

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
  attacks: {
    name: string;
    count: number;
    bonus: number | null;
    damage: Dice | null;
    type: string | null;
  }[];
  actions: { name: string; spell_level?: number }[];
  damage_per_round: number;
  edition: string | null;
  challenge: number | null;
  unmodelled: string[];
}

export interface Parsed {
  field: boolean;
  rules: Record<string, string>;
  entries: [{ line: number; column: number }, Creature][];
  warnings: Problem[];
}

export interface Odds {
  stage: "estimate" | "sampled" | "exact";
  report: string;
  party: number;
  /** The verdict, from 0 for the mildest. */
  grade: number;
  wins: string;
  chance: string;
  down: string;
  death: string;
  result: {
    name: string;
    verdict: string;
    verdict_text: string;
    caveats: string[];
    sides: { name: string; win: number; win_ci: [number, number] }[];
  };
}

export interface Preview extends Running {
  parsed?: Parsed;
  odds?: Odds;
  /** The odds are those of the text as it stands, though better ones may follow. */
  fresh: boolean;
  /** The creatures that an entry is understood as. Nothing, until the outline's own text has been. */
  within: (path: Path) => Creature[] | undefined;
  /** Whether the fault lies in a stretch of the text. */
  hasErrorIn: (range?: { from: number; to: number }) => boolean;
}

/** With what it was heard of: the request's key or text, and which of the documents opened. */
interface Received<T> {
  of: string;
  opened: number;
  value: T;
}

export function usePreview(text: string): Preview {
  const request = { ...onFight("weigh"), files: { [FILE]: text } };
  const key = JSON.stringify(request);
  const opened = draft.opened.value;
  const outline = draft.outline.value;
  const [parsed, setParsed] = useState<Received<Parsed>>();
  const [odds, setOdds] = useState<Received<Odds>>();
  const running = useRun(request, ({ channel, text: json }) => {
    if (channel === "odds") setOdds({ of: key, opened, value: JSON.parse(json) as Odds });
    else setParsed({ of: text, opened, value: JSON.parse(json) as Parsed });
  });
  const ifOurs = <T>(received: Received<T> | undefined, of: string): T | undefined =>
    received?.opened === opened || received?.of === of ? received.value : undefined;
  const placed = useMemo(
    () =>
      parsed?.of === outline.source
        ? parsed.value.entries.map(
            ([{ line, column }, creature]) =>
              [offsetOf(outline.text, line, column), creature] as const,
          )
        : undefined,
    [parsed, outline],
  );
  const { problem, busy } = running;
  const current = problem && !busy && text === outline.source;
  const problemAt = current ? offsetOf(outline.text, problem.line, problem.column) : -1;
  const holds = (range: { from: number; to: number } | undefined, at: number): boolean =>
    !!range && range.from <= at && at <= range.to;
  return {
    ...running,
    parsed: ifOurs(parsed, text),
    odds: ifOurs(odds, key),
    fresh: odds?.of === key,
    within(path) {
      const node = nodeAt(outline.root, path);
      return placed?.filter(([at]) => holds(node, at)).map(([, creature]) => creature);
    },
    hasErrorIn: (range) => holds(range, problemAt),
  };
}
