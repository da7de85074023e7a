// The Open dialog: a file, an example or an earlier document.
import { FileUp, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, FileButton } from "../parts/controls";
import { Dialog } from "../parts/dialog";
import { openFile } from "../store/route";
import type { Draft } from "./draft";
import { titles, useTitles } from "./titles";

interface Props {
  draft: Draft;
  onClose: () => void;
}

const LONGEST_HINT = 120;

/** The first line that distinguishes it from other documents with the same title. */
function hintFor(text: string, all: string[]): string | undefined {
  const sameName = all.filter((each) => each !== text && titles.get(each) === titles.get(text));
  const theirs = new Set(sameName.flatMap((each) => each.split("\n")));
  return sameName.length ? text.split("\n").find((line) => !theirs.has(line)) : undefined;
}

function SavedItem(
  props: Props & { text: string; hint?: string; onOpen: () => void },
): JSX.Element {
  const { draft, text, hint } = props;
  const [deleting, setDeleting] = useState(false);
  const title = titles.get(text) ?? "…";
  return (
    <div class="kept">
      <Button label={title} onClick={props.onOpen} />
      <Button
        label={`Delete ${title}`}
        icon={Trash2}
        look="icon"
        onClick={() => setDeleting(!deleting)}
      />
      {hint && <small class="faint">{hint.replace(/^[\s-]+/, "").slice(0, LONGEST_HINT)}</small>}
      {deleting && (
        <div class="row">
          <Button label="Keep it" onClick={() => setDeleting(false)} />
          <Button label="Delete for good" look="primary" onClick={() => draft.forget(text)} />
        </div>
      )}
    </div>
  );
}

export function OpenDialog(props: Props): JSX.Element {
  const { draft, onClose } = props;
  const [earlier, tried] = [draft.earlier.value, draft.tried.value];
  const own = [...earlier, ...tried, draft.text.value];
  useTitles([...own, ...draft.examples]);
  const open = (text: string) => (): void => {
    void draft.open(text);
    onClose();
  };
  const kept = (text: string): JSX.Element => (
    <SavedItem key={text} {...props} text={text} hint={hintFor(text, own)} onOpen={open(text)} />
  );
  const section = (heading: string, items: JSX.Element[]): JSX.Element | false =>
    items.length > 0 && (
      <section aria-label={heading}>
        <h3>{heading}</h3>
        <div class="choices">{items}</div>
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
      {section("Earlier", earlier.map(kept))}
      {section(
        "Examples",
        draft.examples.map((text) => (
          <Button label={titles.get(text) ?? "…"} onClick={open(text)} />
        )),
      )}
      {section("Left by Go back", tried.map(kept))}
    </Dialog>
  );
}
