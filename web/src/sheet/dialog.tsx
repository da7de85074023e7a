// The way into a creature's sheet, and the dialog that holds a character's.
import { signal } from "@preact/signals";
import type { FileInfo } from "hitdice";
import { FileUp, ScrollText } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Draft } from "../document/draft";
import { set } from "../document/edits";
import { nodeAt, offsetOf, type Path } from "../document/outline";
import { UndoButtons } from "../document/undo-buttons";
import { openMonsterSheet } from "../forms/monster/open";
import { MonsterDialog } from "../forms/monster/sheet";
import { Button } from "../parts/controls";
import { Dialog } from "../parts/dialog";
import { ErrorMessage } from "../parts/result";
import { changed, type Change } from "./changes";
import { CharacterImport, importing, type Source } from "./import/dialog";
import { areCharacters, type Imported } from "./import/read";
import { sheetAt, useReading } from "./read";
import { Sheet } from "./sheet";

interface Place {
  draft: Draft;
  path: Path;
}

const opened = signal<(Place & { document: number }) | undefined>(undefined);

/** A sheet closes when its draft is given another document. */
const openPlace = (): Place | undefined =>
  opened.value?.document === opened.value?.draft.opened.value ? opened.value : undefined;

/** They go on the sheet that is open, or else into a party. */
function importSheets(sources: Source[]): void {
  const [now, place] = [importing.peek(), openPlace()];
  const onPick = place && (({ source }: Imported) => replace(place, source));
  importing.value = { onPick, ...now, sources: [...(now?.sources ?? []), ...sources] };
}

/** Takes a file that has players' characters, and any at all while one is being asked for. */
export async function takeSheets(
  { text, may_hold_characters = false }: FileInfo,
  name: string,
): Promise<boolean> {
  const wanted =
    !!(importing.peek() ?? openPlace()) || (may_hold_characters && (await areCharacters(text)));
  if (wanted) importSheets([{ name, text }]);
  return wanted;
}

/** What is imported may be no character, and then has the other sheet. */
async function replace({ draft, path }: Place, source: string): Promise<void> {
  await draft.edit(set(path, source));
  await openSheet(draft, path);
}

/** A character gets its sheet, and any other creature a monster's. */
export async function openSheet(draft: Draft, path: Path): Promise<void> {
  await draft.settled();
  const answer = await sheetAt(draft.outline.peek(), path);
  const isCharacter = answer.problem ?? answer.value;
  opened.value = isCharacter ? { draft, path, document: draft.opened.peek() } : undefined;
  if (!isCharacter) openMonsterSheet(draft, path);
}

export function SheetButton({ draft, path, owner }: Place & { owner: string }): JSX.Element {
  return (
    <Button
      label={`Sheet of ${owner}`}
      icon={ScrollText}
      look="icon"
      onClick={() => openSheet(draft, path)}
    />
  );
}

function CharacterDialog({ draft, path }: Place): JSX.Element {
  const { answer, outline, catchUp } = useReading(draft, path);
  const [said, say] = useState("");
  const sheet = answer?.problem ? undefined : answer?.value;
  const change = async (how: Change): Promise<void> => {
    say("");
    await draft.edit(changed(path, how));
    await catchUp();
  };
  const isWrong = (...within: Path): boolean => {
    const node = nodeAt(outline?.root, [...path, ...within]);
    if (!sheet?.problem || !outline || !node) return false;
    const at = offsetOf(outline.text, sheet.problem.line, sheet.problem.column);
    return node.from <= at && at <= node.to;
  };
  return (
    <Dialog title="Character sheet" byTaps onClose={() => (opened.value = undefined)}>
      <div class="row">
        <Button label="Import" icon={FileUp} look="quiet" onClick={() => importSheets([])} />
        <UndoButtons draft={draft} onUndo={() => say("")} />
      </div>
      {said && (
        <p class="callout" role="status">
          {said}
        </p>
      )}
      {answer?.problem && <ErrorMessage problem={answer.problem} />}
      <div class="character" aria-busy={draft.busy.value || outline !== draft.outline.value}>
        {sheet && <Sheet {...{ draft, path, sheet, change, isWrong, say }} />}
      </div>
    </Dialog>
  );
}

export function OpenSheet(): JSX.Element {
  const place = openPlace();
  return (
    <>
      {place && <CharacterDialog {...place} />}
      <MonsterDialog />
      <CharacterImport />
    </>
  );
}
