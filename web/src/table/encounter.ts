// The Fight view's encounter, as it is brought to the table.
import { edited, set } from "../document/edits";
import { nodeAt } from "../document/outline";
import { expandSide, sidesOf } from "../fight/sides";
import { draft } from "../fight/state";
import { tryMove } from "./session";

/** The encounter with the foes' hit points hidden by `method`. The file's own `hidden` wins. */
export async function encounterHiding(method: string): Promise<string> {
  const text = await draft.settled();
  const outline = draft.outline.peek();
  const trial = await tryMove("", { encounter: text });
  if (trial.problem || outline.source !== text) return text;
  const says = (...path: Parameters<typeof nodeAt>[1]): boolean =>
    !!nodeAt(outline.root, [...path, "hidden"])?.text;
  if (method !== "none" && (says() || says("rules"))) return text;
  const { sides, party } = trial.value.table;
  const edits = sidesOf(outline).flatMap((side, i) => {
    const ours = party < 0 ? i === 0 : side.name.trim() === sides[party];
    if (side.full && says(...side.path)) return [];
    return [expandSide(side), set([...side.path, "hidden"], ours ? "none" : method)];
  });
  return edited(outline, edits);
}
