// The Sides tab.
import { BookOpen, ClipboardPaste, Plus, Trash2 } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { append, remove, rename, scalar, set, shown, typed } from "../document/edits";
import { pinGuessedEditions } from "../document/expand-names";
import { nodeAt, type Path } from "../document/outline";
import { fields } from "../engine/fields";
import { RecordForm } from "../forms/record-form";
import { Button, Select, TextField } from "../parts/controls";
import { Warnings } from "../parts/result";
import { PartyLink } from "../party/link";
import { CreatureForm } from "./creature-form";
import { addDialog } from "./add-dialog";
import {
  addSide,
  expandSide,
  onSide,
  plainCreature,
  sidesOf,
  unusedName,
  type Side,
} from "./sides";
import { draft } from "./state";
import type { Preview } from "./preview";

interface Props {
  side: Side;
  index: number;
  preview: Preview;
}

const PLAYS: [string, string][] = [
  ["", "usual"],
  ["sharp", "sharp"],
  ["sensible", "sensible"],
  ["listed", "as listed"],
];

/** The fields that these forms, or other tabs, have controls of their own for. */
const OF_A_SIDE = ["name", "creatures", "include", "tactics", "surprised", "plays", "fights_ahead"];
const OF_THE_FIGHT = ["name", "sides", "rules", "distance", "map", "legend", "grid"];

/** Its content is made only once it is opened. */
function More({ label, children }: { label: string; children: ComponentChildren }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details class="rest" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{label}</summary>
      {open && <div class="stack">{children}</div>}
    </details>
  );
}

function Heading({ side, index, preview }: Props): JSX.Element {
  const outline = draft.outline.value;
  const own = (key: string): string => (side.full ? shown(outline, [...side.path, key]) : "");
  const setOwn = (key: string) => (value: string) =>
    draft.edit(expandSide(side), typed([...side.path, key], value));
  const setName = (name: string): Promise<void> =>
    draft.edit(side.keyed ? rename(side.path, name) : set([...side.path, "name"], scalar(name)));
  const unset = own("target") ? `target: ${own("target")}` : "none";
  return (
    <div class="heading">
      <TextField
        label="Side"
        ariaLabel={`Side ${index + 1}`}
        value={side.name}
        onChange={setName}
      />
      <Select
        label="Tactics"
        ariaLabel={`${side.name}: Tactics`}
        value={own("tactics")}
        choices={[["", unset], ...fields.value.tactics]}
        onChange={setOwn("tactics")}
      />
      <TextField
        label="Surprised"
        ariaLabel={`${side.name}: Surprised`}
        value={own("surprised")}
        placeholder="no"
        suggestions={["yes", "2 in 6", "50%"]}
        invalid={preview.hasErrorIn(nodeAt(outline.root, [...side.path, "surprised"]))}
        onChange={setOwn("surprised")}
      />
      <Select
        label="Plays"
        ariaLabel={`${side.name}: Plays`}
        value={own("plays")}
        choices={PLAYS}
        onChange={setOwn("plays")}
      />
      <TextField
        class="wide"
        label="Fights to come today"
        ariaLabel={`${side.name}: Fights to come today`}
        value={own("fights_ahead")}
        placeholder="0"
        invalid={preview.hasErrorIn(nodeAt(outline.root, [...side.path, "fights_ahead"]))}
        onChange={setOwn("fights_ahead")}
      />
    </div>
  );
}

function Buttons({ side, index, preview, spare }: Props & { spare: boolean }): JSX.Element {
  const names = preview.parsed?.entries.map(([, { name }]) => name) ?? [];
  const addPlain = (): Promise<void> =>
    draft.edit(
      onSide(side, ({ list }) => append(list, plainCreature(unusedName("Creature", names)))),
    );
  const ask = (from: string) => () => (addDialog.value = { side: index, from });
  return (
    <div class="row">
      <Button label="Creature" icon={Plus} look="quiet" onClick={addPlain} />
      <Button label="Bestiary" icon={BookOpen} look="quiet" onClick={ask("bestiary")} />
      <Button label="Paste" icon={ClipboardPaste} look="quiet" onClick={ask("paste")} />
      {spare && (
        <Button
          label="Remove side"
          icon={Trash2}
          look="quiet"
          onClick={() => draft.remove(side.whole, [pinGuessedEditions, remove(side.whole)])}
        />
      )}
    </div>
  );
}

function SideForm(props: Props & { spare: boolean }): JSX.Element {
  const { side, index, preview } = props;
  const dismiss = (path: Path): Promise<void> =>
    draft.remove(path, [pinGuessedEditions, path === side.list ? set(path, "[]") : remove(path)]);
  const link = <PartyLink draft={draft} path={side.path} owner={side.name} />;
  const isParty = index === 0 || !!side.include;
  return (
    <section class="card side" style={{ "--side": `var(--c${index % 6})` }} aria-label={side.name}>
      <Heading {...props} />
      {isParty && link}
      {side.include && <h3 class="guests">With them in this fight only</h3>}
      {side.entries.map((path) => (
        <CreatureForm
          key={nodeAt(draft.outline.value.root, path)?.id}
          draft={draft}
          path={path}
          preview={preview}
          onRemove={() => dismiss(path)}
        />
      ))}
      <Buttons {...props} />
      <More label={`More about ${side.name}`}>
        {!isParty && link}
        <RecordForm
          draft={draft}
          path={side.path}
          table="side"
          owner={side.name}
          omit={OF_A_SIDE}
          problem={preview.problem}
          before={[expandSide(side)]}
        />
      </More>
    </section>
  );
}

export function SidesForm({ preview }: { preview: Preview }): JSX.Element {
  const outline = draft.outline.value;
  const sides = sidesOf(outline);
  // A party shows its own beside its members.
  const elsewhere = preview.parsed?.warnings.filter(
    ({ file }) => file && !sides.some(({ include }) => include === file),
  );
  return (
    <div class="stack">
      <Warnings of={{ diagnostics: elsewhere }} />
      {sides.map((side, index) => (
        <SideForm
          key={side.id}
          side={side}
          index={index}
          preview={preview}
          spare={sides.length > 2}
        />
      ))}
      <div class="card fields">
        <TextField
          class="wide"
          label="Title"
          value={shown(outline, ["name"])}
          onChange={(value) => draft.edit(typed(["name"], value))}
        />
        {!nodeAt(outline.root, ["map"]) && (
          <TextField
            label="Feet apart"
            placeholder="all in reach"
            value={shown(outline, ["distance"])}
            invalid={preview.hasErrorIn(nodeAt(outline.root, ["distance"]))}
            onChange={(value) => draft.edit(typed(["distance"], value))}
          />
        )}
        <Button label="Another side" icon={Plus} onClick={() => draft.edit(addSide)} />
        <More label="More about the fight">
          <RecordForm
            draft={draft}
            path={[]}
            table="encounter"
            omit={OF_THE_FIGHT}
            problem={preview.problem}
          />
        </More>
      </div>
    </div>
  );
}
