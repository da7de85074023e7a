import { FileUp, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, FileButton } from "../parts/controls";
import { Dialog } from "../parts/dialog";
import { openFile } from "../store/route";
import type { Draft } from "./draft";
import { titleOf } from "./title";

interface Props {
  draft: Draft;
  onClose: () => void;
}

const LONGEST_MARK = 120;
const titles = new Map<string, string>();

/** One at a time, since each that is asked for at once takes a worker. */
function useTitles(texts: string[]): void {
  const [, setRead] = useState("");
  const next = texts.find((text) => !titles.has(text));
  useEffect(() => {
    if (next !== undefined)
      void titleOf(next).then((title) => (titles.set(next, title), setRead(next)));
  }, [next]);
}

/** Its first line that none of the same title has. */
function markOf(text: string, all: string[]): string | undefined {
  const namesakes = all.filter((each) => each !== text && titles.get(each) === titles.get(text));
  const theirs = new Set(namesakes.flatMap((each) => each.split("\n")));
  return namesakes.length ? text.split("\n").find((line) => !theirs.has(line)) : undefined;
}

function Kept(props: Props & { text: string; mark?: string; onOpen: () => void }): JSX.Element {
  const { draft, text, mark } = props;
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
      {mark && <small class="faint">{mark.replace(/^[\s-]+/, "").slice(0, LONGEST_MARK)}</small>}
      {deleting && (
        <div class="row">
          <Button label="Keep it" onClick={() => setDeleting(false)} />
          <Button label="Delete for good" look="primary" onClick={() => draft.forget(text)} />
        </div>
      )}
    </div>
  );
}

export function Opening(props: Props): JSX.Element {
  const { draft, onClose } = props;
  const [earlier, tried] = [draft.earlier.value, draft.tried.value];
  const own = [...earlier, ...tried, draft.text.value];
  useTitles([...own, ...draft.examples]);
  const open = (text: string) => (): void => {
    void draft.open(text);
    onClose();
  };
  const kept = (text: string): JSX.Element => (
    <Kept key={text} {...props} text={text} mark={markOf(text, own)} onOpen={open(text)} />
  );
  const shelf = (heading: string, items: JSX.Element[]): JSX.Element | false =>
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
      {shelf("Earlier", earlier.map(kept))}
      {shelf(
        "Examples",
        draft.examples.map((text) => (
          <Button label={titles.get(text) ?? "…"} onClick={open(text)} />
        )),
      )}
      {shelf("Left by Go back", tried.map(kept))}
    </Dialog>
  );
}
