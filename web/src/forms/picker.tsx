// A button that unfolds a list to search and choose from.
import "./forms.css";

import { Plus, X } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../parts/controls";

export interface Option<T> {
  label: string;
  value: T;
  help?: string;
  group?: string;
  /** More words to find it by. */
  also?: string;
}

interface Props<T> {
  label: string;
  /** What the button shows, where its surroundings say the rest. */
  short?: string;
  options: Option<T>[];
  onPick: (value: T) => void;
  /** Takes words that are none of the options. */
  onOther?: (text: string) => void;
}

/** Those whose label has the words come before those that only mention them. */
function found<T>(options: Option<T>[], query: string): Option<T>[] {
  const words = query.toLowerCase().split(/\s+/);
  const has = (text: string): boolean => words.every((word) => text.toLowerCase().includes(word));
  const rank = ({ label, also }: Option<T>): number =>
    label.toLowerCase() === query.toLowerCase() ? 0 : has(label) ? 1 : has(also ?? "") ? 2 : 3;
  return options
    .filter(({ label, help = "", also = "" }) => has(`${label} ${help} ${also}`))
    .map((option) => ({ ...option, group: undefined }))
    .sort((a, b) => rank(a) - rank(b));
}

function Choices<T>(props: Props<T> & { onClose: () => void }): JSX.Element {
  const { label, options, onOther, onClose } = props;
  const [typed, setTyped] = useState("");
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // A phone's keyboard would cover the list.
    const types = !options.length || matchMedia("(pointer: fine)").matches;
    panel.current?.querySelector<HTMLElement>(types ? "input" : "button")?.focus();
    panel.current?.scrollIntoView({ block: "nearest" });
  }, []);
  const query = typed.trim();
  const shown = query ? found(options, query) : options;
  const exact = shown[0]?.label.toLowerCase() === query.toLowerCase();
  const other = onOther && query && !exact ? () => (onClose(), onOther(query)) : undefined;
  const pick = ({ value }: Option<T>): void => (onClose(), props.onPick(value));
  const onKeyDown = (event: KeyboardEvent): void => {
    const enter = event.key === "Enter" && event.target instanceof HTMLInputElement;
    if (enter || event.key === "Escape") event.preventDefault();
    if (event.key === "Escape") onClose();
    else if (enter && other) other();
    else if (enter && query && shown[0]) pick(shown[0]);
  };
  return (
    <div class="picker" role="group" aria-label={label} ref={panel} onKeyDown={onKeyDown}>
      <div class="search">
        <input
          aria-label={options.length ? "Search" : "New"}
          placeholder={!options.length ? "Type it" : onOther ? "Search, or your own" : "Search"}
          autocomplete="off"
          autocapitalize="off"
          onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        />
        <Button label="Cancel" icon={X} look="icon" onClick={onClose} />
      </div>
      <div class="options">
        {other && <Button label={`Add “${query}”`} onClick={other} />}
        {shown.map((option, i) => (
          <>
            {option.group && option.group !== shown[i - 1]?.group && <p>{option.group}</p>}
            <button type="button" onClick={() => pick(option)}>
              <span>{option.label}</span> {option.help && <small>{option.help}</small>}
            </button>
          </>
        ))}
        {query && !shown.length && !other && <p>Nothing here mentions that.</p>}
      </div>
    </div>
  );
}

export function Picker<T>(props: Props<T>): JSX.Element {
  const { label, options } = props;
  const [open, setOpen] = useState(false);
  const opener = useRef<HTMLButtonElement>(null);
  const [only] = options.length === 1 && !props.onOther ? options : [];
  return (
    <>
      <button
        type="button"
        class="quiet adds"
        ref={opener}
        aria-label={label}
        aria-expanded={only ? undefined : open}
        onClick={() => (only ? props.onPick(only.value) : setOpen(!open))}
      >
        <Plus size={18} aria-hidden />
        <span>{props.short ?? label}</span>
      </button>
      {open && <Choices {...props} onClose={() => (setOpen(false), opener.current?.focus())} />}
    </>
  );
}
