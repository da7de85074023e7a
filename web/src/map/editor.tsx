// The Map tab.
import "./map.css";

import type { MapResult } from "hitdice";
import { Trash2, ZoomIn, ZoomOut } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { remove } from "../document/edits";
import { nodeAt } from "../document/outline";
import type { Problem } from "../engine/run";
import { useRun } from "../engine/use-run";
import { sidesOf } from "../fight/sides";
import { draft } from "../fight/state";
import { Button } from "../parts/controls";
import { Board } from "./board";
import { brushesOf, COMMON, painted } from "./brushes";
import { changeMap, type Change, type Changed } from "./change";
import { Swatch } from "./drawing";
import { placeName } from "./geometry";
import { GROUNDS } from "./grounds";
import { cellAt, keyOfPlace, layoutOf, readyMade, type Layout, type Place } from "./layout";
import { OtherGround, OwnGround } from "./own-ground";
import { tokenAt, tokensOf, withSideAt, withTokenAt, type Token } from "./tokens";
import { Palette, Settings, Who } from "./tools";
import { layoutEdits, removeNamedCells } from "./write";

const MOST_ZOOM = 8;

/** A change, and how the map looks while the engine reads it. */
type Pending = Change & { preview?: (layout: Layout) => Layout };

interface Props {
  map: MapResult;
  pending: Pending[];
  make: (change: Pending) => void;
  problem?: Problem;
}

const removal: Change = {
  edits: (_, outline) => [
    ...removeNamedCells(outline),
    ...["map", "legend", "grid"].map((key) => remove([key])),
  ],
};

const redrawing = (change: (layout: Layout) => Layout): Pending => ({
  edits: (map) => (map.rows.length ? layoutEdits(map, change(layoutOf(map))) : []),
  preview: change,
});

/** `who` is a token, or the index of a side. */
function moving(who: Token | number, to: Place): Change {
  const isSide = typeof who === "number";
  const arrived = ({ at, creature }: Token): boolean =>
    keyOfPlace(at) === keyOfPlace(to) && creature.side === (isSide ? who : who.creature.side);
  const refusal = `there is no room at ${placeName(to)}`;
  return {
    edits(map, outline) {
      if (map.problem) return [];
      const layout = layoutOf(map);
      const moved = isSide ? withSideAt(map, layout, who, to) : withTokenAt(map, layout, who, to);
      return [...removeNamedCells(outline), ...layoutEdits(map, moved)];
    },
    check: (map) => (isSide || tokensOf(map).some(arrived) ? undefined : refusal),
  };
}

function Start({ map, make }: Props): JSX.Element {
  const start = (drawing: string) => (): void =>
    make({
      edits(now, outline) {
        // The engine gives no sides while one of them is empty.
        const sides = now.sides.length ? now.sides : sidesOf(outline).map(({ name }) => name);
        const layout = readyMade(drawing, { ...now, sides });
        return [...removeNamedCells(outline), ...layoutEdits(now, layout)];
      },
    });
  return (
    <section class="card stack">
      <h2>Choose the ground</h2>
      <p class="faint">Then paint walls, cover and hazards on it, and move the creatures.</p>
      <div class="grounds">
        {Object.entries(GROUNDS).map(([name, drawing]) => (
          <button type="button" onClick={start(drawing)}>
            <Swatch layout={readyMade(drawing, map)} map={map} />
            {name}
          </button>
        ))}
      </div>
    </section>
  );
}

function Editor({ map, pending, make, problem }: Props): JSX.Element {
  const [tool, setTool] = useState("");
  const [picked, setPicked] = useState("");
  const [zoom, setZoom] = useState(1);
  const layout = useMemo(
    () => pending.reduce((old, { preview }) => preview?.(old) ?? old, layoutOf(map)),
    [map, pending],
  );
  const [brushes, tokens] = useMemo(() => [brushesOf(map), tokensOf(map)] as const, [map]);
  const brush = brushes.find(({ id }) => id === tool);
  const move = (who: Token | number, to: Place): void => {
    const there = tokenAt(tokens, to);
    const inTheWay = there && there !== who && there.creature.side !== who;
    if (inTheWay || !cellAt(layout, to)?.stands) return;
    setPicked("");
    make(moving(who, to));
  };
  const tap = (place: Place): void => {
    const there = tokenAt(tokens, place);
    const token = tokens.find(({ id }) => id === picked);
    if (picked && !token) move(Number(picked), place);
    else if (there) setPicked(there === token ? "" : there.id);
    else if (token) move(token, place);
  };
  const paint = (places: Place[]): void =>
    brush && make(redrawing((old) => painted(map, old, places, brush)));
  const choice = { map, brushes, chosen: tool, onChoose: setTool, problem };
  const zoomTo = (label: string, to: number): JSX.Element => (
    <Button
      label={label}
      icon={to > zoom ? ZoomIn : ZoomOut}
      look="icon"
      disabled={to < 1 || to > MOST_ZOOM}
      onClick={() => setZoom(to)}
    />
  );
  return (
    <>
      <section class="card map-editor" aria-label="Map editor">
        <Palette {...choice} />
        <div class="fields map-tool">
          {!tool ? (
            <Who map={map} tokens={tokens} picked={picked} onPick={setPicked} />
          ) : tool in COMMON ? (
            <p class="faint wide">Tap or drag: {brush?.label}.</p>
          ) : (
            <OtherGround {...choice} />
          )}
          {zoomTo("Zoom out", zoom / 2)}
          {zoomTo("Zoom in", zoom * 2)}
        </div>
        <Board
          {...{ map, layout, tokens, brush, zoom }}
          picked={({ id, creature }) => !brush && [id, `${creature.side}`].includes(picked)}
          onStroke={paint}
          onTap={tap}
          onDrag={move}
        />
      </section>
      {tool && !(tool in COMMON) && <OwnGround {...choice} />}
      <Settings
        layout={layout}
        onChange={(change) => make(redrawing(change))}
        onRemove={() => make(removal)}
      />
    </>
  );
}

export function MapEditor({ problem }: { problem?: Problem }): JSX.Element {
  const text = draft.text.value;
  const running = useRun({ job: "map", options: { text } }, ["json"]);
  const [pending, setPending] = useState<Pending[]>([]);
  const [changed, setChanged] = useState<Changed>();
  const make = async (change: Pending): Promise<void> => {
    setPending((old) => [...old, change]);
    const made = await changeMap(change);
    if (made) setChanged(made);
    setPending((old) => old.filter((each) => each !== change));
  };
  const latest = running.busy && changed?.text === text ? changed.map : running.output?.json;
  const unreadable =
    latest?.problem && !latest.rows.length && nodeAt(draft.outline.value.root, ["map"]);
  // The last map that could be read stays in sight, with the form in which it went wrong.
  const shown = useRef<MapResult>();
  if (!unreadable) shown.current = latest;
  const props = shown.current && { map: shown.current, pending, make, problem };
  return (
    <div class="stack" aria-busy={running.busy || pending.length > 0}>
      {unreadable && !props ? (
        <div class="callout bad" role="alert">
          <p>This map cannot be drawn: {latest.problem}</p>
          <Button label="Remove the map" icon={Trash2} onClick={() => make(removal)} />
        </div>
      ) : (
        props && (props.map.rows.length ? <Editor {...props} /> : <Start {...props} />)
      )}
    </div>
  );
}
