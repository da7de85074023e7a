// A row of the Library view.
import { Copy, Pencil, Trash2, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "../parts/controls";
import { onTheTable } from "../table/campaign/campaigns";
import { TonightTick } from "../tonight/view";
import { bin, copy, namesOf, open, restore, type Entry } from "./entries";
import { usersOf } from "./includes";
import type { Item } from "./item";
import { KIND_INFO } from "./kinds";
import { VIEW_DRAFTS } from "./open";
import { hasVerdict, verdictOf } from "./verdicts";

const DATE = new Intl.DateTimeFormat([], { dateStyle: "medium", timeStyle: "short" });

function VerdictLine({ item }: { item: Item }): JSX.Element {
  const verdict = verdictOf(item);
  const [words, look] = verdict?.badge ?? [];
  return (
    <p class={verdict?.wrong ? "finding wrong" : "finding"} aria-busy={!verdict || !!verdict.rough}>
      {verdict ? <span>{verdict.text}</span> : <span class="faint">Working it out…</span>}
      {words && <span class={`badge ${look}`}>{words}</span>}
    </p>
  );
}

function notesOn(entry: Entry): string {
  const { id, kind, binned } = entry;
  const users = kind === "party" || kind === "rules" ? usersOf([entry]) : [];
  const used = users.filter((each) => !each.binned);
  const notes = [
    binned ? `${KIND_INFO[kind].one}, deleted ${DATE.format(binned)}` : DATE.format(entry.time),
    entry.about,
    used.length && `used by ${namesOf(used)}`,
    id === VIEW_DRAFTS[kind]?.item.value?.id && "open now",
    id === onTheTable.value && "on the table",
  ];
  return notes.filter(Boolean).join(" · ");
}

export interface RowActions {
  onRename: (entry: Entry) => void;
  onDelete: (entries: Entry[]) => void;
}

export function Row({ entry, onRename, onDelete }: RowActions & { entry: Entry }): JSX.Element {
  const { name, binned } = entry;
  const tool = (verb: string, icon: typeof Copy, act: () => unknown): JSX.Element => (
    <Button label={`${verb} ${name}`} icon={icon} look="icon" onClick={act} />
  );
  return (
    <li>
      {entry.kind === "encounter" && !binned && <TonightTick item={entry} />}
      <div class="entry-name">
        {binned ? <b>{name}</b> : <Button label={name} look="quiet" onClick={() => open(entry)} />}
        <small class="faint">{notesOn(entry)}</small>
      </div>
      {hasVerdict(entry) && <VerdictLine item={entry} />}
      {binned ? (
        <div class="tools">
          <button type="button" aria-label={`Restore ${name}`} onClick={() => restore(entry)}>
            <Undo2 size={18} aria-hidden />
            Restore
          </button>
          {tool("Delete", Trash2, () => onDelete([entry]))}
        </div>
      ) : (
        <div class="tools">
          {tool("Rename", Pencil, () => onRename(entry))}
          {tool("Copy", Copy, () => copy(entry))}
          {tool("Delete", Trash2, () => bin([entry]))}
        </div>
      )}
    </li>
  );
}
