// Runs table commands from a component, and shows their errors.
import type { Reply } from "hitdice";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Problem } from "../engine/run";
import { ErrorMessage } from "../parts/result";
import type { Move } from "./session";
import { act, tableState } from "./state";

export interface Actions {
  /** Resolves to the reply, or to undefined if the command failed or was cancelled. */
  act: (move: Move | Promise<Move>, how?: { typed?: boolean }) => Promise<Reply | undefined>;
  /** Why the latest command failed, until the table changes. */
  errorMessage: JSX.Element | null;
}

const reveal = (element: HTMLElement | null): void => element?.scrollIntoView({ block: "nearest" });

/** With `onDone`, taps are ignored while a command runs, so that a dialog cannot act twice. */
export function useAct(onDone?: () => void): Actions {
  const [failed, setFailed] = useState<{ problem: Problem; journal?: string } | null>(null);
  const failures = useRef(0);
  const busy = useRef(false);
  const shows = failed && failed.journal === tableState.value?.journal;
  return {
    async act(move, { typed = false } = {}) {
      if (onDone && busy.current) return undefined;
      busy.current = true;
      const { reply, problem } = await act(move);
      busy.current = false;
      // The excerpt of an error that is in no file is the command line.
      const excerpt = typed || problem?.file ? (problem?.excerpt ?? "") : "";
      const journal = tableState.peek()?.journal;
      failures.current++;
      setFailed(problem ? { problem: { ...problem, excerpt }, journal } : null);
      if (reply) onDone?.();
      return reply;
    },
    errorMessage: shows ? (
      <div class="failure" key={failures.current} ref={reveal}>
        <ErrorMessage problem={failed.problem} />
      </div>
    ) : null,
  };
}

const pendingLines = new Set<string>();

/** Runs a command unless the same one is still pending. */
export async function once(act: Actions["act"], line: string): Promise<void> {
  if (pendingLines.has(line)) return;
  pendingLines.add(line);
  await act(line).finally(() => pendingLines.delete(line));
}
