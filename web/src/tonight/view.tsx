// The encounters that are ticked in the Library view.
import "./tonight.css";

import { X } from "lucide-preact";
import type { JSX } from "preact";
import type { Item } from "../library/items";
import { Button, Segments } from "../parts/controls";
import { Day } from "./day";
import { SideBySide } from "./side-by-side";
import { change, chosen, tick, tonight } from "./state";

/** Tonight's list grows above the boxes, which must not move from under the finger. The first tick
 * does move them, to show that the list is there. */
function tickInPlace(id: string, box: HTMLInputElement): void {
  const [first, { top }] = [!chosen().length, box.getBoundingClientRect()];
  tick(id, box.checked);
  if (!first) requestAnimationFrame(() => scrollBy(0, box.getBoundingClientRect().top - top));
}

export function TonightTick({ item }: { item: Pick<Item, "id" | "name"> }): JSX.Element {
  return (
    <label class="tonight-tick">
      <input
        type="checkbox"
        aria-label={`Tonight: ${item.name}`}
        checked={tonight.value.ids.includes(item.id)}
        onChange={({ currentTarget }) => tickInPlace(item.id, currentTarget)}
      />
      Tonight
    </label>
  );
}

export function Tonight(): JSX.Element | null {
  const encounters = chosen();
  const { layout } = tonight.value;
  if (!encounters.length) return null;
  return (
    <section class="card stack tonight" aria-label="Tonight">
      <div class="toolbar">
        <h2>Tonight</h2>
        <Button label="Untick all" icon={X} look="quiet" onClick={() => change({ ids: [] })} />
      </div>
      <Segments
        label="Show tonight"
        value={layout}
        choices={[
          ["each", "Side by side"],
          ["day", "As one day"],
        ]}
        onChange={(layout) => change({ layout })}
      />
      {layout === "day" ? <Day encounters={encounters} /> : <SideBySide encounters={encounters} />}
    </section>
  );
}
