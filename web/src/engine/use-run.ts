// Hooks that keep a result up to date with its inputs.
import type { Control, Format, Job, Output } from "hitdice";
import { useEffect, useRef, useState } from "preact/hooks";
import { filesKey } from "./files";
import { runRequest, type Answer, type Problem, type Request } from "./run";

/** Changes closer together than this are typing, and the run waits for a pause. */
const TYPING_MS = 200;

export interface Running<T = unknown> {
  /** The latest result. It stays while the next is running, or has failed. */
  output?: T;
  problem?: Problem;
  busy: boolean;
  /** From 0 to 1. */
  progress: number;
}

type Task<T> = (control: Pick<Control, "signal" | "onProgress">) => Promise<Answer<T>>;

/** Runs `task` whenever `input` changes, or a file of the library that it names, and cancels the
 * run before. A null input runs nothing. */
export function useTask<T>(input: string | null, task: Task<T>): Running<T> {
  const key = input === null ? null : input + filesKey(input);
  type State = Omit<Running<T>, "busy"> & { finished?: string };
  const [state, setState] = useState<State>({ progress: 0 });
  const changed = useRef(0);

  useEffect(() => {
    if (key === null) return setState({ progress: 0 });
    const stale = new AbortController();
    const start = async (): Promise<void> => {
      setState(({ output }) => ({ output, progress: 0 }));
      const answer = await task({
        signal: stale.signal,
        onProgress: ({ done, planned }) =>
          setState((old) => ({ ...old, progress: done / planned })),
      });
      stale.signal.throwIfAborted();
      setState((old) => ({
        output: answer.problem ? old.output : answer.value,
        problem: answer.problem,
        progress: 0,
        finished: key,
      }));
    };
    const ignoreAbort = (error: unknown): void => {
      if (!stale.signal.aborted) throw error;
    };
    const typing = Date.now() - changed.current < TYPING_MS;
    const timer = setTimeout(() => start().catch(ignoreAbort), typing ? TYPING_MS : 0);
    changed.current = Date.now();
    return () => {
      clearTimeout(timer);
      stale.abort();
    };
  }, [key]);

  return { ...state, busy: key !== null && state.finished !== key };
}

/** Runs the request whenever it changes, unless it is not `ready`. */
export function useRun<J extends Job, F extends Format>(
  request: Request<J>,
  formats: F[],
  ready = true,
): Running<Output<J, F>> {
  const key = ready ? JSON.stringify([request, formats]) : null;
  return useTask(key, (control) => runRequest(request, formats, control));
}
