// Controls that each stand for one node of the journey's file.
import { Trash2 } from "lucide-preact";
import { createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import { remove, scalar, set, shown, typed } from "../document/edits";
import { keepGuessedEditions } from "../document/named";
import { itemsAt, nodeAt, offsetOf, type Path } from "../document/outline";
import { dataAt, namesOf } from "../document/vocabulary";
import type { Fault } from "../engine/messages";
import { Button, Select, TextField } from "../parts/controls";
import { draft } from "./state";

export const Blamed = createContext<Fault | undefined>(undefined);

interface Props {
  path: Path;
  label: string;
  /** What it belongs to, for a screen reader. */
  owner?: string;
  placeholder?: string;
}

const spoken = ({ owner, label }: Props): string | undefined => owner && `${owner}: ${label}`;

/** One that `stays` says what kind of thing it is in, so it is emptied and never removed. */
export function Typed(props: Props & { stays?: boolean; wide?: boolean }): JSX.Element {
  const { path, label, placeholder } = props;
  const outline = draft.outline.value;
  const fault = useContext(Blamed);
  const node = nodeAt(outline.root, path);
  const at = fault ? offsetOf(outline.text, fault.line, fault.column) : -1;
  return (
    <TextField
      class={props.wide ? "wide" : ""}
      label={label}
      spoken={spoken(props)}
      value={shown(outline, path)}
      placeholder={placeholder}
      invalid={!!node && node.from <= at && at <= node.to}
      onChange={(value) => draft.edit(props.stays ? set(path, scalar(value)) : typed(path, value))}
    />
  );
}

/** A choice among the rows of a table of the road; by default, the table named as its key is. */
export function Chosen(props: Props & { table?: Path }): JSX.Element {
  const { path, label } = props;
  const key = String(path.at(-1));
  const unset = props.placeholder ?? dataAt("travel", "usual", key)?.text ?? "";
  return (
    <Select
      label={label}
      spoken={spoken(props)}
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
      onClick={() => draft.remove(path, [keepGuessedEditions, remove(path)])}
    />
  );
}

export const rowsAt = (path: Path): Path[] => itemsAt(draft.outline.value.root, path);

/** A row's key. */
export const idAt = (path: Path): number | undefined => nodeAt(draft.outline.value.root, path)?.id;

export const has = (...path: Path): boolean => !!nodeAt(draft.outline.value.root, path);

export const isRecord = (path: Path): boolean =>
  nodeAt(draft.outline.value.root, path)?.kind === "map";
