import { useEffect, useRef, useState } from "preact/hooks";
import type { Problem, Post, Reply, Request } from "./messages";
import { run } from "./pool";

/** A change that comes sooner than this after the last is taken for typing, and waits as long. */
const TYPING_MS = 200;

export interface Running {
  /** The latest reply with no fault. It stays while the next is on its way, or is at fault. */
  reply?: Reply;
  problem?: Problem;
  busy: boolean;
  progress: number;
}

/** Runs the request whenever it changes, and cancels the run before. `null` runs nothing. */
export function useRun(request: Request | null, onPost?: (post: Post) => void): Running {
  const key = JSON.stringify(request);
  const [state, setState] = useState({ progress: 0, key: "" } as Omit<Running, "busy"> & {
    key: string;
  });
  const changed = useRef(0);

  useEffect(() => {
    if (!request) return setState({ progress: 0, key });
    const stale = new AbortController();
    const hear = (post: Post): void => {
      if (post.channel === "progress") setState((old) => ({ ...old, progress: Number(post.text) }));
      else onPost?.(post);
    };
    const start = async (): Promise<void> => {
      setState((old) => ({ reply: old.reply, progress: 0, key: "" }));
      const reply = await run(request, { signal: stale.signal, onPost: hear });
      const { problem } = reply;
      setState((old) => ({ reply: problem ? old.reply : reply, problem, progress: 0, key }));
    };
    const typing = Date.now() - changed.current < TYPING_MS;
    const timer = setTimeout(start, typing ? TYPING_MS : 0);
    changed.current = Date.now();
    return () => {
      clearTimeout(timer);
      stale.abort();
    };
  }, [key]);

  return { ...state, busy: state.key !== key && request !== null };
}
