// Changes to the open encounter's map. Each is one step to undo, and none is made that would leave
// an encounter unfit to fight.
import type { MapResult } from "hitdice";
import { edited, type Edit } from "../document/edits";
import type { Outline } from "../document/outline";
import { draft } from "../fight/state";
import { notify } from "../store/notice";
import { mapOf } from "./read";

export interface Change {
  edits: (map: MapResult, outline: Outline) => Edit[];
  /** Why the result will not do, if it will not. */
  check?: (map: MapResult) => string | undefined;
}

export interface Changed {
  text: string;
  map: MapResult;
}

async function apply(change: Change, opened: number): Promise<Changed | undefined> {
  const source = await draft.settled();
  const outline = draft.outline.peek();
  const before = await mapOf(source);
  if (!before || opened !== draft.opened.peek()) return undefined;
  const text = await edited(outline, change.edits(before, outline));
  const map = text === outline.text ? undefined : await mapOf(text);
  if (source !== draft.text.peek()) return apply(change, opened);
  if (!map) return undefined;
  const refusal = before.problem ? undefined : (map.problem ?? change.check?.(map));
  if (refusal) return void notify(`The map is unchanged: ${refusal}.`);
  draft.write(text, true);
  return { text, map };
}

let queue: Promise<unknown> = Promise.resolve();

export function changeMap(change: Change): Promise<Changed | undefined> {
  const opened = draft.opened.peek();
  const run = (): Promise<Changed | undefined> => apply(change, opened);
  return (queue = queue.then(run, run));
}
