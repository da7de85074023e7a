import { ChevronDown, ChevronUp, Plus, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { append, remove, scalar, set, shown, typed } from "../document/edits";
import { keyOf, nodeAt, pairsOf, type Path } from "../document/outline";
import { fields } from "../engine/fields";
import { Button, TextField } from "../parts/controls";
import { draft } from "./state";
import type { Creature, Weighing } from "./weighing";

interface Props {
  path: Path;
  weighing: Weighing;
}

/** A key, its label, and what the library took for it where the file is silent. */
type Spec = [string, string, string?];

function Fields(props: Props & { specs: Spec[]; owner: string }): JSX.Element {
  const outline = draft.outline.value;
  const { targets, tactics } = fields.value;
  return (
    <>
      {props.specs.map(([key, label, implied]) => {
        const path = [...props.path, key];
        return (
          <TextField
            key={key}
            class={`of-${key}`}
            label={label}
            spoken={`${props.owner}: ${label}`}
            value={shown(outline, path)}
            placeholder={implied}
            invalid={props.weighing.blames(nodeAt(outline.root, path))}
            suggestions={key === "target" ? targets : key === "tactics" ? tactics : undefined}
            onChange={(value) => draft.edit(typed(path, value))}
          />
        );
      })}
    </>
  );
}

const signed = (bonus?: number | null): string =>
  bonus == null ? "" : bonus < 0 ? `${bonus}` : `+${bonus}`;

function mainSpecs(known: Creature | undefined): Spec[] {
  const dice = known?.attacks.map(({ damage }) => damage?.dice.replace(/\[.*?\]/g, "") ?? "");
  return [
    ["name", "Name", known?.name],
    ["count", "Count", `${known?.count ?? 1}`],
    ["ac", "AC", `${known?.ac ?? ""}`],
    ["hp", "Hit points", known?.hp.dice],
    ["bonus", "To hit", signed(known?.attacks[0]?.bonus)],
    ["damage", "Damage", dice?.join(", ")],
  ];
}

const USUAL: Spec[] = [
  ["level", "Level"],
  ["hd", "Hit dice"],
  ["morale", "Morale"],
  ["hp_now", "HP now"],
  ["initiative", "Initiative"],
  ["target", "Target"],
];

function Attacks(props: Props & { owner: string; known?: Creature }): JSX.Element {
  const path = [...props.path, "attacks"];
  const items = nodeAt(draft.outline.value.root, path)?.items ?? [];
  return (
    <>
      {items.map((item, i) => {
        const owner = `${props.owner}, attack ${i + 1}`;
        const specs: Spec[] = [
          ["name", "Attack", "attack"],
          ["count", "Times", "1"],
          ["bonus", "To hit", signed(props.known?.attacks[i]?.bonus)],
          ["damage", "Damage"],
        ];
        return (
          <div class="attack">
            {item.kind === "map" ? (
              <Fields {...props} path={[...path, i]} specs={specs} owner={owner} />
            ) : (
              <Phrase {...props} path={[...path, i]} label="Damage" />
            )}
            <Button
              label={`Remove ${owner}`}
              icon={Trash2}
              look="icon"
              onClick={() => draft.edit(remove([...path, i]))}
            />
          </div>
        );
      })}
    </>
  );
}

/** An entry that is only words, such as "2 ogres". */
function Phrase({ path, weighing, label }: Props & { label: string }): JSX.Element {
  const outline = draft.outline.value;
  return (
    <TextField
      class="phrase"
      label={label}
      value={shown(outline, path)}
      invalid={weighing.blames(nodeAt(outline.root, path))}
      onChange={(value) => draft.edit(set(path, scalar(value)))}
    />
  );
}

/** The usual fields that the first row has no room for, and all else that the file says of it. */
function More(props: Props & { owner: string; known?: Creature }): JSX.Element {
  const { root } = draft.outline.value;
  const listed = nodeAt(root, [...props.path, "attacks"])?.kind === "list";
  const taken = [...mainSpecs(undefined), ...USUAL].map(([key]) => key);
  const rest = pairsOf(nodeAt(root, props.path)).filter(
    ([key]) => !taken.includes(keyOf(key.text)),
  );
  const isPlain = ([, { text }]: (typeof rest)[0]): boolean => text?.includes("\n") === false;
  // A field that is being emptied stays until the creature is folded away.
  const [others] = useState(
    rest.filter(isPlain).map(([key]): Spec => [keyOf(key.text), key.text ?? ""]),
  );
  const nested = rest.filter((pair) => !isPlain(pair) && !(listed && pair[0].text === "attacks"));
  const another = (): Promise<void> =>
    draft.edit(append([...props.path, "attacks"], "{name: attack, damage: 1d6}"));
  return (
    <div class="more">
      <div class="fields">
        <Fields {...props} specs={[...USUAL, ...others]} />
      </div>
      <Attacks {...props} />
      {nested.length > 0 && (
        <p class="faint">Under YAML it also has: {nested.map(([key]) => key.text).join(", ")}.</p>
      )}
      {!!props.known?.unmodelled.length && (
        <p class="faint">Not modelled: {props.known.unmodelled.join("; ")}.</p>
      )}
      {listed && (
        <div class="row">
          <Button label="Another attack" icon={Plus} look="quiet" onClick={another} />
        </div>
      )}
    </div>
  );
}

export function CreatureForm(props: Props & { onRemove: () => void }): JSX.Element {
  const { path, weighing } = props;
  const [open, setOpen] = useState(false);
  const outline = draft.outline.value;
  const node = nodeAt(outline.root, path);
  const [known] = node ? weighing.within(node) : [];
  const owner = shown(outline, [...path, "name"]) || known?.name || "Creature";
  const listed = nodeAt(outline.root, [...path, "attacks"])?.kind === "list";
  const specs = mainSpecs(known);
  return (
    <div class="creature" role="group" aria-label={owner}>
      <div class="line">
        {node?.kind === "map" ? (
          <Fields {...props} specs={listed ? specs.slice(0, -2) : specs} owner={owner} />
        ) : (
          <Phrase {...props} label="Who" />
        )}
        {listed && (
          <div class="field routine">
            <span>Attacks</span>
            <button type="button" title={specs.at(-1)?.[2]} onClick={() => setOpen(!open)}>
              <span>{`${specs.at(-2)?.[2]} · ${specs.at(-1)?.[2] ?? "Attacks"}`}</span>
            </button>
          </div>
        )}
        <div class="tools">
          {node?.kind === "map" && (
            <Button
              label={`${open ? "Less" : "More"} of ${owner}`}
              icon={open ? ChevronUp : ChevronDown}
              look="icon"
              onClick={() => setOpen(!open)}
            />
          )}
          <Button label={`Remove ${owner}`} icon={Trash2} look="icon" onClick={props.onRemove} />
        </div>
      </div>
      {open && <More {...props} owner={owner} known={known} />}
    </div>
  );
}
