// The saved encounters, and how one is brought to the table.
import type { Table } from "hitdice";
import { edited, set } from "../../document/edits";
import { nodeAt, outlineOf } from "../../document/outline";
import type { Answer } from "../../engine/run";
import { expandSide, sidesOf } from "../../fight/sides";
import { draft } from "../../fight/state";
import { offered } from "../../game/examples";
import { itemsOf, latestFirst } from "../../library/items";
import { tryMove } from "../session";

/** The encounters that the page has, under their headings. An example has no name of its own. */
export function savedEncounters(): [string, { name?: string; text: string }[]][] {
  const open = draft.item.value ?? { text: draft.text.value };
  const others = itemsOf("encounter").filter((each) => each !== open);
  const examples = offered(draft.examples).filter((each) => each !== open.text);
  return [
    ["In the Fight view", [open]],
    ["In the library", others.sort(latestFirst)],
    ["Examples", examples.map((text) => ({ text }))],
  ];
}

/** The table as it would be with that encounter alone. */
export async function preview(encounter: string, signal?: AbortSignal): Promise<Answer<Table>> {
  const trial = await tryMove("", { encounter }, signal);
  if (trial.problem) return trial;
  return trial.value.error ? { problem: trial.value.error } : { value: trial.value.table };
}

/** The encounter with the foes' hit points hidden by `method`. The file's own `hidden` wins. */
export async function encounterHiding(text: string, method: string): Promise<string> {
  const [trial, read] = [await preview(text), await outlineOf(text)];
  if (trial.problem || read.problem) return text;
  const outline = read.value;
  const says = (...path: Parameters<typeof nodeAt>[1]): boolean =>
    !!nodeAt(outline.root, [...path, "hidden"])?.text;
  if (method !== "none" && (says() || says("rules"))) return text;
  const { sides, party } = trial.value;
  const edits = sidesOf(outline).flatMap((side, i) => {
    const ours = party < 0 ? i === 0 : side.name.trim() === sides[party];
    if (side.full && says(...side.path)) return [];
    return [expandSide(side), set([...side.path, "hidden"], ours ? "none" : method)];
  });
  return edited(outline, edits);
}
