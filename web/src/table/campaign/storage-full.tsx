// The dialog shown when storage has no room to archive a campaign.
import { Download } from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "../../parts/controls";
import { Dialog } from "../../parts/dialog";
import { exportJournal, switchTo, waiting } from "./campaigns";

/** Asks before `next` replaces a journal that there is no room to archive. */
export function StorageFull({ journal, next }: { journal: string; next: string }): JSX.Element {
  return (
    <Dialog title="Replace this campaign?" onClose={() => (waiting.value = null)}>
      <p>
        This browser will not store a second campaign, so the one on the table will be lost unless
        you export it first.
      </p>
      <div class="even">
        <Button
          label="Export it"
          icon={Download}
          look="primary"
          onClick={() => exportJournal(journal)}
        />
        <Button label="Replace it" onClick={() => switchTo(next, journal)} />
      </div>
    </Dialog>
  );
}
