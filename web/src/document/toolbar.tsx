import { Download, FileUp, FolderOpen, Link, Undo2 } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, FileButton } from "../parts/controls";
import { Dialog } from "../parts/dialog";
import { download, fileName } from "../store/files";
import { linkTo } from "../store/link";
import { notify } from "../store/notice";
import { openFile } from "../store/route";
import { titleOf, type Draft } from "./draft";

interface Props {
  draft: Draft;
  onClose: () => void;
}

function Opening({ draft, onClose }: Props): JSX.Element {
  const shelf = (heading: string, texts: string[]): JSX.Element => (
    <section>
      <h3>{heading}</h3>
      <div class="choices">
        {texts.map((text) => (
          <Button
            label={titleOf(text)}
            onClick={() => {
              draft.open(text);
              onClose();
            }}
          />
        ))}
      </div>
    </section>
  );
  const take = (file: File): void => {
    onClose();
    void openFile(file);
  };
  return (
    <Dialog title={`Open a ${draft.kind}`} onClose={onClose}>
      <div class="row">
        <FileButton label="Choose a file" icon={FileUp} look="primary" onFile={take} />
        <span class="faint">or drop one anywhere on the page</span>
      </div>
      {draft.earlier.value.length > 0 && shelf("Earlier", draft.earlier.value)}
      {shelf("Examples", draft.examples)}
    </Dialog>
  );
}

function Sharing({ draft, onClose }: Props): JSX.Element {
  const link = linkTo(draft.kind, draft.text.value);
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

/** A document's title, and what can be done with the whole of it. */
export function Toolbar(props: { draft: Draft; children?: ComponentChildren }): JSX.Element {
  const { draft } = props;
  const [Shown, show] = useState<typeof Opening>();
  const title = titleOf(draft.text.value);
  const save = (): void => download(fileName(title, "yaml"), draft.text.value, "application/yaml");
  return (
    <div class="toolbar">
      <h1>{title}</h1>
      <div class="row">
        <Button
          label="Undo"
          icon={Undo2}
          look="icon"
          disabled={!draft.past.value.length}
          onClick={() => draft.undo()}
        />
        <Button label="Open" icon={FolderOpen} look="quiet" onClick={() => show(() => Opening)} />
        <Button label="Save" icon={Download} look="quiet" onClick={save} />
        <Button label="Share" icon={Link} look="quiet" onClick={() => show(() => Sharing)} />
        {props.children}
      </div>
      {Shown && <Shown draft={draft} onClose={() => show(undefined)} />}
    </div>
  );
}
