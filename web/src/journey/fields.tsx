// What the journey's forms share.
import type { TableName } from "hitdice";
import { Trash2 } from "lucide-preact";
import { createContext, type ComponentChildren, type JSX } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Draft } from "../document/draft";
import { remove, set } from "../document/edits";
import { pinGuessedEditions } from "../document/expand-names";
import { nodeAt, type Path } from "../document/outline";
import type { Problem } from "../engine/run";
import { OneField } from "../forms/record-form";
import { slotOf, type Slot } from "../forms/slot";
import type { Values } from "../forms/values";
import { Button } from "../parts/controls";
import { draft as journey } from "./state";

export const ErrorContext = createContext<Problem | undefined>(undefined);

/** A place in the journey, or in the party that it refers to. */
export function useSlot(path: Path, draft: Draft = journey): Slot {
  const problem = useContext(ErrorContext);
  const own = problem && (problem.file ?? journey.item.value?.id) === draft.item.value?.id;
  return slotOf({ draft, path, problem: own ? { ...problem, file: null } : undefined });
}

/** A stable key for rendering a row. */
export const idAt = (path: Path, draft = journey): number | undefined =>
  nodeAt(draft.outline.value.root, path)?.id;

interface CellsProps {
  slot: Slot;
  table: TableName;
  names: string[];
  owner?: string;
  implied?: Values;
  class?: string;
  children?: ComponentChildren;
}

/** Just these fields of a record. */
export function Cells({
  slot,
  names,
  children,
  class: look = "",
  ...rest
}: CellsProps): JSX.Element {
  return (
    <div class={`field-grid even ${look}`}>
      {names.map((name) => (
        <OneField key={name} {...slot.form} {...rest} of={slot} name={name} />
      ))}
      {children}
    </div>
  );
}

/** What is inside is made only while it is open, since a journey may have hundreds of these. */
export function More(props: {
  label: string;
  about?: string;
  children: ComponentChildren;
}): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details class="more" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {props.label} {!open && <small>{props.about}</small>}
      </summary>
      {open && <div class="stack close">{props.children}</div>}
    </details>
  );
}

/** One that stands for a whole list leaves an empty list. */
export function Remove({ slot, what }: { slot: Slot; what: string }): JSX.Element {
  const { path, form } = slot;
  const removal = typeof path.at(-1) === "string" ? set(path, "[]") : remove(path);
  return (
    <Button
      label={`Remove ${what}`}
      icon={Trash2}
      look="icon"
      onClick={() => form.draft.remove(path, [pinGuessedEditions, removal])}
    />
  );
}
