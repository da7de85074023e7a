// The choice of what a tap on the map does, and the settings of the whole map.
import type { MapResult } from "hitdice";
import { Hand, Minus, Plus, Trash2 } from "lucide-preact";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { Button, Select } from "../parts/controls";
import { COMMON, type Brush } from "./brushes";
import { Swatch } from "./drawing";
import { resized, sizeOf, type Layout } from "./layout";
import type { Token } from "./tokens";

const SMALLEST = 3;

/** `chosen` is a brush's id, or blank for moving creatures. */
export function Palette(props: {
  brushes: Brush[];
  chosen: string;
  onChoose: (id: string) => void;
}): JSX.Element {
  const { brushes, chosen, onChoose } = props;
  const group = useId();
  const option = (id: string, label: string, picture: JSX.Element): JSX.Element => (
    <label>
      <input type="radio" name={group} checked={id === chosen} onChange={() => onChoose(id)} />
      <span>
        {picture}
        {label}
      </span>
    </label>
  );
  const swatch = ({ terrain }: Brush): JSX.Element => (
    <Swatch layout={{ hex: false, firstRowIn: false, cells: [[terrain]] }} />
  );
  const others = brushes.filter(({ id }) => !(id in COMMON));
  const other = others.find(({ id }) => id === chosen) ?? others[0];
  const isOther = chosen && !(chosen in COMMON);
  return (
    <div class="segments palette" role="radiogroup" aria-label="Tool">
      {option("", "Move", <Hand size={20} aria-hidden />)}
      {Object.entries(COMMON).map(([id, label]) =>
        brushes.filter((each) => each.id === id).map((each) => option(id, label, swatch(each))),
      )}
      {other && option(isOther ? chosen : other.id, "Other", swatch(other))}
    </div>
  );
}

/** `picked` is a token's id, a side's index, or blank. */
export function Who(props: {
  map: MapResult;
  tokens: Token[];
  picked: string;
  onPick: (id: string) => void;
}): JSX.Element {
  const choices = props.map.sides.flatMap((side, index) => [
    [`${index}`, `All of ${side}`] as const,
    ...props.tokens
      .filter(({ creature }) => creature.side === index)
      .map(({ id, name, label }) => [id, `${name} (${label})`] as const),
  ]);
  return (
    <Select
      class="wide"
      label={props.picked ? "Now tap where to start" : "Tap a creature to move it"}
      ariaLabel="Who to move"
      value={props.picked}
      choices={[["", "or choose here"], ...choices]}
      onChange={props.onPick}
    />
  );
}

export function Settings(props: {
  layout: Layout;
  onChange: (change: (layout: Layout) => Layout) => void;
  onRemove: () => void;
}): JSX.Element {
  const { layout, onChange } = props;
  const stepper = (word: "columns" | "rows", label: string): JSX.Element => {
    const step = (by: number) => (): void =>
      onChange((old) => {
        const size = sizeOf(old);
        size[word] = Math.max(size[word] + by, Math.min(size[word], SMALLEST));
        return resized(old, size.columns, size.rows);
      });
    return (
      <div class="map-size" role="group" aria-label={label}>
        <Button label={`Fewer ${word}`} icon={Minus} look="icon" onClick={step(-1)} />
        <span>
          {sizeOf(layout)[word]} {word}
        </span>
        <Button label={`More ${word}`} icon={Plus} look="icon" onClick={step(1)} />
      </div>
    );
  };
  return (
    <details class="card">
      <summary>Size and grid</summary>
      <div class="fields">
        {stepper("columns", "Width")}
        {stepper("rows", "Height")}
        <Select
          label="Grid"
          value={layout.hex ? "hexes" : "squares"}
          choices={["squares", "hexes"]}
          onChange={(grid) => onChange((old) => ({ ...old, hex: grid === "hexes" }))}
        />
        <Button label="Remove the map" icon={Trash2} onClick={props.onRemove} />
      </div>
    </details>
  );
}
