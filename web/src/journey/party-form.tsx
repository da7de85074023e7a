// The Party tab.
import type { JSX } from "preact";
import { CreatureList } from "./creature-list";
import { ChoiceInput } from "./inputs";

const GEAR = ["Footwear", "Clothing", "Shelter", "Food", "Water", "Watch", "Cleanliness", "By"];

export function PartyForm(): JSX.Element {
  return (
    <div class="stack">
      <section class="card" aria-label="Travellers">
        <h2>Travellers</h2>
        <p class="small-print">
          Armour that is packed tires less, but is no help against wanderers.
        </p>
        <CreatureList path={["party"]} noun="traveller" />
      </section>
      <section class="card stack" aria-label="Gear">
        <h2>How they all travel</h2>
        <div class="cells roomy">
          {GEAR.map((label) => (
            <ChoiceInput path={[label.toLowerCase()]} label={label} />
          ))}
        </div>
      </section>
    </div>
  );
}
