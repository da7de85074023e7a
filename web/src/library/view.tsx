// The Library view.
import "./library.css";

import { FileUp } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { BackupButtons } from "../backup/dialog";
import { FileButton, Segments, TextField } from "../parts/controls";
import { openFiles } from "../store/open-files";
import { subject } from "../store/route";
import { listCampaigns } from "../table/campaign/campaigns";
import { Tonight } from "../tonight/view";
import { DeleteDialog, RenameDialog } from "./dialogs";
import { ItemEditor } from "./editors";
import { allEntries, type Entry } from "./entries";
import { itemOf } from "./items";
import { KIND_INFO } from "./kinds";
import { Examples, headingOf, List } from "./list";
import { VIEW_DRAFTS } from "./open";
import { search } from "./search";
import { shelf, type Shelf } from "./shelf";

const SHELVES = [...Object.keys(KIND_INFO), "bin"] as Shelf[];

const on = (wanted: Shelf, entries: Entry[]): Entry[] =>
  entries.filter(({ kind, binned }) => (binned ? "bin" : kind) === wanted);

function Lists(): JSX.Element {
  const [query, setQuery] = useState("");
  const [renaming, onRename] = useState<Entry>();
  const [deleting, onDelete] = useState<Entry[]>();
  useEffect(() => void listCampaigns(), []);
  const found = !!query.trim();
  const entries = found ? search(allEntries(), query) : allEntries();
  // A search looks everywhere, and first where the user was.
  const shown = found
    ? [...new Set([shelf.value, ...SHELVES])].filter((each) => on(each, entries).length)
    : [shelf.value];
  const draft = !found && VIEW_DRAFTS[shelf.value];
  return (
    <div class="stack lists">
      <div class="toolbar">
        <h1>Library</h1>
        <div class="row">
          <FileButton label="Open a file" icon={FileUp} look="quiet" onFiles={openFiles} />
          <BackupButtons />
        </div>
      </div>
      <TextField label="Search the library" value={query} onChange={setQuery} />
      <Segments
        label="Show"
        class="shelves"
        value={found ? "" : shelf.value}
        choices={SHELVES.map((each) => [each, headingOf(each)])}
        onChange={(chosen) => (setQuery(""), (shelf.value = chosen as Shelf))}
      />
      {!found && shelf.value === "encounter" && <Tonight />}
      {shown.map((each) => (
        <List
          key={each}
          shelf={each}
          entries={on(each, entries)}
          {...{ found, onRename, onDelete }}
        />
      ))}
      {!shown.length && <p role="status">Nothing in the library has “{query.trim()}”.</p>}
      {draft && <Examples draft={draft} />}
      {renaming && <RenameDialog entry={renaming} onClose={() => onRename(undefined)} />}
      {deleting && <DeleteDialog entries={deleting} onClose={() => onDelete(undefined)} />}
    </div>
  );
}

export function LibraryView(): JSX.Element {
  const item = itemOf(subject.value);
  useEffect(() => scrollTo(0, 0), [item?.id]);
  return item && !VIEW_DRAFTS[item.kind] ? <ItemEditor key={item.id} item={item} /> : <Lists />;
}
