// One list of the Library view: all of a kind, or the bin.
import { Plus, Trash2, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { titles, useTitles } from "../document/titles";
import type { Draft } from "../document/draft";
import { ImportMonstersButton } from "../bestiary/import-dialog";
import { offered } from "../game/examples";
import { Button } from "../parts/controls";
import { go } from "../store/route";
import { switchTo } from "../table/campaign/campaigns";
import { bin, restore, type Entry } from "./entries";
import { KIND_INFO } from "./kinds";
import { newItem } from "./open";
import { Row, type RowActions } from "./row";
import type { Shelf } from "./shelf";
import { hasVerdict, useVerdicts } from "./verdicts";

const PAGE = 40;

export const headingOf = (shelf: Shelf): string =>
  shelf === "bin" ? "Bin" : KIND_INFO[shelf].many;

interface Props extends RowActions {
  shelf: Shelf;
  entries: Entry[];
  /** Whether the entries are those that a search found. */
  found: boolean;
}

function MainButton({ shelf, entries, found, onDelete }: Props): JSX.Element | false {
  if (found && entries.length < 2) return false;
  if (found && shelf === "bin")
    return <Button label="Restore these" icon={Undo2} onClick={() => restore(...entries)} />;
  if (found)
    return (
      shelf === "monster" && (
        <Button label="Delete these" icon={Trash2} onClick={() => bin(entries)} />
      )
    );
  if (shelf === "bin")
    return (
      entries.length > 0 && (
        <Button label="Empty the bin" icon={Trash2} onClick={() => onDelete(entries)} />
      )
    );
  const make = (): Promise<void> =>
    shelf === "campaign" ? switchTo({ journal: "" }).then(() => go("table")) : newItem(shelf);
  return <Button label={`New ${KIND_INFO[shelf].one}`} icon={Plus} look="primary" onClick={make} />;
}

export function List(props: Props): JSX.Element {
  const { shelf, entries, onRename, onDelete } = props;
  const [most, setMost] = useState(PAGE);
  const shown = entries.slice(0, most);
  useVerdicts(shown.filter(hasVerdict));
  const hint = shelf === "bin" ? "What you delete waits in the bin." : KIND_INFO[shelf].hint;
  return (
    <section class="stack" aria-label={headingOf(shelf)}>
      <div class="toolbar">
        <h2>{headingOf(shelf)}</h2>
        <div class="row">
          {shelf === "monster" && !props.found && <ImportMonstersButton />}
          <MainButton {...props} />
        </div>
      </div>
      {shown.length ? (
        <ul class="card entries">
          {shown.map((entry) => (
            <Row key={entry.id} entry={entry} onRename={onRename} onDelete={onDelete} />
          ))}
        </ul>
      ) : (
        <p class="card faint">Nothing here yet. {hint}</p>
      )}
      {entries.length > most && (
        <Button
          label={`Show more (${(entries.length - most).toLocaleString("en")} left)`}
          onClick={() => setMost(most + 2 * PAGE)}
        />
      )}
    </section>
  );
}

export function Examples({ draft }: { draft: Draft }): JSX.Element {
  const examples = offered(draft.examples);
  useTitles(examples);
  return (
    <section aria-label="Examples">
      <h2>Examples</h2>
      <div class="choices">
        {examples.map((text) => (
          <Button
            label={titles.get(text) ?? "…"}
            onClick={() => draft.open(text).then(() => go(draft.view))}
          />
        ))}
      </div>
    </section>
  );
}
