// A party's form in the Library view.
import { Swords } from "lucide-preact";
import type { JSX } from "preact";
import type { Draft } from "../document/draft";
import { shown, typed } from "../document/edits";
import { usersOf } from "../library/includes";
import { latestFirst } from "../library/items";
import { newItem, openItem } from "../library/open";
import { Button, TextField } from "../parts/controls";
import { membersOf } from "./group";
import { Members } from "./members";

export function PartyEditor({ draft }: { draft: Draft }): JSX.Element {
  const [outline, party] = [draft.outline.value, draft.item.value];
  const users = (party ? usersOf([party]) : []).filter((each) => !each.binned).sort(latestFirst);
  const empty = !membersOf(outline.root).entries.length;
  return (
    <>
      <section class="card stack" aria-label="The party">
        <TextField
          label="Name of the party"
          value={shown(outline, ["name"])}
          onChange={(name) => draft.edit(typed(["name"], name))}
        />
        {empty && <p class="faint">Add each character, or drop the files of their sheets here.</p>}
        <Members draft={draft} />
      </section>
      {party && !empty && (
        <section class="card stack" aria-label="Where it is used">
          <h2>Where it is used</h2>
          <div class="row">
            {users.map(({ id, name }) => (
              <Button key={id} label={name} onClick={() => openItem(id)} />
            ))}
            <Button
              label="New encounter"
              icon={Swords}
              look="primary"
              onClick={() => newItem("encounter", party.id)}
            />
          </div>
        </section>
      )}
    </>
  );
}
