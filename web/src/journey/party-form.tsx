import type { JSX } from "preact";
import { Band } from "./band";
import { Chosen } from "./inputs";

const GEAR = ["Footwear", "Clothing", "Shelter", "Food", "Water", "Watch", "Cleanliness", "By"];

export function PartyForm(): JSX.Element {
  return (
    <div class="stack">
      <section class="card" aria-label="Travellers">
        <h2>Travellers</h2>
        <p class="small-print">
          Armour that is packed tires less, but is no help against wanderers.
        </p>
        <Band path={["party"]} noun="traveller" />
      </section>
      <section class="card stack" aria-label="Gear">
        <h2>How they all travel</h2>
        <div class="cells roomy">
          {GEAR.map((label) => (
            <Chosen path={[label.toLowerCase()]} label={label} />
          ))}
        </div>
      </section>
    </div>
  );
}
