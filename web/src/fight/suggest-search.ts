// The search of Find me a fight. It goes on, and its findings stay, while another tab is shown.
import { batch, computed, effect, signal } from "@preact/signals";
import type { DocumentEdit, Output, Proposal, SuggestOptions, DocumentValue } from "hitdice";
import { append, edited, remove, rename, scalar, set, type Edit } from "../document/edits";
import { nodeAt, outlineOf, pairsOf, type Path } from "../document/outline";
import { filesKey } from "../engine/files";
import { runRequest, type Problem } from "../engine/run";
import { draft } from "./state";

const LABELS = { kind: "Kind", number: "How many" };

export interface Search {
  wishes: SuggestOptions;
  /** The encounter as it was searched for, and the state of the library's files then. */
  text: string;
  files: string;
  /** Counts the times that more ideas were asked for. */
  round: number;
  busy: boolean;
  progress: number;
  problem?: Problem;
  latest?: Output<"suggest", "json">;
  /** Of all rounds, the latest first; and how many of them the latest added. */
  proposals: Proposal[];
  fresh: number;
  /** The proposal that was last used, and the text that it made. */
  used?: { foes: string; text: string };
}

const search = signal<Search | undefined>(undefined);
let running: AbortController | undefined;

const update = (part: Partial<Search>): unknown =>
  (search.value = search.value && { ...search.value, ...part });

/** Its odds hold only while nothing but a proposal has changed the encounter. */
export const currentSearch = computed(() => {
  const now = search.value;
  const same = now && [now.text, now.used?.text].includes(draft.text.value);
  return same && now.files === filesKey(now.text) ? now : undefined;
});

export function cancelSearch(): void {
  running?.abort();
  update({ busy: false, latest: undefined });
}

effect(() => {
  if (search.value?.busy && !currentSearch.value) cancelSearch();
});

async function run(next: Omit<Search, "busy" | "progress" | "fresh">): Promise<void> {
  running?.abort();
  const { signal } = (running = new AbortController());
  search.value = { ...next, busy: true, progress: 0, fresh: 0, problem: undefined };
  const given = draft.input.seed;
  const seed = /^\d{1,18}$/.test(given) ? `${BigInt(given) + BigInt(next.round)}` : "";
  const options = { ...next.wishes, text: next.text, seed };
  const answer = await runRequest({ job: "suggest", options, labels: LABELS }, ["json"], {
    signal,
    onProgress: ({ done, planned }) => {
      if (done / planned !== search.value?.progress) update({ progress: done / planned });
    },
  }).catch((error: unknown) => {
    if (!signal.aborted) throw error;
  });
  if (!answer || signal.aborted) return;
  if (answer.problem) return void update({ busy: false, problem: answer.problem });
  const known = next.proposals.map(({ foes }) => foes);
  const fresh = answer.value.json.proposals.filter(({ foes }) => !known.includes(foes));
  const proposals = [...fresh, ...next.proposals];
  update({ busy: false, latest: answer.value, proposals, fresh: fresh.length });
}

export function startSearch(wishes: SuggestOptions): void {
  const text = draft.text.value;
  void run({ wishes, text, files: filesKey(text), round: 0, proposals: [] });
}

export function moreIdeas(): void {
  if (search.value) void run({ ...search.value, round: search.value.round + 1 });
}

function flow(value: DocumentValue): string {
  if (typeof value === "string") return scalar(value);
  if (Array.isArray(value)) return `[${value.map(flow).join(", ")}]`;
  const pairs = Object.entries(value).map(([key, item]) => `${scalar(key)}: ${flow(item)}`);
  return `{${pairs.join(", ")}}`;
}

const editOf =
  ({ path: steps, value, name }: DocumentEdit): Edit =>
  (outline) => {
    // A key is matched as it is written, since a legend may have both `o` and `O`.
    const path = steps.reduce<Path>((above, step) => {
      const pair = pairsOf(nodeAt(outline.root, above)).find(([key]) => key.text === step);
      return [...above, pair?.[0] ?? step];
    }, []);
    if (name !== undefined) return rename(path, name)(outline);
    if (value === undefined) return remove(path)(outline);
    const isNewItem = typeof path.at(-1) === "number" && !nodeAt(outline.root, path);
    return (isNewItem ? append(path.slice(0, -1), flow(value)) : set(path, flow(value)))(outline);
  };

/** The encounter that was searched for, with these foes in it. */
export async function textWith({ text }: Search, { edits }: Proposal): Promise<string> {
  const answer = await outlineOf(text);
  return answer.problem ? text : edited(answer.value, edits.map(editOf));
}

export async function takeAsFoes(found: Search, proposal: Proposal): Promise<void> {
  const text = await textWith(found, proposal);
  batch(() => {
    update({ used: { foes: proposal.foes, text } });
    draft.write(text, true);
  });
}
