// The buttons that save and restore a backup, and what a restore has done.
import { signal } from "@preact/signals";
import { Archive, ArchiveRestore } from "lucide-preact";
import type { JSX } from "preact";
import { adoptGame } from "../game/choose";
import { namesOf } from "../library/entries";
import { isLibraryStored } from "../library/items";
import { KIND_INFO } from "../library/kinds";
import { Button, FileButton } from "../parts/controls";
import { counted } from "../parts/counted";
import { Dialog } from "../parts/dialog";
import { notify } from "../store/notice";
import { openFiles } from "../store/open-files";
import { onOpen } from "../store/route";
import { readBackup } from "./format";
import { restore, type Outcome, type Restored } from "./restore";
import { saveBackup } from "./save";

const report = signal<{ restored: Restored; unread: string[]; stored: boolean } | null>(null);

onOpen("backup", async (text, name) => {
  const backup = readBackup(text);
  if (typeof backup === "string") return notify(`${name} was not restored: ${backup}.`, true);
  adoptGame(backup.game);
  const restored = await restore(backup);
  report.value = { restored, unread: backup.unread, stored: await isLibraryStored() };
});

/** "2 encounters and 1 party" */
function tally(things: Restored): string {
  const counts = Object.entries(KIND_INFO).flatMap(([kind, { one, many }]) => {
    const count = things.filter((each) => each.kind === kind).length;
    if (!count) return [];
    return kind === "rules"
      ? `${counted(count, "set")} of ${one}`
      : counted(count, one, many.toLowerCase());
  });
  return new Intl.ListFormat("en-GB").format(counts);
}

export function RestoreDialog(): JSX.Element | null {
  if (!report.value) return null;
  const { restored, unread, stored } = report.value;
  const of = (outcome: Outcome): Restored => restored.filter((each) => each.outcome === outcome);
  const [added, same, both, refused] = [of("added"), of("same"), of("both"), of("refused")];
  const close = (): void => void (report.value = null);
  return (
    <Dialog title="Restore a backup" onClose={close}>
      <p role="status">
        <b>
          {added.length
            ? `Restored ${tally(added)}.`
            : both.length
              ? "Restored."
              : "Nothing new was in it."}
        </b>
        {same.length > 0 && ` You had ${tally(same)} already.`}
      </p>
      {both.length > 0 && (
        <p>
          The backup has another version of {namesOf(both)}, so the library now has both. Delete the
          one that you do not want.
        </p>
      )}
      {unread.length > 0 && (
        <p class="callout bad">These could not be read: {unread.join("; ")}.</p>
      )}
      {(refused.length > 0 || !stored) && (
        <p class="callout bad">
          The browser would not store {stored ? namesOf(refused) : "all of it"}, so keep the file.
        </p>
      )}
      <div class="row">
        <Button label="Done" look="primary" onClick={close} />
      </div>
    </Dialog>
  );
}

export function BackupButtons(): JSX.Element {
  return (
    <>
      <Button label="Back up" icon={Archive} look="quiet" onClick={saveBackup} />
      <FileButton label="Restore" icon={ArchiveRestore} look="quiet" onFiles={openFiles} />
    </>
  );
}
