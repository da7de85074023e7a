// The dialog shown when a campaign that could not be stored is about to be replaced.
import { Download } from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "../../parts/controls";
import { Dialog } from "../../parts/dialog";
import { exportJournal, switchTo, waiting, type NextCampaign } from "./campaigns";

export function StorageFull({
  journal,
  next,
}: {
  journal: string;
  next: NextCampaign;
}): JSX.Element {
  return (
    <Dialog title="Replace this campaign?" onClose={() => (waiting.value = null)}>
      <p>
        This browser has not stored the latest moves of the campaign on the table, so they will be
        lost unless you export it first.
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
