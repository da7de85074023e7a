// The toolbar above a document.
import { Download, FolderOpen, Link } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { showShelf } from "../library/shelf";
import { Button } from "../parts/controls";
import { Dialog } from "../parts/dialog";
import { selfContained } from "../party/self-contained";
import { download, fileName } from "../store/files";
import { linkTo } from "../store/link";
import { notify } from "../store/notice";
import type { Draft } from "./draft";
import { UndoButtons } from "./undo-buttons";

interface Props {
  draft: Draft;
  text: string;
  onClose: () => void;
}

function ShareDialog({ draft, text, onClose }: Props): JSX.Element {
  const link = linkTo(draft.view, text, draft.sampling.value);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link ?? "");
      notify("The link is copied.");
      onClose();
    } catch {
      document.querySelector<HTMLTextAreaElement>("dialog textarea")?.select();
    }
  };
  return (
    <Dialog title={`Share this ${draft.kind}`} onClose={onClose}>
      {link ? (
        <>
          <p>
            The whole {draft.kind} is in the link, and nothing is sent anywhere.
            {location.protocol === "file:" &&
              " This page is a file on your device, so others must add the part from # on to the address of their own copy."}
          </p>
          <textarea readOnly rows={4} aria-label="Link" value={link} />
          <Button label="Copy the link" look="primary" onClick={copy} />
        </>
      ) : (
        <p>This is too long for a link. Save it as a file, and send that.</p>
      )}
    </Dialog>
  );
}

/** The document's title, with Undo, Open, Save and Share. */
export function Toolbar(props: { draft: Draft; children?: ComponentChildren }): JSX.Element {
  const { draft } = props;
  const [shared, share] = useState<string>();
  const hasView = draft.kind === "encounter" || draft.kind === "journey";
  const save = (text: string): void =>
    download(fileName(draft.title.peek(), "yaml"), text, "application/yaml");
  const withWhole = (use: (text: string) => void) => (): Promise<void> =>
    draft
      .settled()
      .then(selfContained)
      .then(use, ({ message }: Error) => notify(message, true));
  return (
    <div class="toolbar document">
      <h1>{draft.title.value || "…"}</h1>
      <div class="row">
        <UndoButtons draft={draft} />
        {hasView && (
          <Button
            label="Open"
            icon={FolderOpen}
            look="quiet"
            onClick={() => showShelf(draft.kind)}
          />
        )}
        <Button label="Save" icon={Download} look="quiet" onClick={withWhole(save)} />
        {hasView && <Button label="Share" icon={Link} look="quiet" onClick={withWhole(share)} />}
        {props.children}
      </div>
      {shared !== undefined && (
        <ShareDialog draft={draft} text={shared} onClose={() => share(undefined)} />
      )}
    </div>
  );
}
