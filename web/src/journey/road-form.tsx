// The Road tab: the legs of a journey, its weather and supplies, and what wanders.
import type { JSX } from "preact";
import { Fields } from "../forms/record-form";
import { Cells, More, useSlot } from "./fields";
import { Wandering } from "./fights";
import { Legs } from "./legs";
import { travelKeys } from "./travellers";

const USUAL = ["climate", "season", "food_days", "water_days", "rest_at", "turn_back"];
const IMPLIED = {
  climate: "not set",
  season: "not set",
  food_days: "as needed",
  water_days: "as needed",
};
const ELSEWHERE = ["rules", "party", "legs", "wandering", "variants", "templates"];

export function RoadForm(): JSX.Element {
  const slot = useSlot([]);
  return (
    <div class="stack">
      <Legs />
      <section class="card stack close" aria-label="On the way">
        <h2>On the way</h2>
        <Cells class="roomy" slot={slot} table="journey" names={USUAL} implied={IMPLIED} />
        <More label="More" about="title, notes, costs of travel">
          <Fields
            slot={slot}
            table="journey"
            common={["name"]}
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
