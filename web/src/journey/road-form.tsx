// The Road tab: the legs of a journey, its weather and supplies, and what wanders.
import type { JSX } from "preact";
import { shown, typed } from "../document/edits";
import { Fields } from "../forms/record-form";
import { TextField } from "../parts/controls";
import { Cells, More, useSlot } from "./fields";
import { Wandering } from "./fights";
import { Legs } from "./legs";
import { draft } from "./state";
import { travelKeys } from "./travellers";

const USUAL = ["climate", "season", "food_days", "water_days", "rest_at", "turn_back"];
const IMPLIED = {
  climate: "not set",
  season: "not set",
  food_days: "as needed",
  water_days: "as needed",
};
const ELSEWHERE = ["name", "rules", "party", "legs", "wandering", "variants", "templates"];

export function RoadForm(): JSX.Element {
  const slot = useSlot([]);
  return (
    <div class="stack">
      <Legs />
      <section class="card stack close" aria-label="On the way">
        <h2>On the way</h2>
        <Cells class="roomy" slot={slot} table="journey" names={USUAL} implied={IMPLIED} />
        <TextField
          label="Title"
          value={shown(draft.outline.value, ["name"])}
          onChange={(value) => draft.edit(typed(["name"], value))}
        />
        <More label="More" about="notes, costs of travel">
          <Fields
            slot={slot}
            table="journey"
            common={["notes"]}
            omit={[...USUAL, ...ELSEWHERE, ...travelKeys("way")]}
          />
        </More>
      </section>
      <section class="card" aria-label="Wandering foes">
        <h2>Wandering foes</h2>
        <p class="small-print">Each has its chance on every day of the road.</p>
        <Wandering path={["wandering"]} owner="wandering" />
      </section>
    </div>
  );
}
