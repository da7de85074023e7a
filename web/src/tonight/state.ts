// The encounters that are ticked for tonight, and the adventuring day that they make.
import { scalar } from "../document/edits";
import { itemOf, type Item } from "../library/items";
import { stored } from "../store/stored";

export interface Tonight {
  /** In the order of the day. */
  ids: string[];
  /** "short" or "long", by the id of the encounter that it follows. */
  rests: Record<string, string>;
  layout: string;
}

export const tonight = stored<Tonight>("tonight", { ids: [], rests: {}, layout: "each" });

export function change(fields: Partial<Tonight>): void {
  tonight.value = { ...tonight.peek(), ...fields };
}

/** One that is in the bin keeps its place, for when it comes back. */
export const chosen = (): Item[] =>
  tonight.value.ids.flatMap((id) => itemOf(id) ?? []).filter((each) => !each.binned);

export function tick(id: string, on: boolean): void {
  const others = tonight.peek().ids.filter((each) => each !== id);
  change({ ids: on ? [...others, id] : others });
}

export function swap(one: string, other: string): void {
  change({ ids: tonight.peek().ids.map((id) => (id === one ? other : id === other ? one : id)) });
}

/** The day as a journey, which takes its party and its rules from the first encounter. */
export function dayText(name: string): string {
  const legs = chosen().flatMap(({ id }, i, all) => {
    const rest = i < all.length - 1 && tonight.value.rests[id];
    return [`{encounter: ${scalar(id)}}`, ...(rest ? [`{rest: ${scalar(rest)}}`] : [])];
  });
  return `name: ${scalar(name)}\nlegs:\n${legs.map((leg) => `  - ${leg}\n`).join("")}`;
}
