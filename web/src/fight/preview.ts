// The encounter's parsed form and its odds, kept up to date as the engine's stages arrive.
import type { CreatureInfo, Diagnostic, ParsedEncounter, PreviewOdds } from "hitdice";
import { useMemo, useState } from "preact/hooks";
import { nodeAt, offsetOf, type Path } from "../document/outline";
import { filesKey } from "../engine/files";
import { runRequest } from "../engine/run";
import { useTask, type Running } from "../engine/use-run";
import { isWarning } from "../parts/result";
import { draft } from "./state";

export type Creature = CreatureInfo;
export type Odds = PreviewOdds;
export type Parsed = ParsedEncounter & { warnings: Diagnostic[] };

export interface Preview extends Running {
  parsed?: Parsed;
  odds?: Odds;
  /** The odds are those of the text as it stands, though better ones may follow. */
  fresh: boolean;
  /** The creatures that an entry was parsed as; undefined until the outline's text has been parsed. */
  within: (path: Path) => Creature[] | undefined;
  /** Whether the error is in a range of the text. */
  hasErrorIn: (range?: { from: number; to: number }) => boolean;
}

/** A stage, with the request or text that it is for, and the value of `draft.opened` then. */
interface Received<T> {
  of: string;
  opened: number;
  value: T;
}

/** `files` stand in for the library's items of those names. */
export function usePreview(text: string, files?: Record<string, string>): Preview {
  const options = { ...draft.input, text };
  const key = JSON.stringify([options, files, filesKey(text)]);
  const opened = draft.opened.value;
  const outline = draft.outline.value;
  const [parsed, setParsed] = useState<Received<Parsed>>();
  const [odds, setOdds] = useState<Received<Odds>>();
  const running = useTask(key, (control) => {
    const warnings: Diagnostic[] = [];
    return runRequest({ job: "preview", options }, [], {
      ...control,
      files,
      onDiagnostic: (each) => isWarning(each) && warnings.push(each),
      onPreview(value) {
        if (value.stage === "parsed")
          setParsed({ of: text, opened, value: { ...value, warnings } });
        else setOdds({ of: key, opened, value });
      },
    });
  });
  const ifCurrent = <T>(received: Received<T> | undefined, of: string): T | undefined =>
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
  const current = problem && !problem.file && !busy && text === outline.source;
  const problemAt = current ? offsetOf(outline.text, problem.line, problem.column) : -1;
  const holds = (range: { from: number; to: number } | undefined, at: number): boolean =>
    !!range && range.from <= at && at <= range.to;
  return {
    ...running,
    parsed: ifCurrent(parsed, text),
    odds: ifCurrent(odds, key),
    fresh: odds?.of === key,
    within(path) {
      const node = nodeAt(outline.root, path);
      return placed?.filter(([at]) => holds(node, at)).map(([, creature]) => creature);
    },
    hasErrorIn: (range) => holds(range, problemAt),
  };
}
