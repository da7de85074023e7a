// The form for a record of any table: the fields that are set, the common ones, and a search for
// the rest.
import type { FieldRow, TableName } from "hitdice";
import { CircleHelp } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { AsyncEdit } from "../document/edits";
import { keyOf } from "../document/outline";
import { fields as engineFields } from "../engine/fields";
import { Button } from "../parts/controls";
import { inFormWords, labelOf } from "./labels";
import { layoutOf, sectionOf, type Section } from "./layouts";
import { Picker } from "./picker";
import { shapeOf } from "./shapes";
import { asRecord, withTypeOfDice } from "./short-forms";
import { Text } from "./simple-fields";
import { clear, fieldOf, hasError, heldBy, slotOf, write, type FormProps, type Slot } from "./slot";
import { rowsOf, triggerOf } from "./tables";
import { Cell, isNarrow } from "./value-field";
import { entryOf, textAt, type Values } from "./values";

interface Options {
  table: TableName;
  /** Goes before each label that is read out. */
  owner?: string;
  /** The keys that are always shown, in place of the table's usual ones. */
  common?: string[];
  layout?: Section[];
  /** The keys that are shown elsewhere. */
  omit?: string[];
  /** The values that it has where none is written. */
  implied?: Values;
  /** What must be written before the field of that key is. */
  prepare?: Record<string, AsyncEdit[]>;
  /** It is a field of another record, and so has no button of its own for help. */
  nested?: boolean;
}

interface Field {
  row: FieldRow;
  slot: Slot;
}

export function FieldError({ slot }: { slot: Slot }): JSX.Element | null {
  return hasError(slot) ? (
    <p class="mistake" role="alert">
      {inFormWords(slot.form.problem?.cause ?? "")}
    </p>
  ) : null;
}

/** A key that no table has is shown too, so that it can be taken away. */
function fieldsOf(slot: Slot, record: Values, { table, implied, prepare }: Options): Field[] {
  const rows = rowsOf(table);
  const strays = Object.keys(record)
    .map((key) => keyOf(key))
    .filter((key) => rows.length && !rows.some((row) => [row.key, row.also].includes(key)))
    .map((key): FieldRow => ({ key, type: "nested", help: "", group: "" }));
  const own = table === "rule" && (textAt(record, "trigger") || textAt(implied, "trigger"));
  const trigger = table === "rule" ? own || undefined : table === "step" ? slot.trigger : undefined;
  return [...rows, ...strays].map((row) => {
    const plain = fieldOf({ ...slot, trigger }, record, row, implied);
    const field = row.key === "type" ? withTypeOfDice(plain, record) : plain;
    const more = (row.group && prepare?.[row.key]) || [];
    return { row, slot: { ...field, before: [...field.before, ...more] } };
  });
}

interface CellProps extends Options, Field {
  explain?: boolean;
  /** The heading above it says what it is. */
  titled?: boolean;
  onFocus?: () => void;
  onRemove?: () => void;
}

function usualOf(table: TableName, row: FieldRow, { trigger }: Slot): string | undefined {
  if (table !== "rule" || row.key !== "on") return table === "switches" ? undefined : row.default;
  const hasTarget = triggerOf(trigger).event?.knows.includes("target");
  return hasTarget ? "self, but choose for harm" : "self";
}

function FieldCell({ row, slot, table, owner, explain, ...rest }: CellProps): JSX.Element {
  const label = labelOf(table, row.key);
  return (
    <Cell
      slot={slot}
      shape={shapeOf(row, table, heldBy(slot))}
      label={label}
      ariaLabel={owner && `${owner}: ${label}`}
      help={explain ? inFormWords(row.help) : undefined}
      usual={usualOf(table, row, slot)}
      onRemove={rest.onRemove}
      onFocus={rest.onFocus}
      name={`${table}.${row.key}`}
      titled={rest.titled}
    />
  );
}

interface PartProps extends Options {
  section: Section;
  fields: Field[];
  explain: boolean;
}

/** The keys to show, in an order that stays: at first the narrow ones lead, so as to share lines. */
function useKeys({ section, fields, table }: PartProps, kept: Set<string>): string[] {
  const set = fields.filter(({ slot }) => slot.node || heldBy(slot)).map(({ row }) => row.key);
  const shown = new Set([...section.common, ...set, ...kept]);
  const [order] = useState(() => {
    const narrow = fields.filter(({ row, slot }) => isNarrow(shapeOf(row, table, heldBy(slot))));
    return new Set([...shown].filter((key) => narrow.some(({ row }) => row.key === key)));
  });
  for (const key of order) if (!shown.has(key)) order.delete(key);
  for (const key of shown) order.add(key);
  return [...order];
}

