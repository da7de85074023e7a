// A creature's attacks, and what keeps a change to one from reaching anything else.
import { Plus, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { append, remove, scalar, set, shown, type Edit, type AsyncEdit } from "../document/edits";
import { ownAttacks } from "../document/expand-names";
import { nodeAt, type Path } from "../document/outline";
import { Button } from "../parts/controls";
import { Fields, Phrase, signed, type Props, type Spec } from "./creature-fields";
import type { Creature } from "./preview";

type Attack = Creature["attacks"][0];

export const diceOf = (attack?: Attack): string =>
  attack?.damage?.dice.replace(/\[.*?\]/g, "") ?? "";

export const cantripsOf = (known?: Creature): string[] =>
  known?.actions.filter(({ spell_level }) => spell_level === 0).map(({ name }) => name) ?? [];

/** A monster's dice carry their type, as in 2d8+4[bludgeoning], and the ones typed will not. */
export const keepType =
  (path: Path, attack?: Attack): Edit =>
  (outline) => {
    const type = /\[(\p{L}+)\]/u.exec(attack?.damage?.dice ?? "")?.[1];
    const lost = type && !attack?.type && !nodeAt(outline.root, [...path, "type"]);
    return lost ? set([...path, "type"], scalar(type))(outline) : outline.text;
  };

/** A character that is given damage loses its cantrips, unless it has `spells: class`. */
export const keepCantrips =
  (path: Path, damage: string, known?: Creature): Edit =>
  (outline) => {
    const has = (key: string): boolean => !!nodeAt(outline.root, [...path, key]);
    const spells = [...path, "spells"];
    if (!has("character") || has("attacks")) return outline.text;
    if (!damage.trim())
      return shown(outline, spells) === "class" ? remove(spells)(outline) : outline.text;
    const casts = !known || cantripsOf(known).length > 0;
    return casts && !has("spells") && !has("damage") ? set(spells, "class")(outline) : outline.text;
  };

export function AttacksForm(props: Props & { owner: string; known?: Creature }): JSX.Element {
  const { draft, known } = props;
  const list = [...props.path, "attacks"];
  const node = nodeAt(draft.outline.value.root, list);
  const items = node?.kind === "list" ? node.items : undefined;
  const rows = items ?? known?.attacks ?? [];
  const first = items ? [] : ownAttacks(props.path);
  const another = (): Promise<void> =>
    draft.edit(...first, append(list, "{name: attack, damage: 1d6}"));
  if (!items && !known)
    return <p class="faint">Its attacks show when the encounter can be read.</p>;
  return (
    <>
      {rows.map((_, i) => {
        const item = items?.[i];
        const attack = known?.attacks.length === rows.length ? known.attacks[i] : undefined;
        const path = [...list, item ?? i];
        const owner = `${props.owner}, attack ${i + 1}`;
        const specs: Spec[] = [
          ["name", "Attack", attack?.name ?? "attack"],
          ["count", "Times", attack?.rate ?? `${attack?.count ?? 1}`],
          ["bonus", "To hit", signed(attack?.bonus)],
          ["damage", "Damage", diceOf(attack)],
        ];
        const before = (key: string): AsyncEdit[] =>
          key === "damage" ? [...first, keepType(path, attack)] : first;
        return (
          <div class="attack" key={`${i} of ${rows.length}`}>
            {item && item.kind !== "map" ? (
              <Phrase {...props} path={path} label="Damage" />
            ) : (
              <Fields {...props} path={path} specs={specs} owner={owner} before={before} />
            )}
            <Button
              label={`Remove ${owner}`}
              icon={Trash2}
              look="icon"
              onClick={() => draft.remove(path, [...first, remove(path)])}
            />
          </div>
        );
      })}
      <div class="row">
        <Button
          label={
            nodeAt(draft.outline.value.root, [...props.path, "character"])
              ? "Another weapon"
              : "Another attack"
          }
          icon={Plus}
          look="quiet"
          onClick={another}
        />
      </div>
    </>
  );
}
