// The verdicts of the encounters and journeys in a list, worked out one at a time.
import { computed, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { includedBy } from "../engine/files";
import { ask, runRequest } from "../engine/run";
import { lookOf } from "../fight/verdict";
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

/** Those worked out since the page opened. An error is kept only here, since it may pass. */
const found = signal<ReadonlyMap<string, Verdict>>(new Map());

function inputOf(item: Item): { text: string; seed: string; trials: string } {
  const { text, seed, trials } = versionOf(item);
  return { text, seed: seed.trim(), trials: trials.trim() };
}

const keyOf = (item: Item): string =>
  fingerprint(JSON.stringify([inputOf(item), includedBy(item.text), monsters.value, BUILD]));

export const hasVerdict = (entry: { kind: string; binned?: number }): entry is Item =>
  !entry.binned && (entry.kind === "encounter" || entry.kind === "journey");

/** Undefined until there is one for the item, and all that it includes, as they are now. */
export function verdictOf(item: Item): Verdict | undefined {
  const key = keyOf(item);
  return item.verdict?.of === key ? item.verdict : found.value.get(key);
}

type Finding = Omit<Verdict, "of">;

async function fightVerdict(item: Item, signal: AbortSignal): Promise<Finding> {
  const answer = await ask("preview", inputOf(item), { signal });
  if (answer.problem) return { text: answer.problem.cause, wrong: true };
  const { result, party, wins, chance, grade } = answer.value;
  const text = `${result.sides[party]?.name} ${wins} ${chance}`;
  return { text, badge: [result.verdict_text, lookOf(result, grade)] };
}

async function journeyVerdict(item: Item, signal: AbortSignal): Promise<Finding> {
  const request = { job: "journey", options: inputOf(item) } as const;
  const answer = await runRequest(request, ["json", "html"], { signal });
  if (answer.problem) return { text: answer.problem.cause, wrong: true };
  const { json, html } = answer.value;
  // Only the report has the grade, and the chance as it is rounded everywhere else.
  const report = new DOMParser().parseFromString(html, "text/html");
  const grade = [...report.querySelectorAll(".scale > li")].findIndex((li) => li.matches(".this"));
  const arrive = [...report.querySelectorAll("th")].find((th) => th.textContent === "All arrive");
  const text = arrive ? `All arrive ${arrive.nextElementSibling?.textContent}` : "";
  return { text, badge: [json.verdict_text, lookOf(json, grade)] };
}

/** Brings these items' verdicts up to date, for as long as the component is shown. */
export function useVerdicts(shown: Item[]): void {
  const next = shown.find((item) => !verdictOf(item));
  const of = next && keyOf(next);
  useEffect(() => {
    if (!next || !of) return;
    const left = new AbortController();
    const keep = (finding: Finding): void => {
      const verdict = { ...finding, of };
      found.value = new Map(found.peek()).set(of, verdict);
      if (!verdict.wrong) changeItem(next.id, { verdict });
    };
    (next.kind === "journey" ? journeyVerdict : fightVerdict)(next, left.signal).then(
      keep,
      (error: unknown) => left.signal.aborted || keep({ text: String(error), wrong: true }),
    );
    return () => left.abort();
  }, [of]);
}
