// The controls for a flag, a choice, a text and a list of words.
import type { Written } from "hitdice";
import { X } from "lucide-preact";
import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { remove, scalar, set, typed } from "../document/edits";
import { keyOf } from "../document/outline";
import { fields } from "../engine/fields";
import { Button, Select, Switch, TextField, type Choice } from "../parts/controls";
import { Picker } from "./picker";
import { asNames } from "./short-forms";
import { addItem, change, hasError, heldBy, itemsOf, removeItem, write, type Slot } from "./slot";
import { testsAt } from "./starters";
import { triggerOf, WATCHED } from "./tables";
import { flow, listOf } from "./values";

export interface ControlProps {
  slot: Slot;
  label: string;
  ariaLabel?: string;
  help?: string;
  /** The default, in words. */
  usual?: string;
}

const textOf = (value?: Written): string =>
  typeof value === "object" ? flow(value) : (value ?? "");

/** A blank takes a field away, but not an item of a list or a name of the user's own. */
function enter(slot: Slot, text: string): Promise<void> {
  const stays = typeof slot.path.at(-1) !== "string" && !text.trim();
  return change(slot, stays ? set(slot.path, scalar(text)) : typed(slot.path, text));
}

export function Text(props: ControlProps & { numeric?: boolean; words?: string[] }): JSX.Element {
  const { slot } = props;
  return (
    <TextField
      {...props}
      value={textOf(slot.value)}
      placeholder={textOf(slot.implied) || props.usual}
      suggestions={props.words}
      invalid={hasError(slot)}
      onChange={(text) => enter(slot, text)}
    />
  );
}

export function Lines({ slot, label, ariaLabel, help }: ControlProps): JSX.Element {
  const id = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const text = listOf(slot.value).map(textOf).join("\n");
  // While it is typed in, the draft lags behind it.
  useLayoutEffect(() => {
    if (box.current && !box.current.matches(":focus")) box.current.value = text;
  }, [text]);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <textarea
        id={id}
        ref={box}
        rows={Math.min(8, text.split("\n").length + 1)}
        aria-label={ariaLabel}
        placeholder={textOf(slot.implied)}
        onInput={({ currentTarget: { value } }) =>
          value.trim() ? write(slot, value) : change(slot, remove(slot.path))
        }
      />
      {help && <small>{help}</small>}
    </div>
  );
}

/** No text can be this choice's value, since it has a line break. */
const OTHER = "\n";

export function OneOf(props: ControlProps & { words: string[]; open?: boolean }): JSX.Element {
  const { slot, words, open } = props;
  const [typing, setTyping] = useState(false);
  const written = textOf(slot.value);
  const value = words.find((word) => keyOf(word) === keyOf(written)) ?? written;
  const usual = textOf(slot.implied) || props.usual;
  if (typing) return <Text {...props} />;
  const choices: Choice[] = [
    ["", usual ? `(${usual})` : ""],
    ...words.map((word) => [word, word.replaceAll("_", " ")] as const),
    ...(open ? [[OTHER, "something else…"] as const] : []),
  ];
  const choose = (word: string): unknown => (word === OTHER ? setTyping(true) : enter(slot, word));
  return <Select {...props} value={value} choices={choices} onChange={choose} />;
}

const YES = /^(yes|y|true|on)$/i;
const NO = /^(no|n|false|off)$/i;

/** One whose default depends on something else is a choice of three. */
export function Flag(props: ControlProps): JSX.Element {
  const { slot, usual = "" } = props;
  const value = textOf(heldBy(slot)) || usual;
  if (![usual, value].every((word) => YES.test(word) || NO.test(word)))
    return <OneOf {...props} words={["yes", "no"]} />;
  return (
    <Switch {...props} on={YES.test(value)} onChange={(on) => write(slot, on ? "yes" : "no")} />
  );
}

export function Trigger({ slot, help }: ControlProps): JSX.Element {
  const text = textOf(heldBy(slot));
  const { who, event } = triggerOf(text);
  const choose = (whose: string, name: string): Promise<void> => {
    const others = whose && triggerOf(name).event?.watched;
    return enter(slot, others ? `${whose}${name.startsWith("turn") ? "’s" : ""} ${name}` : name);
  };
  const events = fields.value.triggers.map(
    ({ name, of_effects }) => [name, of_effects ? `${name} (in an effect)` : name] as const,
  );
  return (
    <div class="fields">
      {event?.watched && (
        <Select
          label="Who"
          value={who}
          choices={[["", "it"], ...WATCHED]}
          onChange={(whose) => choose(whose, event.name)}
        />
      )}
      <Select
        class="wide"
        label="Event"
        help={help}
        value={event?.name ?? text}
        choices={[["", ""], ...events]}
        onChange={(name) => choose(who, name)}
      />
    </div>
  );
}

/** A labelled group of controls. */
export function Group(props: ControlProps & { children: JSX.Element }): JSX.Element {
  return (
    <div class="field group" role="group" aria-label={props.ariaLabel ?? props.label}>
      <span>{props.label}</span>
      {props.help && <small>{props.help}</small>}
      {props.children}
    </div>
  );
}

export function Words(
  props: ControlProps & { words: string[]; open?: boolean; whole?: boolean },
): JSX.Element {
  const { slot, words, label } = props;
  const list = (props.whole ? listOf : asNames)(heldBy(slot));
  const add = (word: string): Promise<void> => addItem(slot, list, word);
  const options = words.flatMap((word) =>
    list.includes(word) ? [] : { label: word, value: word },
  );
  return (
    <Group {...props}>
      <div class="chips">
        {!list.length && props.usual && <span class="faint">({props.usual})</span>}
        {itemsOf(slot, list).map((item) => (
          <button
            type="button"
            class="chip"
            aria-label={`Remove ${textOf(item.value)}`}
            onClick={() => removeItem(slot, item)}
          >
            <span>{textOf(item.value)}</span>
            <X size={14} aria-hidden />
          </button>
        ))}
        <Picker
          label={`Add to ${label}`}
          short="Add"
          options={options}
          onPick={add}
          onOther={props.open ? add : undefined}
        />
      </div>
    </Group>
  );
}

/** Each test is chosen from a list, and then its words and numbers can be changed. */
export function Tests(props: ControlProps): JSX.Element {
  const { slot } = props;
  const list = listOf(heldBy(slot));
  const add = (test: Written): Promise<void> => addItem(slot, list, test);
  return (
    <Group {...props}>
      <div class="tests">
        {itemsOf(slot, list).map((item, i) => (
          <div class="test" key={i}>
            <Text slot={item} label={i ? "and" : "if"} ariaLabel={`Test ${i + 1}`} />
            <Button
              label={`Remove test ${i + 1}`}
              icon={X}
              look="icon"
              onClick={() => removeItem(slot, item)}
            />
          </div>
        ))}
        <Picker label="Add a test" options={testsAt(slot.trigger)} onPick={add} onOther={add} />
      </div>
    </Group>
  );
}
