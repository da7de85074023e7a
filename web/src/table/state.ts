// What is on the table, and the one way to change it: `act`.
import { batch, signal } from "@preact/signals";
import type { DieRequest, Reply, Session, Table } from "hitdice";
import { answerOf, problemOf, type Answer, type Problem } from "../engine/run";
import { keepTorn, latestJournal, openId, writeJournal } from "./campaign/journal";
import { onChanged, readCampaigns, updateCampaign } from "./campaign/library";
import { UNTITLED } from "./campaign/local";
import { enqueue } from "./campaign/queue";
import { noteAdded, perform, sessionFor, tryMove, type Move } from "./session";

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
    const journal = await latestJournal();
    if (journal === tableState.peek()?.journal) return;
    const answer = await sessionFor(journal);
    tableState.value = answer.problem
      ? { journal, damage: answer.problem }
      : { journal, table: answer.value.table };
    if (!answer.problem) await giveTitle(answer.value.table).catch(() => undefined);
  });
}

/** Release 1 stored no title for the campaign that was on the table. */
async function giveTitle(table: Table): Promise<void> {
  const stored = (await readCampaigns()).find(({ id }) => id === openId());
  const title = titleOf(table);
  if (stored?.title === UNTITLED && title !== UNTITLED) await updateCampaign(stored.id, { title });
}

const follow = (): void => void (tableState.peek() && refresh());
onChanged(follow);
// A tab that the browser had frozen has missed the messages.
document.addEventListener("visibilitychange", follow);

const NAMED = 3;

/** A campaign goes by the first names of its party. */
export function titleOf({ creatures, party }: Table): string {
  const names = creatures.filter(({ side }) => party < 0 || side === party).map(({ name }) => name);
  return names.slice(0, NAMED).join(", ") + (names.length > NAMED ? "…" : "") || UNTITLED;
}

/** Runs a slow command that changes nothing, in a session that has today's state but not its past. */
export async function look(command: string, signal?: AbortSignal): Promise<Answer<Reply>> {
  const snapshot = await enqueue(async () => {
    const opened = await sessionFor(tableState.peek()?.journal ?? "");
    return opened.problem ? opened : answerOf(opened.value.snapshot());
  });
  return snapshot.problem ? snapshot : tryMove(snapshot.value, command, signal);
}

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
    // Opening drops a torn last line, and then the journal is not merely added to.
    const grows = opened.value.journal === before;
    const answer = await answerOf(step(opened.value));
    if (answer.problem) return answer;
    const reply = answer.value;
    const journal = reply.added ? opened.value.journal : before;
    if (reply.added) {
      keepTorn(noteAdded());
      const added = grows ? reply.added : undefined;
      if (!(await writeJournal(journal, titleOf(reply.table), added))) continue;
    }
    batch(() => {
      if (reply.added) latestReply.value = { journal, narration: reply.result?.told ?? "" };
      tableState.value = { journal, table: reply.table };
    });
    return reply.error ? { problem: reply.error } : { reply };
  }
}

function pending<T>(work: Promise<T>): Promise<T> {
  pendingCommands.value++;
  return work.finally(() => pendingCommands.value--);
}

const enqueueAttempt = (step: Step, only: () => string | undefined): Promise<ActResult> =>
  pending(enqueue(() => attempt(step, only())));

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
export async function act(coming: Move | Promise<Move>): Promise<ActResult> {
  const move = coming instanceof Promise ? await pending(coming) : coming;
  // Undo and redo must apply to the state that the player saw.
  const isUndoOrRedo = typeof move === "string" && /^\s*(undo|redo)\b/i.test(move);
  let result = await enqueueAttempt(
    (session) => perform(session, move),
    () => (isUndoOrRedo ? tableState.peek()?.journal : undefined),
  );
  // Other tabs may act while the player rolls, but the roll belongs to the state that asked.
  const journal = tableState.peek()?.journal;
  while (result.reply?.die) {
    const roll = await askForDie(result.reply.die);
    if (roll === null) return {};
    result = await enqueueAttempt(giveDie(roll), () => journal);
  }
  if (result.problem) await refresh();
  return result;
}
