// The page's sessions with the engine: one that stays open for play, and brief ones for trying things.
import { Session, type Reply } from "hitdice";
import { sourcesFor } from "../engine/files";
import { answerOf, type Answer } from "../engine/run";
import { line } from "./command";

/** A command line, or an encounter to bring to the table, whole or `only` some of its sides. */
export type Move = string | { encounter: string; only?: string };

export function perform(session: Session, move: Move, signal?: AbortSignal): Promise<Reply> {
  if (typeof move === "string") return session.command(move, { ...sourcesFor(move), signal });
  const { encounter, only = "" } = move;
  const { files, library } = sourcesFor(encounter);
  const control = { files: { ...files, encounter }, library, signal };
  return session.command(line(["load", "encounter"], { only }), control);
}

/** The open session, and the stored journal that it stands for, with any torn last line. */
let open: { session: Session; journal: string } | undefined;

/** Reopens only if the journal is not the one that the session has left, as when another tab wrote. */
export async function sessionFor(journal: string): Promise<Answer<Session>> {
  if (open?.journal === journal && !open.session.closed) return { value: open.session };
  open?.session.close();
  open = undefined;
  const seed = crypto.getRandomValues(new Uint32Array(1))[0];
  const answer = await answerOf(Session.open({ journal, seed }));
  if (!answer.problem) open = { session: answer.value, journal };
  return answer;
}

/** Call it when a command has added to the session's journal. Returns the torn line that is dropped. */
export function noteAdded(): string {
  if (!open) return "";
  const { session, journal } = open;
  open.journal = session.journal;
  return session.torn && journal.endsWith(session.torn) ? session.torn : "";
}

/** Runs a move in a session of its own, which changes nothing and can be aborted. */
export function tryMove(
  journal: string,
  move: Move,
  signal?: AbortSignal,
): Promise<Answer<Reply & { torn: string }>> {
  const attempt = async (): Promise<Reply & { torn: string }> => {
    const session = await Session.open({ journal, seed: 1, signal });
    const reply = await perform(session, move, signal).finally(() => session.close());
    return { ...reply, torn: session.torn };
  };
  return answerOf(attempt());
}
