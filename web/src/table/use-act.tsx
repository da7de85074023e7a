import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Mistake } from "../parts/outcome";
import type { Move, Played } from "./engine";
import { act, seen } from "./state";

export interface Acting {
  /** Gives what was played, if it was. */
  act: (line: string, files?: Move["files"]) => Promise<Played | undefined>;
  /** Why the latest command failed, until the table changes. */
  mistake: JSX.Element | null;
}

/** With `onDone` it is for a form that closes, in which a second tap must not act twice. */
export function useAct(onDone?: () => void): Acting {
  const [failed, setFailed] = useState<{ message: string; journal?: string } | null>(null);
  const busy = useRef(false);
  const shows = failed && failed.journal === seen.value?.journal;
  return {
    async act(line, files) {
      if (onDone && busy.current) return undefined;
      busy.current = true;
      const { played, error } = await act(line, files);
      busy.current = false;
      setFailed(error ? { message: error, journal: seen.peek()?.journal } : null);
      if (played) onDone?.();
      return played;
    },
    mistake: shows ? <Mistake fault={{ message: failed.message, line: 0, column: 0 }} /> : null,
  };
}

const underWay = new Set<string>();

/** For a key whose command makes no sense twice, and which stays until that is done. */
export async function once(act: Acting["act"], line: string): Promise<void> {
  if (underWay.has(line)) return;
  underWay.add(line);
  await act(line).finally(() => underWay.delete(line));
}
