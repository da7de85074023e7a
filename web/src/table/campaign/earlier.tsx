// The list of archived campaigns.
import { Download, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../../parts/controls";
import { earlier, exportJournal, forget, switchTo, type Campaign } from "./campaigns";
import { closeDialog } from "../open-dialog";

function SavedItem({ title, time, journal }: Campaign): JSX.Element {
  const [deleting, setDeleting] = useState(false);
  const when = new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return (
    <li>
      <button type="button" onClick={() => (closeDialog(), switchTo(journal))}>
        <span>{title}</span> <small>{when}</small>
      </button>
      <Button
        label={`Export ${title}`}
        icon={Download}
        look="icon"
        onClick={() => exportJournal(journal)}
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
          <Button label="Delete for good" look="primary" onClick={() => forget(journal)} />
        </div>
      )}
    </li>
  );
}

/** The archived campaigns. */
export function Earlier(): JSX.Element | null {
  if (!earlier.value.length) return null;
  return (
    <>
      <h3>Earlier</h3>
      <ul class="earlier stack close">
        {earlier.value.map((each) => (
          <SavedItem key={each.journal} {...each} />
        ))}
      </ul>
    </>
  );
}
