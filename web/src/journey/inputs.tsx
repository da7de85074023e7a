// Controls that each stand for one node of the journey's file.
import { Trash2 } from "lucide-preact";
import { createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import { remove, scalar, set, shown, typed } from "../document/edits";
import { pinGuessedEditions } from "../document/expand-names";
import { itemsAt, nodeAt, offsetOf, type Path } from "../document/outline";
import { dataAt, namesOf } from "../document/data-files";
import type { Problem } from "../engine/run";
import { Button, Select, TextField } from "../parts/controls";
import { draft } from "./state";

export const ErrorContext = createContext<Problem | undefined>(undefined);

interface Props {
  path: Path;
  label: string;
  /** What it belongs to, for a screen reader. */
  owner?: string;
  placeholder?: string;
}

const ariaLabel = ({ owner, label }: Props): string | undefined => owner && `${owner}: ${label}`;

/** A key that `stays` identifies its record's kind, so it is emptied and never removed. */
export function TextInput(props: Props & { stays?: boolean; wide?: boolean }): JSX.Element {
  const { path, label, placeholder } = props;
  const outline = draft.outline.value;
  const problem = useContext(ErrorContext);
  const node = nodeAt(outline.root, path);
  const at = problem ? offsetOf(outline.text, problem.line, problem.column) : -1;
  return (
    <TextField
      class={props.wide ? "wide" : ""}
      label={label}
      ariaLabel={ariaLabel(props)}
      value={shown(outline, path)}
      placeholder={placeholder}
      invalid={!!node && node.from <= at && at <= node.to}
      onChange={(value) => draft.edit(props.stays ? set(path, scalar(value)) : typed(path, value))}
    />
  );
}

/** Chooses a row of a travel table; by default, the table with the same name as the key. */
export function ChoiceInput(props: Props & { table?: Path }): JSX.Element {
  const { path, label } = props;
  const key = String(path.at(-1));
  const unset = props.placeholder ?? dataAt("travel", "usual", key)?.text ?? "";
  return (
    <Select
      label={label}
      ariaLabel={ariaLabel(props)}
      value={shown(draft.outline.value, path)}
      choices={[["", `(${unset})`], ...namesOf(dataAt("travel", ...(props.table ?? [key])))]}
      onChange={(value) => draft.edit(typed(path, value))}
    />
  );
}

export function Remove({ path, what }: { path: Path; what: string }): JSX.Element {
  return (
    <Button
      label={`Remove ${what}`}
      icon={Trash2}
      look="icon"
      onClick={() => draft.remove(path, [pinGuessedEditions, remove(path)])}
    />
  );
}

export const rowsAt = (path: Path): Path[] => itemsAt(draft.outline.value.root, path);

/** A stable key for rendering the row. */
export const idAt = (path: Path): number | undefined => nodeAt(draft.outline.value.root, path)?.id;

export const has = (...path: Path): boolean => !!nodeAt(draft.outline.value.root, path);

export const isRecord = (path: Path): boolean =>
  nodeAt(draft.outline.value.root, path)?.kind === "map";
