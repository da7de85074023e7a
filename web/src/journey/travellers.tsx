// A row for each traveller, with what counts on the road. The rest is on its sheet.
import type { CharacterSheet, TableName, WhatIfTraveller } from "hitdice";
import { UserPlus } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useContext } from "preact/hooks";
import type { Draft } from "../document/draft";
import { append } from "../document/edits";
import { pinGuessedEditions, presetIn } from "../document/expand-names";
import { offsetOf, type Path } from "../document/outline";
import { capitalised } from "../forms/labels";
import { Fields } from "../forms/record-form";
import { Text } from "../forms/simple-fields";
import type { Slot } from "../forms/slot";
import { rowsOf } from "../forms/tables";
import { isRecord, textAt, type Values } from "../forms/values";
import { Button } from "../parts/controls";
import type { Group } from "../party/group";
import { newMember } from "../party/levels";
import { WornChoice } from "../sheet/armour";
import { changed, type Change } from "../sheet/changes";
import { SheetButton } from "../sheet/dialog";
import { useReading } from "../sheet/read";
import { Species } from "../sheet/who";
import { ChoicesContext } from "./choices";
import { Cells, idAt, More, Remove, useSlot } from "./fields";
import { AddMonster } from "./fights";
import { draft as journey } from "./state";

const SCORES = ["constitution", "dexterity", "intelligence", "wisdom"];
/** Each row asks the engine for its sheet after every change, so a crowd's are kept folded. */
const MOST_UNFOLDED = 12;

/** The fields of a table that are about travel. */
export function travelKeys(table: TableName): string[] {
  const rows = rowsOf(table);
  const group = rows.find(({ key }) => key === "footwear")?.group;
  return rows.flatMap((row) => (row.group === group ? row.key : []));
}

interface Props {
  draft: Draft;
  path: Path;
  owner: string;
}

function useUnderstood({ node, form }: Slot): WhatIfTraveller | undefined {
  const { text } = form.draft.outline.value;
  const file = form.draft === journey ? null : form.draft.item.value?.id;
  return useContext(ChoicesContext)?.travellers.find((each) => {
    const at = offsetOf(text, each.line, each.column);
    return each.file === file && !!node && node.from <= at && at <= node.to;
  });
}

/** A character's armour is that of its sheet, which gives both its weight and its armour class. */
function Figures(
  props: Props & { slot: Slot; sheet?: CharacterSheet; change: (how: Change) => Promise<void> },
) {
  const { slot, owner, sheet, change } = props;
  const understood = useUnderstood(slot);
  const has = Object.entries(understood?.has ?? {}).map(([key, value]) => [key, `${value}`]);
  const implied: Values = {
    ...Object.fromEntries(has),
    name: understood?.name ?? "",
    packed: textAt(useSlot([]).value, "packed") || "no",
  };
  const cells = { slot, owner, implied, table: "creature" } as const;
  const species = !!sheet?.species_names.length;
  const names = ["name", ...(species ? [] : ["race"]), ...(sheet ? [] : ["armour"])];
  const scores = SCORES.map((key) => `${capitalised(key.slice(0, 3))} ${textAt(implied, key)}`);
  const own = travelKeys("creature").filter((key) => !["race", "packed", ...names].includes(key));
  return (
    <>
      <Cells {...cells} names={names}>
        {sheet && species && <Species {...{ sheet, change }} ariaLabel={`${owner}: Species`} />}
        {sheet && (
          <WornChoice
            {...{ sheet, change }}
            slot="armour"
            label="Armour"
            ariaLabel={`${owner}: Armour`}
          />
        )}
        <Cells {...cells} class="within" names={["packed"]} />
      </Cells>
      <More label="Scores and gear" about={understood && scores.join(" · ")}>
        <Cells {...cells} names={[...SCORES, "count"]} />
        <Fields
          {...{ slot, owner }}
          table="creature"
          common={[]}
          omit={rowsOf("creature").flatMap(({ key }) => (own.includes(key) ? [] : key))}
        />
      </More>
    </>
  );
}

function Traveller({ draft, path, owner }: Props): JSX.Element {
  const written = useSlot(path, draft);
  const { answer, catchUp } = useReading(draft, path);
  const sheet = (!answer?.problem && answer?.value) || undefined;
  const change = (how: Change): Promise<void> => draft.edit(changed(path, how)).then(catchUp);
  // A phrase such as "fighter 3" is written out as a record at its first change.
  const slot = sheet && !isRecord(written.value) ? { ...written, value: sheet.record } : written;
  const understood = useUnderstood(slot);
  const kind = textAt(slot.value, "character") || textAt(slot.value, "monster");
  const figures = understood && `AC ${understood.ac} · ${understood.hp} hp`;
  return (
    <li aria-busy={!answer}>
      <div class="heading">
        <h3>
          {textAt(slot.value, "name") || understood?.name || "Traveller"}{" "}
          <small>{[kind, figures].filter(Boolean).join(" · ")}</small>
        </h3>
        <SheetButton {...{ draft, path, owner }} />
        <Remove slot={written} what={owner} />
      </div>
      {answer && isRecord(slot.value) && (
        <Figures {...{ draft, path, owner, slot, sheet, change }} />
      )}
      {answer && !isRecord(slot.value) && (
        <Text slot={slot} label="Who" ariaLabel={`${owner}: Who`} />
      )}
    </li>
  );
}

export function Travellers(props: {
  draft: Draft;
  group: Group;
  children?: ComponentChildren;
}): JSX.Element {
  const { draft, group } = props;
  const understood = useContext(ChoicesContext)?.travellers ?? [];
  const rows = group.entries.map((path, i) => (
    <Traveller key={idAt(path, draft)} {...{ draft, path }} owner={`traveller ${i + 1}`} />
  ));
  const add = (entry: string): Promise<void> =>
    draft.edit(pinGuessedEditions, append(group.list, entry));
  return (
    <div>
      <ul class="rows">{rows.slice(0, MOST_UNFOLDED)}</ul>
      {rows.length > MOST_UNFOLDED && (
        <More label={`${rows.length - MOST_UNFOLDED} more travellers`}>
          <ul class="rows">{rows.slice(MOST_UNFOLDED)}</ul>
        </More>
      )}
      <div class="row">
        <Button
          label="Another traveller"
          icon={UserPlus}
          look="quiet"
          onClick={() => add(newMember(understood, presetIn(journey.outline.value)))}
        />
        <AddMonster label="Animal or hireling" onPick={add} />
        {props.children}
      </div>
      <p class="small-print">Packed armour tires less, but is no help against wandering foes.</p>
    </div>
  );
}
