// An editable list of travellers or foes.
import { Plus } from "lucide-preact";
import type { JSX } from "preact";
import { append } from "../document/edits";
import { pinGuessedEditions } from "../document/expand-names";
import { keyOf, nodeAt, pairsOf, type Path } from "../document/outline";
import { Button } from "../parts/controls";
import { has, idAt, isRecord, Remove, rowsAt, TextInput } from "./inputs";
import { draft } from "./state";

const LABELS: Record<string, string> = {
  ac: "AC",
  hp: "Hit points",
  hd: "Hit dice",
  bonus: "To hit",
};
const NAMING = ["character", "monster", "name"];

const labelOf = (key: string): string =>
  LABELS[key] ?? key.charAt(0).toUpperCase() + key.slice(1).replaceAll("_", " ");

/** A field for each scalar that the file gives, and for each key of `usual`. */
function Member(props: { path: Path; owner: string; usual: Record<string, string> }): JSX.Element {
  const { path, owner, usual } = props;
  if (!isRecord(path)) return <TextInput path={path} label="Who" owner={owner} stays wide />;
  const own = pairsOf(nodeAt(draft.outline.value.root, path))
    .filter(([, value]) => value.kind === "scalar")
    .map(([key]) => keyOf(key.text));
  const keys = new Set([
    ...own.filter((key) => NAMING.includes(key)),
    ...Object.keys(usual),
    ...own,
  ]);
  return (
    <>
      {[...keys].map((key) => (
        <TextInput
          key={key}
          path={[...path, key]}
          label={labelOf(key)}
          owner={owner}
          placeholder={usual[key]}
          stays={!(key in usual)}
          wide={NAMING.includes(key)}
        />
      ))}
    </>
  );
}

interface Props {
  /** A list of creatures, or a side that has one. */
  path: Path;
  /** The word for one creature, and the name of the list's owner. */
  noun: "traveller" | "foe";
  owner?: string;
}

const KINDS = {
  traveller: { fresh: "{character: fighter 1}", usual: { count: "1", packed: "no" } },
  foe: { fresh: "{monster: wolf}", usual: { count: "1" } },
};

export function CreatureList({ path, noun, owner }: Props): JSX.Element {
  const list = has(...path, "creatures") && isRecord(path) ? [...path, "creatures"] : path;
  const members = rowsAt(list);
  const { fresh, usual } = KINDS[noun];
  return (
    <>
      {members.map((member, i) => {
        const name = [owner, `${noun} ${i + 1}`].filter(Boolean).join(", ");
        return (
          <div class="entry" key={idAt(member)}>
            <div class="cells">
              <Member path={member} owner={name} usual={usual} />
            </div>
            {members.length > 1 && <Remove path={member} what={name} />}
          </div>
        );
      })}
      <div class="row">
        <Button
          label={`Another ${noun}`}
          icon={Plus}
          look="quiet"
          onClick={() => draft.edit(pinGuessedEditions, append(list, fresh))}
        />
      </div>
    </>
  );
}
