// Runs table commands from a component, and shows their errors.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { ErrorMessage } from "../parts/result";
import type { Move, Played } from "./engine";
import { act, tableState } from "./state";

export interface Actions {
  /** Resolves to the reply, or to undefined if the command failed or was cancelled. */
  act: (line: string, files?: Move["files"]) => Promise<Played | undefined>;
  /** Why the latest command failed, until the table changes. */
  errorMessage: JSX.Element | null;
}

/** With `onDone`, taps are ignored while a command runs, so that a dialog cannot act twice. */
export function useAct(onDone?: () => void): Actions {
  const [failed, setFailed] = useState<{ message: string; journal?: string } | null>(null);
  const busy = useRef(false);
  const shows = failed && failed.journal === tableState.value?.journal;
  return {
    async act(line, files) {
      if (onDone && busy.current) return undefined;
      busy.current = true;
      const { played, error } = await act(line, files);
      busy.current = false;
      setFailed(error ? { message: error, journal: tableState.peek()?.journal } : null);
      if (played) onDone?.();
      return played;
    },
    errorMessage: shows ? (
      <ErrorMessage problem={{ message: failed.message, line: 0, column: 0 }} />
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
