// The map as something to draw on, with a mouse, a finger or the keys.
import type { MapResult } from "hitdice";
import type { JSX } from "preact";
import { useId, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { painted, type Brush } from "./brushes";
import { Labels, Marks, Terrain, Tokens } from "./drawing";
import { extentOf, placeAt, placeName, placesBetween, shapeOf, type Point } from "./geometry";
import { cellAt, keyOfPlace, type Layout, type Place } from "./layout";
import { tokenAt, type Token } from "./tokens";

interface Props {
  map: MapResult;
  layout: Layout;
  tokens: Token[];
  /** With none, creatures are moved. */
  brush?: Brush;
  zoom: number;
  picked: (token: Token) => boolean;
  onStroke: (places: Place[]) => void;
  onTap: (place: Place) => void;
  onDrag: (token: Token, to: Place) => void;
}

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

type Pointer = JSX.TargetedPointerEvent<SVGSVGElement>;

function pointOf({ currentTarget, clientX, clientY }: Pointer): Point {
  return new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
}

/** The cursor, the stroke that is under way, and the handlers that change them. */
function useGestures({ layout, tokens, brush, onStroke, onTap, onDrag }: Props): {
  cursor?: Place;
  stroke: Place[];
  pointer: JSX.SVGAttributes<SVGSVGElement>;
  keys: JSX.HTMLAttributes<HTMLDivElement>;
} {
  const [cursor, setCursor] = useState<Place>();
  const [stroke, showStroke] = useState<Place[]>([]);
  // Events may come faster than renders.
  const now = useRef<{ stroke: Place[]; first?: Place; last?: Point }>({ stroke: [] }).current;
  const extend = (places: Place[]): void =>
    showStroke((now.stroke = [...now.stroke, ...places.filter((at) => cellAt(layout, at))]));
  const cancel = (): void => {
    now.first = now.last = undefined;
    showStroke((now.stroke = []));
  };
  const finish = (): void => {
    if (now.stroke.length) onStroke(now.stroke);
    cancel();
  };
  const onPointerMove = (event: Pointer): void => {
    if (!event.isPrimary) return;
    const point = pointOf(event);
    const place = placeAt(layout, point);
    if (cellAt(layout, place)) setCursor(place);
    if (now.last && brush) extend(placesBetween(layout, now.last, point));
    now.last &&= point;
  };
  const onPointerDown = (event: Pointer): void => {
    // A second finger scrolls or zooms.
    if (!event.isPrimary || event.button) return cancel();
    event.currentTarget.setPointerCapture(event.pointerId);
    now.first = placeAt(layout, (now.last = pointOf(event)));
    onPointerMove(event);
  };
  const onPointerUp = (event: Pointer): void => {
    const [first, place] = [now.first, placeAt(layout, pointOf(event))];
    finish();
    if (brush || !first || !cellAt(layout, place)) return;
    const held = tokenAt(tokens, first);
    if (keyOfPlace(first) === keyOfPlace(place)) onTap(place);
    else if (held) onDrag(held, place);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const at = cursor && cellAt(layout, cursor) ? cursor : { column: 0, row: 0 };
    const [across, down] = ARROWS[event.key] ?? [];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (across !== undefined && down !== undefined) {
      const next = { column: at.column + across, row: at.row + down };
      setCursor(cellAt(layout, next) ? next : at);
      if (event.shiftKey && brush) extend([at, next]);
    } else if (event.key !== " " && event.key !== "Enter") return;
    else if (brush) onStroke([at]);
    else onTap(at);
    event.preventDefault();
  };
  return {
    cursor: cursor && cellAt(layout, cursor) && cursor,
    stroke,
    pointer: { onPointerDown, onPointerMove, onPointerUp, onPointerCancel: cancel },
    keys: {
      onKeyDown,
      onKeyUp: ({ key }) => key === "Shift" && !now.last && finish(),
      onFocus: () => setCursor((old) => old ?? { column: 0, row: 0 }),
      onBlur: () => !now.last && finish(),
    },
  };
}

export function Board(props: Props): JSX.Element {
  const { map, tokens, brush, zoom } = props;
  const { cursor, stroke, pointer, keys } = useGestures(props);
  const help = useId();
  const outline = useRef<SVGPathElement>(null);
  const layout = useMemo(
    () => (brush && stroke.length ? painted(map, props.layout, stroke, brush) : props.layout),
    [props.layout, stroke],
  );
  const where = cursor && placeName(cursor);
  useLayoutEffect(() => {
    if (outline.current?.closest(".board:focus-visible:not(:hover)"))
      outline.current.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [where]);
  const { x, y } = extentOf(layout);
  const label = Math.max(x, y) / 32 / zoom;
  const margin = 1.6 * label;
  const there = cursor && [cellAt(layout, cursor)?.about, tokenAt(tokens, cursor)?.name];
  return (
    <>
      <div
        class="board"
        role="application"
        aria-label="The map"
        aria-describedby={help}
        tabIndex={0}
        {...keys}
      >
        <svg
          class={brush ? "painting" : undefined}
          viewBox={`${-margin} ${-margin} ${x + margin + 1} ${y + margin + 1}`}
          style={{ "--zoom": zoom, "--shape": (x + margin) / (y + margin) }}
          aria-hidden
          {...pointer}
        >
          <Labels layout={layout} size={label} />
          <Terrain layout={layout} />
          <Marks layout={layout} map={map} />
          <Tokens layout={layout} tokens={tokens} picked={props.picked} />
          {cursor && <path ref={outline} class="cursor" d={shapeOf(layout, cursor)} />}
        </svg>
      </div>
      <p class="faint under-cursor" aria-live="polite">
        {there && `${where}: ${there.filter(Boolean).join(", ")}`}
      </p>
      <p class="faint map-keys" id={help}>
        Arrow keys move over the map, and Space {brush ? "paints" : "picks up or puts down"}.
        {brush && " Hold Shift to paint as you go."}
      </p>
    </>
  );
}
