// The Party tab.
import type { JSX } from "preact";
import { Fields } from "../forms/record-form";
import { rowsOf } from "../forms/tables";
import { groupAt, membersOf } from "../party/group";
import { PartyLink } from "../party/link";
import { More, useSlot } from "./fields";
import { SideOptions } from "./fights";
import { draft } from "./state";
import { Travellers, travelKeys } from "./travellers";

const GEAR = ["by", "footwear", "clothing", "shelter", "food", "water", "watch"];

export function PartyForm(): JSX.Element {
  const slot = useSlot([]);
  const own = groupAt(draft.outline.value.root, ["party"]);
  const others = rowsOf("journey").flatMap(({ key }) =>
    travelKeys("way").includes(key) ? [] : key,
  );
  return (
    <div class="stack">
      <section class="card stack close" aria-label="Travellers">
        <h2>Travellers</h2>
        <PartyLink
          draft={draft}
          path={["party"]}
          members={(party, undo) => (
            <Travellers draft={party} group={membersOf(party.outline.value.root)}>
              {undo}
            </Travellers>
          )}
        />
        {(!own.include || own.entries.length > 0) && <Travellers draft={draft} group={own} />}
      </section>
      <section class="card stack close" aria-label="Gear">
        <h2>How they all travel</h2>
        <Fields slot={slot} table="journey" common={GEAR} omit={others} />
        {(own.include || own.entries.length > 0) && (
          <More label="How they fight">
            <SideOptions path={["party"]} owner="Party" />
          </More>
        )}
      </section>
    </div>
  );
}
