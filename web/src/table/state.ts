// What is on the table, and the one way to change it: `act`.
import { signal } from "@preact/signals";
import type { Fault } from "../engine/messages";
import type { Answer } from "../engine/pool";
import { onStored } from "../store/stored";
import { play, type DieRequest, type Move, type Played, type Table } from "./engine";
import { currentJournal, JOURNAL, latestJournal, withoutTorn, writeJournal } from "./journal";
import { inTurn } from "./lock";

/** A journal with what it comes to, or with why it cannot be opened. Null for the first moment. */
export const seen = signal<{ journal: string; table?: Table; damage?: Fault } | null>(null);

/** What this tab's latest command was told, for as long as nothing else has happened. */
export const news = signal<{ journal: string; told: string } | null>(null);

/** How many commands are on their way. */
export const working = signal(0);

/** The die that the player is being asked for. Null gives the command up. */
export const asked = signal<(DieRequest & { answer: (dice: string[] | null) => void }) | null>(
  null,
);

const MOVED_ON = "another tab has changed the fight meanwhile, so this was not done";

function show(journal: string, answer: Answer<Played>): void {
  seen.value = answer.fault
    ? { journal, damage: answer.fault }
    : { journal, table: answer.value.state };
}

export function refresh(): Promise<void> {
  return inTurn(async () => {
    const journal = currentJournal();
    if (journal !== seen.peek()?.journal) show(journal, await play(journal));
  });
}

onStored(JOURNAL, () => seen.peek() && void refresh());

export interface Outcome {
  /** Absent if it failed or was given up. */
  played?: Played;
  error?: string;
}

/** Plays on the latest journal. With `only`, it must still be that one. */
async function attempt(move: Move, only?: string): Promise<Outcome> {
  for (;;) {
    const journal = await latestJournal();
    if (only !== undefined && journal !== only) return { error: MOVED_ON };
    const answer = await play(journal, move);
    if (answer.fault) return { error: answer.fault.message };
    const { added, torn, error, told } = answer.value;
    const after = added ? withoutTorn(journal, torn) + added : journal;
    if (added && !(await writeJournal(journal, after))) continue;
    show(after, answer);
    if (added) news.value = { journal: after, told: told ?? "" };
    return error ? { error } : { played: answer.value };
  }
}

function attemptInTurn(move: Move, only: () => string | undefined): Promise<Outcome> {
  working.value++;
  return inTurn(() => attempt(move, only())).finally(() => working.value--);
}

function askFor(request: DieRequest): Promise<string[] | null> {
  asked.peek()?.answer(null);
  return new Promise((resolve) => {
    const answer = (dice: string[] | null): void => {
      asked.value = null;
      resolve(dice);
    };
    asked.value = { ...request, answer };
  });
}

/** Runs a command, with the player's dice where it asks for them. */
export async function act(line: string, files?: Move["files"]): Promise<Outcome> {
  const answers: string[] = [];
  const move = { line, files, answers, seed: crypto.getRandomValues(new Uint32Array(1))[0] };
  // What is taken back must be what the player saw.
  const retraces = /^\s*(undo|redo)\b/i.test(line);
  let outcome = await attemptInTurn(move, () => (retraces ? seen.peek()?.journal : undefined));
  // Other tabs are not kept waiting for a die, but the dice belong to the state that asked.
  const journal = seen.peek()?.journal;
  while (outcome.played?.request) {
    const dice = await askFor(outcome.played.request);
    if (!dice) return {};
    answers.push(...dice);
    outcome = await attemptInTurn(move, () => journal);
  }
  if (outcome.error) await refresh();
  return outcome;
}
