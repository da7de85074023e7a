// The fields of a character sheet.
import type { CharacterSheet, SheetEntry } from "hitdice";
import { RotateCcw, X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import type { Draft } from "../document/draft";
import { shown } from "../document/edits";
import { nodeAt, type Path } from "../document/outline";
import { Button, Select, TextField, type Choice } from "../parts/controls";
import { drop, has, nameOf, typeIn, type Change } from "./changes";

/** What every part of the sheet is given. */
export interface Props {
  draft: Draft;
  path: Path;
  sheet: CharacterSheet;
  /** Resolves once `sheet` shows the change. */
  change: (change: Change) => Promise<void>;
  /** Whether the character's mistake is in what is at this path within it. */
  isWrong: (...within: Path) => boolean;
  /** Says what a change has done beside what was asked. */
  say: (words: string) => void;
}

export const sorted = (names: string[]): string[] => names.toSorted((a, b) => a.localeCompare(b));

/** Shows what was chosen until the engine has answered. */
function useChosen<T>(value: T, onChange: (value: T) => Promise<void>): [T, (value: T) => void] {
  const [chosen, setChosen] = useState<[T]>();
  const waiting = useRef(0);
  const choose = (next: T): void => {
    waiting.current++;
    setChosen([next]);
    void onChange(next).finally(() => --waiting.current || setChosen(undefined));
  };
  return [chosen ? chosen[0] : value, choose];
}

interface ChooseProps {
  label: string;
  ariaLabel?: string;
  class?: string;
  value: string;
  /** What hitdice uses while nothing is chosen. It is shown in grey. */
  usual?: string;
  choices: readonly Choice[];
  onChange: (value: string) => Promise<void>;
}

export function Choose({ usual, choices, ...props }: ChooseProps): JSX.Element {
  const [value, choose] = useChosen(props.value, props.onChange);
  return (
    <Select
      {...props}
      class={`${props.class ?? ""} ${value ? "" : "unset"}`}
      value={value}
      choices={usual === undefined ? choices : [["", `(${usual})`], ...choices]}
      onChange={choose}
    />
  );
}

/** In a closed list these keys would change the choice, and so add whatever they passed. */
function openOnKey(event: KeyboardEvent & { currentTarget: HTMLSelectElement }): void {
  const moves = /^(Arrow|Page|Home|End|\S$)/.test(event.key) && !event.ctrlKey && !event.metaKey;
  if (!moves || !("showPicker" in HTMLSelectElement.prototype)) return;
  event.preventDefault();
  event.currentTarget.showPicker();
}

/** A list from which each choice adds one. */
export function Add(props: {
  label: string;
  choices: string[];
  onAdd: (name: string) => unknown;
}): JSX.Element {
  const add = ({ currentTarget }: { currentTarget: HTMLSelectElement }): void => {
    if (currentTarget.value) props.onAdd(currentTarget.value);
    currentTarget.value = "";
  };
  return (
    <select class="add" aria-label={props.label} onChange={add} onKeyDown={openOnKey}>
      <option value="">+ {props.label}</option>
      {props.choices.map((name) => (
        <option key={name} value={name}>
          {name}
        </option>
      ))}
    </select>
  );
}

interface TickProps {
  name: string;
  remark?: string;
  on: boolean;
  disabled?: boolean;
  onChange: (on: boolean) => Promise<void>;
  children?: ComponentChildren;
}

export function Tick({ name, remark, disabled, children, ...props }: TickProps): JSX.Element {
  const [on, choose] = useChosen(props.on, props.onChange);
  const id = useId();
  return (
    <div class="tick">
      <label>
        <input
          type="checkbox"
          checked={on}
          disabled={disabled}
          aria-label={name}
          aria-describedby={remark && id}
          onChange={({ currentTarget }) => choose(currentTarget.checked)}
        />
        <span>
          {name} {remark && <small id={id}>{remark}</small>}
        </span>
      </label>
      {children}
    </div>
  );
}

/** One of the character's own keys. `usual` is what hitdice uses while it is empty. */
export function Figure(
  props: Props & { name: string; label: string; usual?: string | number | null; class?: string },
): JSX.Element {
  const { draft, path, name } = props;
  const outline = draft.outline.value;
  const written = nodeAt(outline.root, [...path, name]);
  return (
    <TextField
      class={props.class}
      label={props.label}
      value={shown(outline, [...path, name])}
      placeholder={written ? undefined : `${props.usual ?? ""}`}
      invalid={props.isWrong(name)}
      onChange={(value) => props.change(typeIn(name, value))}
    />
  );
}

/** Names, each with a button that takes it away. */
export function Chips(props: {
  entries: SheetEntry[];
  usual?: boolean;
  onRemove: (entry: SheetEntry) => unknown;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <div class="names">
      {props.entries.map((entry) => (
        <span class={props.usual ? "name usual" : "name"}>
          {nameOf(entry.source)}
          <Button
            label={`Remove ${nameOf(entry.source)}`}
            icon={X}
            look="icon"
            onClick={() => props.onRemove(entry)}
          />
        </span>
      ))}
      {props.children}
    </div>
  );
}

export function Section(props: {
  title: string;
  tool?: ComponentChildren;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <section aria-label={props.title}>
      <header>
        <h3>{props.title}</h3>
        {props.tool}
      </header>
      {props.children}
    </section>
  );
}

/** Goes back to the list that its class gives it. An imported character has no such list. */
export function Reset({ sheet, change, name }: Props & { name: string }): JSX.Element | null {
  return has(sheet, name) && !has(sheet, "from_a_sheet") ? (
    <Button
      label={`Its class’s ${name}`}
      icon={RotateCcw}
      look="quiet"
      onClick={() => change(drop(name))}
    />
  ) : null;
}
