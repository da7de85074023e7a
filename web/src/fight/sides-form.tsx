import { BookOpen, ClipboardPaste, Plus, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { append, remove, rename, scalar, set, shown, typed } from "../document/edits";
import { nodeAt, type Path } from "../document/outline";
import { fields } from "../engine/fields";
import { Button, Select, TextField } from "../parts/controls";
import { CreatureForm } from "./creature-form";
import { recruiting } from "./recruiting";
import { addSide, makeFull, plainCreature, sidesOf, unusedName, type Side } from "./sides";
import { draft } from "./state";
import type { Weighing } from "./weighing";

interface Props {
  side: Side;
  index: number;
  weighing: Weighing;
}

function Heading({ side, index, weighing }: Props): JSX.Element {
  const outline = draft.outline.value;
  const own = (key: string): string => (side.full ? shown(outline, [...side.path, key]) : "");
  const setOwn = (key: string) => (value: string) =>
    draft.edit(makeFull(index), typed([...side.path, key], value));
  const setName = (name: string): Promise<void> =>
    draft.edit(
      nodeAt(outline.root, ["sides"])?.kind === "list"
        ? set([...side.path, "name"], scalar(name))
        : rename(side.path, name),
    );
  const unset = own("target") ? `target: ${own("target")}` : "none";
  return (
    <div class="heading">
      <TextField label="Side" spoken={`Side ${index + 1}`} value={side.name} onChange={setName} />
      <Select
        label="Tactics"
        spoken={`${side.name}: Tactics`}
        value={own("tactics")}
        choices={[["", unset], ...fields.value.tactics]}
        onChange={setOwn("tactics")}
      />
      <TextField
        label="Surprised"
        spoken={`${side.name}: Surprised`}
        value={own("surprised")}
        placeholder="no"
        suggestions={["yes", "2 in 6", "50%"]}
        invalid={weighing.blames(nodeAt(outline.root, [...side.path, "surprised"]))}
        onChange={setOwn("surprised")}
      />
    </div>
  );
}

function SideForm(props: Props & { spare: boolean }): JSX.Element {
  const { side, index, weighing } = props;
  const names = weighing.understood?.entries.map(([, { name }]) => name) ?? [];
  const addPlain = (): Promise<void> =>
    draft.edit(append(side.list, plainCreature(unusedName("Creature", names))));
  const dismiss = (path: Path): Promise<void> =>
    draft.edit(path === side.list ? set(path, "[]") : remove(path));
  return (
    <section class="card side" style={{ "--side": `var(--c${index % 6})` }} aria-label={side.name}>
      <Heading {...props} />
      {side.entries.map((path, i) => (
        // Rows hold what is being typed, so they start afresh when one is added or removed.
        <CreatureForm
          key={`${i} of ${side.entries.length}`}
          path={path}
          weighing={weighing}
          onRemove={() => dismiss(path)}
        />
      ))}
      <div class="row">
        <Button label="Creature" icon={Plus} look="quiet" onClick={addPlain} />
        <Button
          label="Bestiary"
          icon={BookOpen}
          look="quiet"
          onClick={() => (recruiting.value = { side: index, from: "bestiary" })}
        />
        <Button
          label="Paste"
          icon={ClipboardPaste}
          look="quiet"
          onClick={() => (recruiting.value = { side: index, from: "paste" })}
        />
        {props.spare && (
          <Button
            label="Remove side"
            icon={Trash2}
            look="quiet"
            onClick={() => draft.edit(remove(side.path))}
          />
        )}
      </div>
    </section>
  );
}

export function SidesForm({ weighing }: { weighing: Weighing }): JSX.Element {
  const outline = draft.outline.value;
  const sides = sidesOf(outline);
  return (
    <div class="stack">
      {sides.map((side, index) => (
        <SideForm side={side} index={index} weighing={weighing} spare={sides.length > 2} />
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
            invalid={weighing.blames(nodeAt(outline.root, ["distance"]))}
            onChange={(value) => draft.edit(typed(["distance"], value))}
          />
        )}
        <Button label="Another side" icon={Plus} onClick={() => draft.edit(addSide)} />
      </div>
    </div>
  );
}
