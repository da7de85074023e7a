import { Download } from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "../parts/controls";
import { Dialog } from "../parts/dialog";
import { exportJournal, switchTo, waiting } from "./campaigns";

/** Asks before `next` replaces a journal that cannot be put aside. */
export function NoRoom({ journal, next }: { journal: string; next: string }): JSX.Element {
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
