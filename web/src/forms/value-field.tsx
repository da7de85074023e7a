// The control for a value of any shape.
import type { Written } from "hitdice";
import { X } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button } from "../parts/controls";
import { ListForm } from "./list-form";
import { Picker, type Option } from "./picker";
import { FieldError, Fields } from "./record-form";
import type { Shape } from "./shapes";
import { asNamed, asRecord } from "./short-forms";
import { Flag, Group, Lines, OneOf, Tests, Text, Trigger, Words } from "./simple-fields";
import type { ControlProps } from "./simple-fields";
import { addEntry, addItem, clear, entriesOf, hasError, heldBy, itemsOf, write } from "./slot";
import type { Slot } from "./slot";
import { isRecord } from "./values";

type Props = ControlProps & { shape: Shape };

export const isNarrow = ({ kind }: Shape): boolean => ["text", "choice", "flag"].includes(kind);

/** More letters than this do not fit in one column. */
const NARROW_LETTERS = 12;

interface CellProps extends Props {
  /** Its table and key, as in "attack.name". */
  name?: string;
  titled?: boolean;
  onFocus?: () => void;
  onRemove?: () => void;
}

/** A value with the button that takes it away. */
export function Cell({ name, titled, onFocus, onRemove, ...props }: CellProps): JSX.Element {
  const { label, shape, slot, usual = "" } = props;
  // Its width must not change while it is typed in.
  const [long] = useState(
    name?.endsWith(".name") || `${heldBy(slot) ?? usual}`.length > NARROW_LETTERS,
  );
  const width = !isNarrow(shape) || props.help ? "whole" : long ? "double" : "";
  return (
    <div class={`cell ${width} ${titled ? "titled" : ""}`} data-key={name} onFocusIn={onFocus}>
      <ValueField {...props} />
      {onRemove && <Button label={`Clear ${label}`} icon={X} look="icon" onClick={onRemove} />}
    </div>
  );
}

/** Values that each have a name or a number, and can each be taken away. */
function Parts(props: {
  slot: Slot;
  parts: [string, Slot, Shape][];
  children: JSX.Element;
}): JSX.Element {
  return (
    <div class="record">
      <div class="field-grid">
        {props.parts.map(([label, slot, shape], i) => (
          <Cell key={i} slot={slot} label={label} shape={shape} onRemove={() => clear(slot)} />
        ))}
      </div>
      {!props.parts.some(([, slot]) => hasError(slot)) && <FieldError slot={props.slot} />}
      {props.children}
    </div>
  );
}

function Named(props: ControlProps & { shape: Shape & { kind: "named" } }): JSX.Element {
  const { slot, shape, label } = props;
  const record = asNamed(heldBy(slot));
  const add = (name: string): Promise<void> => addEntry(slot, record, name, shape.first);
  const free = shape.names.filter((name) => !Object.hasOwn(record, name));
  const entries = entriesOf(slot, record);
  return (
    <Parts
      slot={slot}
      parts={entries.map(([name, each]) => [name, each, shape.of(name, each.value)])}
    >
      <Picker
        label={`Add to ${label}`}
        short="Add"
        options={free.map((name) => ({ label: name, value: name }))}
        onPick={add}
        onOther={add}
      />
    </Parts>
  );
}

const ANY: Shape = { kind: "any" };
const KINDS: Option<Written>[] = [
  { label: "Words or a number", value: "1" },
  { label: "A list", value: [] },
  { label: "Fields with names", value: {} },
];

/** A value that no table describes. */
function Anything(props: ControlProps): JSX.Element {
  const { slot, label } = props;
  const value = heldBy(slot);
  if (isRecord(value))
    return <Named {...props} shape={{ kind: "named", names: [], first: "", of: () => ANY }} />;
  if (!Array.isArray(value))
    return (
      <div class="record">
        <Text slot={slot} label="Value" ariaLabel={`${label}: value`} />
        <FieldError slot={slot} />
        {!value && (
          <Picker
            label="Or several"
            options={KINDS.slice(1)}
            onPick={(kind) => write(slot, kind)}
          />
        )}
      </div>
    );
  return (
    <Parts slot={slot} parts={itemsOf(slot, value).map((item, i) => [`${i + 1}`, item, ANY])}>
      <Picker
        label={`Add to ${label}`}
        short="Add"
        options={KINDS}
        onPick={(kind) => addItem(slot, value, kind)}
      />
    </Parts>
  );
}

function Simple({ shape, ...props }: Props): JSX.Element {
  if (shape.kind === "words") return <Words {...props} {...shape} />;
  if (shape.kind === "choice") return <OneOf {...props} {...shape} />;
  if (shape.kind === "text") return <Text {...props} {...shape} />;
  const others: Partial<Record<Shape["kind"], typeof Flag>> = {
    flag: Flag,
    trigger: Trigger,
    tests: Tests,
    lines: Lines,
  };
  const Control = others[shape.kind] ?? Text;
  return <Control {...props} />;
}

function nested(props: Props): JSX.Element | undefined {
  const { slot, shape } = props;
  if (shape.kind === "records") return <ListForm slot={slot} table={shape.table} />;
  if (shape.kind === "named") return <Named {...props} shape={shape} />;
  if (shape.kind === "any") return <Anything {...props} />;
  if (shape.kind === "record" && asRecord(shape.table, heldBy(slot)))
    return <Fields slot={slot} table={shape.table} nested />;
}

function ValueField(props: Props): JSX.Element {
  const inner = nested(props);
  if (inner) return <Group {...props}>{inner}</Group>;
  return (
    <>
      <Simple {...props} />
      <FieldError slot={props.slot} />
    </>
  );
}
