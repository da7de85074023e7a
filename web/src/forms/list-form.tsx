// A list of records, of which one at a time is unfolded.
import type { TableName, Written } from "hitdice";
import { ArrowDown, ArrowUp, ChevronDown, ChevronRight, Library, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { rename } from "../document/edits";
import { unusedName } from "../fight/sides";
import { itemOf } from "../library/items";
import { Button, TextField } from "../parts/controls";
import { go } from "../store/route";
import { capitalised } from "./labels";
import { Picker } from "./picker";
import { FieldError, Fields } from "./record-form";
import { asList, asRecord, baseOf, recordsIn, type Item } from "./short-forms";
import { addItem, change, hasError, heldBy, ifValid, removeItem, swap, type Slot } from "./slot";
import { startersOf } from "./starters";
import { summaryOf, titleOf } from "./summary";
import { entryOf, isRecord, textAt } from "./values";

interface Props {
  slot: Slot;
  table: TableName;
}

function nounOf({ slot, table }: Props): string {
  const nouns: Record<string, string> = { traits: "trait", table: "row", also: "trigger" };
  return nouns[`${slot.path.at(-1)}`] ?? (table === "meeting" ? "fight" : table);
}

function describe(table: TableName, { slot, name }: Item): { title: string; summary: string } {
  const value = heldBy(slot);
  const own = asRecord(table, value);
  if (!own) return { title: capitalised(`${value}`), summary: "" };
  const file = textAt(own, "include");
  if (file) return { title: itemOf(file)?.name ?? `The ${table}s in ${file}`, summary: "" };
  const base = table === "rule" ? baseOf(slot, own, name) : undefined;
  const whole = { ...base, ...own, ...(name && { name }) };
  const unchanged = base && Object.keys(own).length === 1 && entryOf(own, "rule");
  return {
    title: titleOf(whole),
    summary: unchanged ? textAt(base, "notes") : summaryOf(table, whole),
  };
}

function Body(props: { list: Slot; table: TableName; item: Item }): JSX.Element {
  const { table, item } = props;
  const { slot, name } = item;
  const own = asRecord(table, heldBy(slot));
  const isRule = table === "rule";
  const file = textAt(own, "include");
  return (
    <>
      {name !== undefined && (
        <TextField
          label="Name"
          value={name}
          onChange={(text) => change(slot, ifValid([rename(slot.path, text)]))}
        />
      )}
      {file ? (
        <div>
          <FieldError slot={slot} />
          {itemOf(file) && (
            <Button
              label="Open in the library"
              icon={Library}
              look="quiet"
              onClick={() => go("library", file)}
            />
          )}
        </div>
      ) : (
        <Fields
          slot={slot}
          table={table}
          omit={name === undefined ? [] : ["name"]}
          implied={isRule && own ? baseOf(slot, own, name) : undefined}
        />
      )}
      {isRule && props.list.path.at(-1) !== "also" && slot.form.underRule?.(props.list, slot)}
    </>
  );
}

/** Only neighbours in one list can change places. */
const isBeside = (one: Item, other?: Item): other is Item =>
  !!other &&
  one.name === undefined &&
  one.slot.path.length === other.slot.path.length &&
  one.slot.path.at(-2) === other.slot.path.at(-2);

/** Two rules or actions may not share a name, so a later one is numbered. */
function withFreeName(table: TableName, value: Written, items: Item[]): Written {
  const name = textAt(value, "name");
  if (!name || !isRecord(value) || !["rule", "action"].includes(table)) return value;
  const taken = items.map((item) => describe(table, item).title);
  return { ...value, name: unusedName(name, taken) };
}

export function ListForm(props: Props): JSX.Element {
  const { slot, table } = props;
  const [chosen, setOpen] = useState(-1);
  const items = recordsIn(slot, table);
  const open = Math.min(chosen, items.length - 1);
  const noun = nounOf(props);
  const add = async (value: Written): Promise<void> => {
    await addItem(slot, asList(table, heldBy(slot)), withFreeName(table, value, items));
    setOpen(Infinity);
  };
  const row = (item: Item, i: number): JSX.Element => {
    const { title: named, summary } = describe(table, item);
    const title = named || `${capitalised(noun)} ${i + 1}`;
    const Chevron = open === i ? ChevronDown : ChevronRight;
    const mover = (to: number, words: string, icon: typeof ArrowUp): JSX.Element | false => {
      const other = items[to];
      if (!isBeside(item, other)) return false;
      const [first, second] = to < i ? [other, item] : [item, other];
      const move = (): unknown => swap(first.slot, second.slot).then(() => setOpen(to));
      return <Button label={`Move ${title} ${words}`} icon={icon} look="icon" onClick={move} />;
    };
    const drop = (): unknown => (setOpen(-1), removeItem(slot, item.slot));
    return (
      <div class="record-item" key={i} role="group" aria-label={title}>
        <div class="head">
          <button
            type="button"
            aria-expanded={open === i}
            onClick={() => setOpen(open === i ? -1 : i)}
          >
            <Chevron size={18} aria-hidden />
            <span>
              <b>{title}</b> {open !== i && <small>{summary}</small>}
            </span>
          </button>
          {open === i && mover(i - 1, "up", ArrowUp)}
          {open === i && mover(i + 1, "down", ArrowDown)}
          <Button label={`Remove ${title}`} icon={Trash2} look="icon" onClick={drop} />
        </div>
        {open === i ? (
          <Body list={slot} table={table} item={item} />
        ) : (
          <FieldError slot={item.slot} />
        )}
      </div>
    );
  };
  return (
    <div class="record-list">
      {items.map(row)}
      {!items.some((item) => hasError(item.slot)) && <FieldError slot={slot} />}
      <Picker
        label={`Add ${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`}
        options={startersOf(table, slot)}
        onPick={add}
      />
    </div>
  );
}