function Part(props: PartProps): JSX.Element {
  const { section, fields, table } = props;
  // A field that was added or typed in stays while it is empty, until its button takes it away.
  const [kept] = useState(() => new Set<string>());
  const [added, setAdded] = useState({ key: "" });
  const grid = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const cell = added.key
      ? grid.current?.querySelector(`:scope > [data-key="${table}.${added.key}"]`)
      : null;
    cell?.querySelector<HTMLElement>("input, select, textarea, button")?.focus();
  }, [added]);
  const keys = useKeys(props, kept);
  const add = ({ row, slot }: Field): void => {
    kept.add(row.key);
    setAdded({ key: row.key });
    if (row.type === "flag" && row.default === "no" && table !== "switches")
      void write(slot, "yes");
  };
  const drop = async ({ row, slot }: Field): Promise<void> => {
    if (slot.node || slot.value) await clear(slot);
    kept.delete(row.key);
    setAdded({ key: "" });
  };
  const cell = (field: Field): JSX.Element => {
    const { key } = field.row;
    const { value, implied } = field.slot;
    const fixed = implied ? !value : section.common.includes(key);
    return (
      <FieldCell
        key={key}
        {...props}
        {...field}
        explain={props.explain || key === added.key}
        titled={section.of === key}
        onFocus={() => kept.add(key)}
        onRemove={fixed ? undefined : () => drop(field)}
      />
    );
  };
  const options = fields
    .filter(({ row, slot }) => !keys.includes(row.key) && !isRefused(row, slot))
    .map((field) => ({ ...optionOf(table, field.row), value: field }));
  return (
    <div class="part">
      {section.title && <h3>{section.title}</h3>}
      <div class="field-grid" ref={grid}>
        {keys.flatMap((key) => fields.filter(({ row }) => row.key === key)).map(cell)}
      </div>
      {options.length > 0 && (
        <Picker
          label={section.add ?? "Add a field"}
          options={grouped(options, section.groups)}
          onPick={add}
        />
      )}
    </div>
  );
}

const isRefused = ({ key }: FieldRow, { trigger }: Slot): boolean =>
  !!triggerOf(trigger).event?.refuses.includes(key);

/** Whoever wants to knock a foe prone searches for that, and not for an effect. */
const valuesOf = (key: string): string =>
  key === "effect" ? `condition ${engineFields.value.words.conditions.join(" ")}` : "";

const optionOf = (table: TableName, { key, help, group, also = "", mistakes = "" }: FieldRow) => ({
  label: labelOf(table, key),
  help: inFormWords(help),
  group,
  also: `${key} ${also} ${mistakes} ${`${key} ${mistakes}`.replaceAll("_", " ")} ${valuesOf(key)}`,
});

function grouped<T extends { group: string }>(options: T[], first: string[] = []): T[] {
  const groups = [...new Set([...first, ...options.map(({ group }) => group)])];
  return groups.flatMap((group) => options.filter((option) => option.group === group));
}

export function Fields({ slot, ...options }: Options & { slot: Slot }): JSX.Element {
  const { table, common, omit = [] } = options;
  const [explain, setExplain] = useState(false);
  const record = asRecord(table, heldBy(slot));
  if (!record)
    return (
      <div class="record">
        <Text slot={slot} label="In words" />
        <FieldError slot={slot} />
      </div>
    );
  const all = fieldsOf(slot, record, options);
  const layout = options.layout ?? (common ? [{ common }] : layoutOf(table));
  const fields = all.filter(({ row }) => !omit.includes(row.key));
  return (
    <div class="record" data-table={table}>
      {layout.map((section, i) => (
        <Part
          key={i}
          {...options}
          section={section}
          fields={fields.filter(({ row }) => sectionOf(layout, row) === section)}
          explain={explain}
        />
      ))}
      {!options.nested && (
        <div class="explain">
          <Button
            label={explain ? "Hide the help" : "Explain the fields"}
            icon={CircleHelp}
            look="icon"
            onClick={() => setExplain(!explain)}
          />
        </div>
      )}
      {!all.some((field) => hasError(field.slot)) && <FieldError slot={slot} />}
    </div>
  );
}

export function RecordForm(props: FormProps & Options): JSX.Element {
  const slot = slotOf(props);
  // A side that is only its creatures has no fields yet, and `before` makes room for them.
  const bare = props.table === "side" && !entryOf(slot.value, "creatures", "include");
  const own = bare ? { ...slot, node: undefined, value: undefined } : slot;
  return <Fields key={props.draft.opened.value} {...props} slot={own} />;
}

/** One field of the record at `path`, or of the slot `of`. */
export function OneField(
  props: FormProps & Options & { name: string; of?: Slot },
): JSX.Element | null {
  const slot = props.of ?? slotOf(props);
  const record = asRecord(props.table, slot.value);
  const field = record && fieldsOf(slot, record, props).find(({ row }) => row.key === props.name);
  return field ? <FieldCell {...props} {...field} /> : null;
}
