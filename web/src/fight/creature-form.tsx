// One creature's row under Sides.
import { ChevronDown, ChevronUp, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { shown, type AsyncEdit } from "../document/edits";
import { pinGuessedEditions } from "../document/expand-names";
import { keyOf, nodeAt, pairsOf } from "../document/outline";
import { Button } from "../parts/controls";
import { SheetButton } from "../sheet/dialog";
import { AttacksForm, cantripsOf, diceOf, keepCantrips, keepType } from "./attacks-form";
import { Fields, Phrase, signed, type Props, type Spec } from "./creature-fields";
import type { Creature } from "./preview";

function mainSpecs(known: Creature | undefined): Spec[] {
  return [
    ["name", "Name", known?.name],
    ["count", "Count", known?.appearing?.dice ?? `${known?.count ?? 1}`],
    ["ac", "AC", `${known?.ac ?? ""}`],
    ["hp", "Hit points", known?.hp.dice],
    ["bonus", "To hit", signed(known?.attacks[0]?.bonus)],
    ["damage", "Damage", known?.attacks.map(diceOf).join(", ")],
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

/** The common fields that do not fit in the first row, and any others that the file gives. */
function More(props: Props & { owner: string; known?: Creature; several: boolean }): JSX.Element {
  const { root } = props.draft.outline.value;
  const taken = [...mainSpecs(undefined), ...USUAL].map(([key]) => key);
  if (props.several) taken.push("attacks");
  const rest = pairsOf(nodeAt(root, props.path)).filter(
    ([key]) => !taken.includes(keyOf(key.text)),
  );
  const isPlain = ([, { text }]: (typeof rest)[0]): boolean => text?.includes("\n") === false;
  // A field that is being emptied stays until the creature is folded away.
  const [others] = useState(
    rest.filter(isPlain).map(([key]): Spec => [keyOf(key.text), key.text ?? ""]),
  );
  const nested = rest.filter((pair) => !isPlain(pair));
  const before = (key: string): AsyncEdit[] => (key === "hd" ? [pinGuessedEditions] : []);
  return (
    <div class="more">
      {props.several && <AttacksForm {...props} />}
      <div class="fields">
        <Fields {...props} specs={[...USUAL, ...others]} before={before} />
      </div>
      {nested.length > 0 && (
        <p class="faint">Its sheet also has: {nested.map(([key]) => key.text).join(", ")}.</p>
      )}
      {!!props.known?.unmodelled.length && (
        <p class="faint">Not modelled: {props.known.unmodelled.join("; ")}.</p>
      )}
    </div>
  );
}

/** The creature that this row last parsed as, kept while its `origin` is unchanged. */
function useKnown({ draft, path, preview }: Props, origin: string): Creature | undefined {
  const last = useRef<[string, Creature | undefined]>();
  const now = preview.within(path);
  // Hit points that are listed make an entry of each.
  const listed = nodeAt(draft.outline.value.root, [...path, "hp"])?.items?.length;
  if (now) last.current = [origin, now[0] && { ...now[0], count: listed ?? now[0].count }];
  return last.current?.[0] === origin ? last.current[1] : undefined;
}

export function CreatureForm(props: Props & { onRemove: () => void }): JSX.Element {
  const { draft, path } = props;
  const [open, setOpen] = useState(false);
  const outline = draft.outline.value;
  const node = nodeAt(outline.root, path);
  const own = (key: string): string => shown(outline, [...path, key]);
  const named = own("monster") || own("character") || (node?.text ?? "");
  const known = useKnown(props, named || own("stats"));
  const owner = own("name").trim() || known?.name || named || "Creature";
  // A field of the row would go into every attack of a monster that has several, or may have.
  const several =
    nodeAt(node, ["attacks"])?.kind === "list" ||
    (!!(own("monster") || own("stats")) && (!known || known.attacks.length > 1));
  const specs = mainSpecs(known);
  if (!known) specs[0] = ["name", "Name", named];
  const routine = specs.slice(-2).flatMap(([, , implied]) => implied || []);
  const before = (key: string, value: string): AsyncEdit[] =>
    key === "damage" ? [keepType(path, known?.attacks[0]), keepCantrips(path, value, known)] : [];
  const cantrips = own("damage") && own("spells") === "class" ? cantripsOf(known) : [];
  return (
    <div class="creature" role="group" aria-label={owner}>
      <div class="line">
        {node?.kind === "map" ? (
          <Fields
            {...props}
            specs={several ? specs.slice(0, -2) : specs}
            owner={owner}
            before={before}
          />
        ) : (
          <Phrase {...props} label="Who" />
        )}
        {several && (
          <div class="field routine">
            <span>Attacks</span>
            <button type="button" title={specs.at(-1)?.[2]} onClick={() => setOpen(!open)}>
              <span>{routine.join(" · ") || "Attacks"}</span>
            </button>
          </div>
        )}
        <div class="tools">
          <SheetButton draft={draft} path={path} owner={owner} />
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
      {cantrips.length > 0 && (
        <p class="faint hint">That damage is its weapon’s. It prefers {cantrips.join(" or ")}.</p>
      )}
      {open && <More {...props} owner={owner} known={known} several={several} />}
    </div>
  );
}
