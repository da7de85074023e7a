// A keypad for amounts and dice.
import { Delete } from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "../parts/controls";

interface Props {
  label: string;
  value: string;
  placeholder: string;
  /** Whether it has a key for dice, as in 2d6. */
  dice?: boolean;
  onChange: (value: string) => void;
}

const keepFocus = (event: Event): void => event.preventDefault();

/** A touch keypad. Its keys are not tab stops, since a keyboard types into the field. */
export function Keypad({ label, value, placeholder, dice, onChange }: Props): JSX.Element {
  const key = (text: string): JSX.Element => (
    <button
      type="button"
      tabIndex={-1}
      onMouseDown={keepFocus}
      onClick={() => onChange(value + text)}
    >
      {text}
    </button>
  );
  return (
    <div class="keypad">
      <input
        aria-label={label}
        value={value}
        placeholder={placeholder}
        inputMode="none"
        autocomplete="off"
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
      <Button
        label="Rub out"
        icon={Delete}
        look="icon"
        onClick={() => onChange(value.slice(0, -1))}
      />
      {[..."123456789"].map(key)}
      {dice ? key("d") : <span />}
      {key("0")}
      {dice ? key("+") : <span />}
    </div>
  );
}
