// The verdicts of the encounters and journeys in a list, worked out one at a time.
import { computed, signal } from "@preact/signals";
import type { PreviewOdds } from "hitdice";
import { useEffect } from "preact/hooks";
import { includedBy } from "../engine/files";
import { runRequest, type Problem } from "../engine/run";
import { lookOf } from "../fight/verdict";
import { placed } from "../party/origin";
import { figuresOf } from "../tonight/figures";
import { chosen } from "../tonight/state";
import { fingerprint, type Item, type Verdict } from "./item";
import { changeItem, itemsOf } from "./items";
import { versionOf } from "./open-item";

/** Another version of the page may give other results, and its script has another length. */
const BUILD = document.querySelector("script")?.text.length;

/** Any encounter may name any of the user's monsters. */
const monsterList = computed(() => itemsOf("monster"));
const monsters = computed(() =>
  fingerprint(String(monsterList.value.map(({ id, time }) => id + time).sort())),
);

/** A rough one is a first estimate. */
type Found = Verdict & { rough?: boolean };

/** Those worked out since the page opened. Estimates and errors are kept only here, since they pass. */
const found = signal<ReadonlyMap<string, Found>>(new Map());

function inputOf(item: Item): { text: string; seed: string; trials: string } {
  const { text, seed, trials } = versionOf(item);
  return { text, seed: seed.trim(), trials: trials.trim() };
}

const keyOf = (item: Item): string =>
  fingerprint(JSON.stringify([inputOf(item), includedBy(item.text), monsters.value, BUILD]));

export const hasVerdict = (entry: { kind: string; binned?: number }): entry is Item =>
  !entry.binned && (entry.kind === "encounter" || entry.kind === "journey");

/** Undefined until there is one for the item, and all that it includes, as they are now. */
export function verdictOf(item: Item): Found | undefined {
  const key = keyOf(item);
  return item.verdict?.of === key ? item.verdict : found.value.get(key);
}

type Finding = Omit<Found, "of">;

const failure = (problem: Problem): Finding => ({ text: placed(problem), wrong: true });

function findingOf(odds: PreviewOdds): Finding {
  const { result, party, wins, chance, grade } = odds;
  return {
    text: `${result.sides[party]?.name} ${wins} ${chance}`,
    badge: [result.verdict_text, lookOf(result, grade)],
    figures: figuresOf(odds),
    caveats: result.caveats,
  };
}

async function fightVerdict(
  item: Item,
  signal: AbortSignal,
  onEstimate: (finding: Finding) => void,
): Promise<Finding> {
  const answer = await runRequest({ job: "preview", options: inputOf(item) }, ["json"], {
    signal,
    onPreview: (odds) => odds.stage !== "parsed" && onEstimate({ ...findingOf(odds), rough: true }),
  });
  return answer.problem ? failure(answer.problem) : findingOf(answer.value.json);
}

async function journeyVerdict(item: Item, signal: AbortSignal): Promise<Finding> {
  const request = { job: "journey", options: inputOf(item) } as const;
  const answer = await runRequest(request, ["json", "html"], { signal });
  if (answer.problem) return failure(answer.problem);
  const { json, html } = answer.value;
  // Only the report has the grade, and the chance as it is rounded everywhere else.
  const report = new DOMParser().parseFromString(html, "text/html");
  const grade = [...report.querySelectorAll(".scale > li")].findIndex((li) => li.matches(".this"));
  const arrive = [...report.querySelectorAll("th")].find((th) => th.textContent === "All arrive");
  const text = arrive ? `All arrive ${arrive.nextElementSibling?.textContent}` : "";
  return { text, badge: [json.verdict_text, lookOf(json, grade)] };
}

/** Brings these items' verdicts up to date, for as long as the component is shown. Tonight's come
 * first, and each has an estimate before any is run in full. */
export function useVerdicts(shown: Item[]): void {
  const all = shown.some(({ kind }) => kind === "encounter") ? [...chosen(), ...shown] : shown;
  const next = all.find((item) => !verdictOf(item)) ?? all.find((item) => verdictOf(item)?.rough);
  const of = next && keyOf(next);
  useEffect(() => {
    if (!next || !of) return;
    const left = new AbortController();
    const keep = (finding: Finding): void => {
      const verdict = { ...finding, of };
      found.value = new Map(found.peek()).set(of, verdict);
      if (!verdict.wrong && !verdict.rough) changeItem(next.id, { verdict });
    };
    (next.kind === "journey" ? journeyVerdict : fightVerdict)(next, left.signal, keep).then(
      keep,
      (error: unknown) => left.signal.aborted || keep({ text: String(error), wrong: true }),
    );
    return () => left.abort();
  }, [of]);
}
