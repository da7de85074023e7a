// What is on the table, and the one way to change it: `act`.
import { signal } from "@preact/signals";
import type { DieRequest, Reply, Session, Table } from "hitdice";
import { answerOf, problemOf, type Problem } from "../engine/run";
import { onStored } from "../store/stored";
import { currentJournal, JOURNAL, keepTorn, latestJournal, writeJournal } from "./campaign/journal";
import { enqueue } from "./campaign/lock";
import { noteAdded, perform, sessionFor, type Move } from "./session";

/** A journal with its table, or with why it cannot be opened. Null until it has been read. */
export const tableState = signal<{ journal: string; table?: Table; damage?: Problem } | null>(null);

/** The narration of this tab's latest command, and the journal that it left. */
export const latestReply = signal<{ journal: string; narration: string } | null>(null);

export const pendingCommands = signal(0);

/** A roll; or hitdice is to roll this die, or all that the command needs; or null to give it up. */
export type DieAnswer = number | "this one" | "the rest" | null;

export const diePrompt = signal<(DieRequest & { answer: (roll: DieAnswer) => void }) | null>(null);

const CHANGED_ELSEWHERE = problemOf(
  "another tab has changed the fight meanwhile, so this was not done",
);

export function refresh(): Promise<void> {
  return enqueue(async () => {
    const journal = currentJournal();
    if (journal === tableState.peek()?.journal) return;
    const answer = await sessionFor(journal);
    tableState.value = answer.problem
      ? { journal, damage: answer.problem }
      : { journal, table: answer.value.table };
  });
}

onStored(JOURNAL, () => tableState.peek() && void refresh());

/** It has neither if the command was given up. */
export interface ActResult {
  reply?: Reply;
  problem?: Problem;
}

type Step = (session: Session) => Promise<Reply>;

/** Runs a step on the latest journal, and stores what it adds. With `only`, it must be that one. */
async function attempt(step: Step, only?: string): Promise<ActResult> {
  for (;;) {
    const before = await latestJournal();
    if (only !== undefined && before !== only) return { problem: CHANGED_ELSEWHERE };
    const opened = await sessionFor(before);
    if (opened.problem) return opened;
    const answer = await answerOf(step(opened.value));
    if (answer.problem) return answer;
    const reply = answer.value;
    const journal = reply.added ? opened.value.journal : before;
    if (reply.added) {
      keepTorn(noteAdded());
      if (!(await writeJournal(before, journal))) continue;
      latestReply.value = { journal, narration: reply.result?.told ?? "" };
    }
    tableState.value = { journal, table: reply.table };
    return reply.error ? { problem: reply.error } : { reply };
  }
}

function enqueueAttempt(step: Step, only: () => string | undefined): Promise<ActResult> {
  pendingCommands.value++;
  return enqueue(() => attempt(step, only())).finally(() => pendingCommands.value--);
}

function askForDie(request: DieRequest): Promise<DieAnswer> {
  diePrompt.peek()?.answer(null);
  return new Promise((resolve) => {
    const answer = (roll: DieAnswer): void => {
      diePrompt.value = null;
      resolve(roll);
    };
    diePrompt.value = { ...request, answer };
  });
}

const giveDie =
  (roll: NonNullable<DieAnswer>): Step =>
  async (session) => {
    let reply = await session.answer(typeof roll === "number" ? roll : undefined);
    while (roll === "the rest" && reply.die) reply = await session.answer();
    return reply;
  };

/** Runs a command, with the player's dice where it asks for them. */
export async function act(move: Move): Promise<ActResult> {
  // Undo and redo must apply to the state that the player saw.
  const isUndoOrRedo = typeof move === "string" && /^\s*(undo|redo)\b/i.test(move);
  let result = await enqueueAttempt(
    (session) => perform(session, move),
    () => (isUndoOrRedo ? tableState.peek()?.journal : undefined),
  );
  // The lock is not held while the player rolls, but the roll belongs to the state that asked.
  const journal = tableState.peek()?.journal;
  while (result.reply?.die) {
    const roll = await askForDie(result.reply.die);
    if (roll === null) return {};
    result = await enqueueAttempt(giveDie(roll), () => journal);
  }
  if (result.problem) await refresh();
  return result;
}
