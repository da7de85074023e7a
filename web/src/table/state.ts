// What is on the table, and the one way to change it: `act`.
import { signal } from "@preact/signals";
import type { Problem } from "../engine/messages";
import type { Answer } from "../engine/pool";
import { onStored } from "../store/stored";
import { play, type DieRequest, type Move, type Played, type Table } from "./engine";
import {
  currentJournal,
  JOURNAL,
  latestJournal,
  withoutTorn,
  writeJournal,
} from "./campaign/journal";
import { enqueue } from "./campaign/lock";

/** A journal with what it comes to, or with why it cannot be opened. Null for the first moment. */
export const tableState = signal<{ journal: string; table?: Table; damage?: Problem } | null>(null);

/** What this tab's latest command was told, for as long as nothing else has happened. */
export const latestReply = signal<{ journal: string; told: string } | null>(null);

/** How many commands are on their way. */
export const pendingCommands = signal(0);

/** The die that the player is being asked for. Null gives the command up. */
export const diePrompt = signal<(DieRequest & { answer: (dice: string[] | null) => void }) | null>(
  null,
);

const CHANGED_ELSEWHERE = "another tab has changed the fight meanwhile, so this was not done";

function show(journal: string, answer: Answer<Played>): void {
  tableState.value = answer.problem
    ? { journal, damage: answer.problem }
    : { journal, table: answer.value.state };
}

export function refresh(): Promise<void> {
  return enqueue(async () => {
    const journal = currentJournal();
    if (journal !== tableState.peek()?.journal) show(journal, await play(journal));
  });
}

onStored(JOURNAL, () => tableState.peek() && void refresh());

export interface ActResult {
  /** Absent if it failed or was given up. */
  played?: Played;
  error?: string;
}

/** Plays on the latest journal. With `only`, it must still be that one. */
async function attempt(move: Move, only?: string): Promise<ActResult> {
  for (;;) {
    const journal = await latestJournal();
    if (only !== undefined && journal !== only) return { error: CHANGED_ELSEWHERE };
    const answer = await play(journal, move);
    if (answer.problem) return { error: answer.problem.message };
    const { added, torn, error, told } = answer.value;
    const after = added ? withoutTorn(journal, torn) + added : journal;
    if (added && !(await writeJournal(journal, after))) continue;
    show(after, answer);
    if (added) latestReply.value = { journal: after, told: told ?? "" };
    return error ? { error } : { played: answer.value };
  }
}

function enqueueAttempt(move: Move, only: () => string | undefined): Promise<ActResult> {
  pendingCommands.value++;
  return enqueue(() => attempt(move, only())).finally(() => pendingCommands.value--);
}

function askFor(request: DieRequest): Promise<string[] | null> {
  diePrompt.peek()?.answer(null);
  return new Promise((resolve) => {
    const answer = (dice: string[] | null): void => {
      diePrompt.value = null;
      resolve(dice);
    };
    diePrompt.value = { ...request, answer };
  });
}

/** Runs a command, with the player's dice where it asks for them. */
export async function act(line: string, files?: Move["files"]): Promise<ActResult> {
  const answers: string[] = [];
  const move = { line, files, answers, seed: crypto.getRandomValues(new Uint32Array(1))[0] };
  // What is taken back must be what the player saw.
  const isUndoOrRedo = /^\s*(undo|redo)\b/i.test(line);
  let outcome = await enqueueAttempt(move, () =>
    isUndoOrRedo ? tableState.peek()?.journal : undefined,
  );
  // Other tabs are not kept waiting for a die, but the dice belong to the state that asked.
  const journal = tableState.peek()?.journal;
  while (outcome.played?.request) {
    const dice = await askFor(outcome.played.request);
    if (!dice) return {};
    answers.push(...dice);
    outcome = await enqueueAttempt(move, () => journal);
  }
  if (outcome.error) await refresh();
  return outcome;
}
