// The text fields of a creature's row, and of its attacks.
import type { JSX } from "preact";
import type { Draft } from "../document/draft";
import { scalar, set, shown, typed, type AsyncEdit } from "../document/edits";
import { nodeAt, type Path } from "../document/outline";
import { fields } from "../engine/fields";
import { TextField } from "../parts/controls";
import type { Preview } from "./preview";

export interface Props {
  draft: Draft;
  path: Path;
  preview: Preview;
}

/** A key, its label, and the default to show if the file omits it. */
export type Spec = [string, string, string?];

interface FieldsProps extends Props {
  specs: Spec[];
  owner: string;
  /** What must be written before a value is, so that nothing else changes with it. */
  before?: (key: string, value: string) => AsyncEdit[];
}

export function Fields({ draft, path, preview, specs, owner, before }: FieldsProps): JSX.Element {
  const outline = draft.outline.value;
  const { targets, tactics } = fields.value;
  return (
    <>
      {specs.map(([key, label, implied]) => {
        const own = [...path, key];
        return (
          <TextField
            key={key}
            class={`of-${key}`}
            label={label}
            ariaLabel={`${owner}: ${label}`}
            value={shown(outline, own)}
            placeholder={implied}
            invalid={preview.hasErrorIn(nodeAt(outline.root, own))}
            suggestions={key === "target" ? targets : key === "tactics" ? tactics : undefined}
            onChange={(value) => draft.edit(...(before?.(key, value) ?? []), typed(own, value))}
          />
        );
      })}
    </>
  );
}

/** An entry that is only words, such as "2 ogres". */
export function Phrase({ draft, path, preview, label }: Props & { label: string }): JSX.Element {
  const outline = draft.outline.value;
  return (
    <TextField
      class="phrase"
      label={label}
      value={shown(outline, path)}
      invalid={preview.hasErrorIn(nodeAt(outline.root, path))}
      onChange={(value) => draft.edit(set(path, scalar(value)))}
    />
  );
}

export const signed = (bonus?: number | null): string =>
  bonus == null ? "" : bonus < 0 ? `${bonus}` : `+${bonus}`;
