// The list of the campaigns that are not on the table.
import { Download, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../parts/controls";
import type { Campaign } from "../../store/database";
import { earlier, exportJournal, forget, journalOf, listEarlier, switchTo } from "./campaigns";
import { closeDialog } from "../open-dialog";

function SavedItem({ campaign }: { campaign: Campaign }): JSX.Element {
  const { id, title, time } = campaign;
  const withJournal = (use: (journal: string) => unknown) => (): void =>
    void journalOf(campaign).then((journal) => journal && use(journal));
  const [deleting, setDeleting] = useState(false);
  const when = new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return (
    <li>
      <button
        type="button"
        onClick={withJournal((journal) => (closeDialog(), switchTo({ id, title, journal })))}
      >
        <span>{title}</span> <small>{when}</small>
      </button>
      <Button
        label={`Export ${title}`}
        icon={Download}
        look="icon"
        onClick={withJournal(exportJournal)}
      />
      <Button
        label={`Delete ${title}`}
        icon={Trash2}
        look="icon"
        onClick={() => setDeleting(!deleting)}
      />
      {deleting && (
        <div class="even">
          <Button label="Keep it" onClick={() => setDeleting(false)} />
          <Button label="Delete for good" look="primary" onClick={() => forget(id)} />
        </div>
      )}
    </li>
  );
}

export function Earlier(): JSX.Element | null {
  useEffect(() => void listEarlier(), []);
  if (!earlier.value.length) return null;
  return (
    <>
      <h3>Earlier</h3>
      <ul class="earlier stack close">
        {earlier.value.map((each) => (
          <SavedItem key={each.id} campaign={each} />
        ))}
      </ul>
    </>
  );
}
