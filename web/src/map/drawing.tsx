// The layers of a map's picture.
import type { MapResult } from "hitdice";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { CELL, columnName, extentOf, middleOf, shapeOf } from "./geometry";
import { sizeOf, type Cell, type Layout, type Place } from "./layout";
import { namesOf, type Token } from "./tokens";

const attributesOf = (style: string | null): Record<string, string> =>
  Object.fromEntries([...(style ?? "").matchAll(/([\w-]+)="([^"]*)"/g)].map(([, ...pair]) => pair));

const colourOf = (side: number): string => (side < 0 ? "var(--faint)" : `var(--c${side % 6})`);

function groupsOf(layout: Layout, keyOf: (cell: Cell) => string | undefined): [Cell, Place[]][] {
  const groups = new Map<string, [Cell, Place[]]>();
  layout.cells.forEach((cells, row) =>
    cells.forEach((cell, column) => {
      const key = keyOf(cell);
      if (key === undefined) return;
      if (!groups.has(key)) groups.set(key, [cell, []]);
      groups.get(key)?.[1].push({ column, row });
    }),
  );
  return [...groups.values()];
}

export function Terrain({ layout }: { layout: Layout }): JSX.Element {
  const paths = useMemo(() => {
    const from = (place: Place, motif: string | null): string => {
      const { x, y } = middleOf(layout, place);
      return `M${x} ${y}${motif}`;
    };
    return groupsOf(layout, ({ fill, motif }) => fill + motif).map(([cell, places]) => (
      <g>
        <path class="cells" fill={cell.fill} d={places.map((at) => shapeOf(layout, at)).join("")} />
        {cell.motif && (
          <path
            {...attributesOf(cell.motif_style)}
            d={places.map((at) => from(at, cell.motif)).join("")}
          />
        )}
      </g>
    ));
  }, [layout]);
  return <g>{paths}</g>;
}

/** Rings on the cells that are marked for someone to start in. */
export function Marks({ layout, map }: { layout: Layout; map: MapResult }): JSX.Element {
  const rings = useMemo(
    () =>
      groupsOf(layout, ({ start }) => start).flatMap(([{ start }, places]) => {
        const side = map.creatures.find((each) => namesOf(map, each).includes(start))?.side ?? -1;
        return places.map((place) => {
          const { x, y } = middleOf(layout, place);
          return <circle cx={x} cy={y} r={3.2} style={{ stroke: colourOf(side) }} />;
        });
      }),
    [layout, map],
  );
  return <g class="marks">{rings}</g>;
}

export function Tokens(props: {
  layout: Layout;
  tokens: Token[];
  picked?: (token: Token) => boolean;
}): JSX.Element {
  const { layout, tokens, picked } = props;
  const draw = (token: Token): JSX.Element => {
    const [a, b] = [middleOf(layout, token.at), middleOf(layout, token.body.at(-1) ?? token.at)];
    const scale = Math.sqrt(token.body.length);
    return (
      <g
        class={picked?.(token) ? "token picked" : "token"}
        transform={`translate(${(a.x + b.x) / 2} ${(a.y + b.y) / 2}) scale(${scale})`}
      >
        <title>{token.name}</title>
        <circle r={4.5} style={{ fill: colourOf(token.creature.side) }} />
        <text font-size={token.label.length > 2 ? 4 : 5.2}>{token.label}</text>
      </g>
    );
  };
  return <g>{tokens.map(draw)}</g>;
}

/** Column letters and row numbers, left of and above the origin; `size` is their height. */
export function Labels({ layout, size }: { layout: Layout; size: number }): JSX.Element {
  const { columns, rows } = sizeOf(layout);
  const step = Math.ceil((1.6 * size) / CELL);
  const upTo = (count: number): number[] => [...Array(count).keys()].filter((i) => i % step === 0);
  return (
    <g class="labels" font-size={size}>
      {upTo(columns).map((column) => (
        <text x={middleOf(layout, { column, row: 0 }).x} y={-0.7 * size}>
          {columnName(column)}
        </text>
      ))}
      {upTo(rows).map((row) => (
        <text x={-0.8 * size} y={middleOf(layout, { column: 0, row }).y}>
          {row + 1}
        </text>
      ))}
    </g>
  );
}

/** A small picture of some ground, for a button. */
export function Swatch({ layout, map }: { layout: Layout; map?: MapResult }): JSX.Element {
  const { x, y } = extentOf(layout);
  return (
    <svg class="swatch" viewBox={`0 0 ${x} ${y}`} aria-hidden>
      <Terrain layout={layout} />
      {map && <Marks layout={layout} map={map} />}
    </svg>
  );
}
