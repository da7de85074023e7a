// Buttons and form fields.
import type { LucideIcon } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";

interface ButtonProps {
  label: string;
  icon?: LucideIcon;
  /** `primary` for the one thing to do next; `quiet` has no frame; `icon` shows only that. */
  look?: "primary" | "quiet" | "icon";
  disabled?: boolean;
  /** Without it, the button submits its form. */
  onClick?: () => void;
}

export function Button({ label, icon: Icon, look, disabled, onClick }: ButtonProps): JSX.Element {
  const named = look === "icon" ? { "aria-label": label, title: label } : {};
  const type = onClick ? "button" : "submit";
  return (
    <button type={type} class={look} disabled={disabled} onClick={onClick} {...named}>
      {Icon && <Icon size={18} aria-hidden />}
      {look !== "icon" && <span>{label}</span>}
    </button>
  );
}

interface FieldProps {
  label: string;
  value: string;
  onChange: (value: string) => unknown;
  /** The name that is read out, where the label needs its surroundings. */
  ariaLabel?: string;
  help?: string;
  class?: string;
}

interface TextProps extends FieldProps {
  placeholder?: string;
  numeric?: boolean;
  invalid?: boolean;
  suggestions?: string[];
}

const withoutSpaces = (text: string): string => text.replace(/\s/g, "");

/** Where `value` lags behind the typing, `onChange` gives a promise, and the field waits for it. */
export function TextField(props: TextProps): JSX.Element {
  const { label, value, onChange, suggestions, help } = props;
  const id = useId();
  const input = useRef<HTMLInputElement>(null);
  const pending = useRef(0);
  const [answered, setAnswered] = useState(0);
  useLayoutEffect(() => {
    const field = input.current;
    if (!field || pending.current || field.value === value) return;
    // A list comes back with its own spaces, which must not move the caret.
    if (!field.matches(":focus") || withoutSpaces(field.value) !== withoutSpaces(value))
      field.value = value;
  }, [value, answered]);
  const type = async (text: string): Promise<void> => {
    const change = onChange(text);
    if (!(change instanceof Promise)) return;
    pending.current++;
    await change.finally(() => pending.current--);
    setAnswered((count) => count + 1);
  };
  return (
    <div class={`field ${props.class ?? ""}`}>
      <label for={id}>{label}</label>
      <input
        id={id}
        ref={input}
        placeholder={props.placeholder}
        inputMode={props.numeric ? "numeric" : undefined}
        list={suggestions && `${id}list`}
        aria-label={props.ariaLabel}
        aria-invalid={props.invalid}
        aria-describedby={help && `${id}help`}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        onInput={({ currentTarget }) => type(currentTarget.value)}
      />
      {suggestions && (
        <datalist id={`${id}list`}>
          {suggestions.map((each) => (
            <option value={each} />
          ))}
        </datalist>
      )}
      {help && <small id={`${id}help`}>{help}</small>}
    </div>
  );
}

/** A value, or a value and what to call it. */
export type Choice = string | readonly [string, string];
const pairOf = (choice: Choice): readonly [string, string] =>
  typeof choice === "string" ? [choice, choice] : choice;

export function Select(props: FieldProps & { choices: readonly Choice[] }): JSX.Element {
  const { label, value, onChange, help } = props;
  const id = useId();
  const choices = props.choices.map(pairOf);
  if (!choices.some(([each]) => each === value)) choices.push([value, value]);
  return (
    <div class={`field ${props.class ?? ""}`}>
      <label for={id}>{label}</label>
      <select
        id={id}
        value={value}
        aria-label={props.ariaLabel}
        aria-describedby={help && `${id}help`}
        onChange={({ currentTarget }) => onChange(currentTarget.value)}
      >
        {choices.map(([each, name]) => (
          <option value={each}>{name}</option>
        ))}
      </select>
      {help && <small id={`${id}help`}>{help}</small>}
    </div>
  );
}

interface SwitchProps {
  label: string;
  on: boolean;
  help?: string;
  disabled?: boolean;
  onChange: (on: boolean) => void;
}

export function Switch({ label, on, help, disabled, onChange }: SwitchProps): JSX.Element {
  const id = useId();
  return (
    <div class="field switch">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="checkbox"
        role="switch"
        checked={on}
        disabled={disabled}
        aria-describedby={help && `${id}help`}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
      {help && <small id={`${id}help`}>{help}</small>}
    </div>
  );
}

/** One of a few, side by side. They are radio buttons, so the arrow keys move between them. */
export function Segments(props: FieldProps & { choices: readonly Choice[] }): JSX.Element {
  const name = useId();
  return (
    <div class={`segments ${props.class ?? ""}`} role="radiogroup" aria-label={props.label}>
      {props.choices.map(pairOf).map(([value, words]) => (
        <label>
          <input
            type="radio"
            name={name}
            checked={value === props.value}
            onChange={() => props.onChange(value)}
          />
          <span>{words}</span>
        </label>
      ))}
    </div>
  );
}

/** A row of fields that does something when Enter is pressed in it. */
export function Form(props: {
  onSubmit: () => void;
  class?: string;
  children: ComponentChildren;
}): JSX.Element {
  const submit = (event: Event): void => {
    event.preventDefault();
    props.onSubmit();
  };
  return (
    <form class={props.class ?? "fields"} onSubmit={submit}>
      {props.children}
    </form>
  );
}

export function FileButton(props: {
  label: string;
  icon: LucideIcon;
  look?: ButtonProps["look"];
  /** Give one of these. With `onFiles`, several may be chosen. */
  onFile?: (file: File) => void;
  onFiles?: (files: File[]) => void;
}): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  const take = (): void => {
    const files = [...(input.current?.files ?? [])];
    if (files[0]) props.onFile?.(files[0]);
    if (files[0]) props.onFiles?.(files);
    if (input.current) input.current.value = "";
  };
  return (
    <>
      <Button {...props} onClick={() => input.current?.click()} />
      <input type="file" hidden multiple={!!props.onFiles} ref={input} onChange={take} />
    </>
  );
}
