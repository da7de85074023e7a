// The fights of a journey: those that are legs, and those that wander.
import { Pencil, Plus } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { PickMonster } from "../bestiary/pick";
import { append, nest, scalar, set, type Edit } from "../document/edits";
import { pinGuessedEditions, presetIn } from "../document/expand-names";
import { itemsAt, type Path } from "../document/outline";
import { Fields } from "../forms/record-form";
import { Text } from "../forms/simple-fields";
import { write } from "../forms/slot";
import { isRecord, textAt } from "../forms/values";
import { editionOf } from "../game/game";
import { itemOf, itemsOf } from "../library/items";
import { openItem } from "../library/open";
import { Button, Select } from "../parts/controls";
import { groupAt } from "../party/group";
import { SheetButton } from "../sheet/dialog";
import { Cells, idAt, More, Remove, useSlot } from "./fields";
import { draft } from "./state";

interface Props {
  path: Path;
  owner: string;
}

/** A button that opens the bestiary. `onPick` gets the entry of a creature. */
export function AddMonster(props: {
  label: string;
  onPick: (entry: string) => unknown;
}): JSX.Element {
  const [picking, setPicking] = useState(false);
  return (
    <>
      <Button label={props.label} icon={Plus} look="quiet" onClick={() => setPicking(true)} />
      {picking && (
        <PickMonster
          edition={editionOf(presetIn(draft.outline.value))}
          onPick={(name) => props.onPick(`{monster: ${scalar(name)}}`)}
          onClose={() => setPicking(false)}
        />
      )}
    </>
  );
}

function Foe({ path, owner, alone }: Props & { alone: boolean }): JSX.Element {
  const slot = useSlot(path);
  const kind = textAt(slot.value, "monster") || textAt(slot.value, "character");
  const implied = { name: kind.replace(/^(5e|old-school) /, ""), count: "1" };
  return (
    <div class="entry">
      {isRecord(slot.value) ? (
        <Cells
          class="foe"
          table="creature"
          names={["name", "count"]}
          {...{ slot, owner, implied }}
        />
      ) : (
        <Text slot={slot} label="Foes" ariaLabel={`${owner}: Foes`} />
      )}
      <SheetButton {...{ draft, path, owner }} />
      {!alone && <Remove slot={slot} what={owner} />}
    </div>
  );
}

function Foes({ path, owner }: Props): JSX.Element {
  const { list, entries } = groupAt(draft.outline.value.root, path);
  return (
    <div>
      {entries.map((each, i) => (
        <Foe
          key={idAt(each)}
          path={each}
          owner={`${owner}, foe ${i + 1}`}
          alone={entries.length === 1}
        />
      ))}
      <AddMonster
        label="Another foe"
        onPick={(entry) => draft.edit(pinGuessedEditions, append(list, entry))}
      />
    </div>
  );
}

function PreparedEncounter({ path, owner }: Props): JSX.Element {
  const slot = useSlot(path);
  const id = typeof slot.value === "string" ? slot.value : "";
  return (
    <div class="entry">
      <Select
        label="Encounter from the library"
        ariaLabel={`${owner}: Encounter`}
        value={id}
        choices={itemsOf("encounter").map(({ id, name }) => [id, name] as const)}
        onChange={(each) => write(slot, each)}
      />
      {itemOf(id) && (
        <Button
          label={`Open the encounter of ${owner}`}
          icon={Pencil}
          look="icon"
          onClick={() => openItem(id)}
        />
      )}
    </div>
  );
}

/** A plain list of creatures becomes a side, which has room for options, at the first change. */
export function SideOptions({ path, owner }: Props): JSX.Element {
  const slot = useSlot(path);
  const expand: Edit = (outline) =>
    groupAt(outline.root, path).full ? outline.text : nest(path, "creatures")(outline);
  const { full } = groupAt(draft.outline.value.root, path);
  const side = full ? slot : { ...slot, node: undefined, value: undefined, before: [expand] };
  return <Fields slot={side} table="side" owner={owner} omit={["creatures", "include"]} />;
}

export function Fight({ path, owner, wanders }: Props & { wanders?: boolean }): JSX.Element {
  const slot = useSlot(path);
  const foes = [...path, "fight"];
  const side = groupAt(draft.outline.value.root, foes);
  const prepared = !!textAt(slot.value, "encounter");
  const names = wanders ? ["chance", "surprised"] : [];
  return (
    <>
      {prepared ? (
        <PreparedEncounter path={[...path, "encounter"]} owner={owner} />
      ) : (
        <Foes path={foes} owner={owner} />
      )}
      {wanders && (
        <Cells table="meeting" implied={{ chance: "such as 1 in 6" }} {...{ slot, names, owner }} />
      )}
      <More label="More" about={textAt(slot.value, "name")}>
        <Fields
          {...{ slot, owner }}
          table="meeting"
          common={wanders ? ["name"] : ["name", "chance", "surprised"]}
          omit={[...names, "fight", ...(prepared || side.entries.length ? ["encounter"] : [])]}
        />
        {side.entries.length > 0 && (
          <More label="How the foes fight">
            <SideOptions path={foes} owner={`${owner}, foes`} />
          </More>
        )}
      </More>
    </>
  );
}

/** What wanders on the whole journey, or on one leg. */
export function Wandering({ path, owner }: Props): JSX.Element {
  const slot = useSlot(path);
  const fights = typeof slot.value === "string" ? [] : itemsAt(draft.outline.value.root, path);
  const add = (foe: string): Promise<void> => {
    const fight = `{chance: 1/20, fight: [${foe}]}`;
    return draft.edit(
      pinGuessedEditions,
      fights.length ? append(path, fight) : set(path, `[${fight}]`),
    );
  };
  return (
    <>
      <ul class="rows">
        {fights.map((each, i) => (
          <WanderingRow key={idAt(each)} path={each} owner={`${owner} ${i + 1}`} />
        ))}
      </ul>
      <div class="row">
        <AddMonster label="Wandering foes" onPick={add} />
      </div>
    </>
  );
}

function WanderingRow({ path, owner }: Props): JSX.Element {
  const slot = useSlot(path);
  return (
    <li>
      <div class="heading">
        <h3>{textAt(slot.value, "name") || "They may meet"}</h3>
        <Remove slot={slot} what={owner} />
      </div>
      <Fight {...{ path, owner }} wanders />
    </li>
  );
}
