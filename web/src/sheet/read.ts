// Asks the engine about the character at a path, and keeps the answer up to date.
import type { CharacterSheet } from "hitdice";
import { useEffect, useRef, useState } from "preact/hooks";
import type { Draft } from "../document/draft";
import { nodeAt, type Outline, type Path } from "../document/outline";
import { filesKey } from "../engine/files";
import { ask, problemOf, type Answer } from "../engine/run";

/** Its value is null for any creature but one character. */
type SheetAnswer = Answer<CharacterSheet | null>;

/** An edit asks about the very text that the sheet is showing. */
let last: [key: string, answer: Promise<SheetAnswer>] | undefined;

export function sheetAt({ text, root }: Outline, path: Path): Promise<SheetAnswer> {
  const places = path.map((_, i) => {
    const node = nodeAt(root, path.slice(0, i + 1));
    return node && nodeAt(root, path.slice(0, i))?.items?.indexOf(node);
  });
  if (places.includes(undefined))
    return Promise.resolve({ problem: problemOf("this creature is no longer there") });
  const character = places.map((place) => `/${place}`).join("") || "/";
  const key = JSON.stringify([character, text, filesKey(text)]);
  if (last?.[0] !== key) last = [key, ask("sheet", { text, character })];
  return last[1];
}

interface Reading {
  answer?: SheetAnswer;
  /** The outline that the answer is for. */
  outline?: Outline;
  /** Resolves once the answer is for the draft's latest text. */
  catchUp: () => Promise<void>;
}

export function useReading(draft: Draft, path: Path): Reading {
  const [read, setRead] = useState<Omit<Reading, "catchUp">>({});
  const latest = useRef(path);
  latest.current = path;
  const catchUp = async (): Promise<void> => {
    for (;;) {
      await draft.settled();
      const outline = draft.outline.peek();
      const answer = await sheetAt(outline, latest.current);
      if (outline === draft.outline.peek() && !draft.busy.peek())
        return setRead({ answer, outline });
    }
  };
  useEffect(() => void catchUp(), [draft.outline.value]);
  return { ...read, catchUp };
}
