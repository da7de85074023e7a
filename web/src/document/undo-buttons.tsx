// Undo and Redo, for a document.
import { Redo2, Undo2 } from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "../parts/controls";
import type { Draft } from "./draft";

export function UndoButtons({ draft, onUndo }: { draft: Draft; onUndo?: () => void }): JSX.Element {
  return (
    <>
      <Button
        label="Undo"
        icon={Undo2}
        look="icon"
        disabled={!draft.past.value.length}
        onClick={() => (onUndo?.(), draft.undo())}
      />
      <Button
        label="Redo"
        icon={Redo2}
        look="icon"
        disabled={!draft.future.value.length}
        onClick={() => draft.redo()}
      />
    </>
  );
}
