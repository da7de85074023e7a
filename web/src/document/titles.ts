// The titles of saved documents, for a list of them.
import { useEffect, useState } from "preact/hooks";
import { titleOf } from "./title";

/** By their texts. */
export const titles = new Map<string, string>();

/** Reads titles one at a time, since each concurrent call needs a worker. */
export function useTitles(texts: string[]): void {
  const [, setRead] = useState("");
  const next = texts.find((text) => !titles.has(text));
  useEffect(() => {
    if (next !== undefined)
      void titleOf(next).then((title) => (titles.set(next, title), setRead(next)));
  }, [next]);
}
