// The report of a sweep, and its chart: lines over one field, or a heat map over two.
import {
  barX,
  gridX,
  ruleX,
  cell,
  dot,
  gridY,
  lineY,
  ruleY,
  text,
  type PlotOptions,
} from "@observablehq/plot";
import type { Output, SweepPoint as Point, SweepResult as Sweep } from "hitdice";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Key, percent, Plot, seriesColour } from "./plot";
import { Report } from "./report";

type Value = Point["values"][number];

/** The chances to plot, as pairs of JSON key and label. A heat map shows the first. */
export type Measures = ["win" | "any_dead", string][];

function axisOf(field: Sweep["fields"][0] | undefined, room: number): PlotOptions["x"] {
  const domain = field?.values ?? [];
  const every = Math.ceil(domain.length / Math.max(2, room));
  const ticks = domain.filter((_, i) => i % every === 0);
  return { label: field?.path, domain, ticks, tickFormat: String, labelAnchor: "center" };
}

function lines({ fields, points }: Sweep, measures: Measures, width: number): PlotOptions {
  const x = ({ values }: Point): Value | undefined => values[0];
  return {
    height: 260,
    x: { ...axisOf(fields[0], width / 55), type: "point" },
    y: { label: null, domain: [0, 1], ticks: 5, tickFormat: (p) => percent(p), tickSize: 0 },
    marks: [
      gridY({ ticks: 5 }),
      ruleY([0]),
      ...measures.flatMap(([y, name], i) => [
        lineY(points, { x, y, stroke: seriesColour(i), strokeWidth: 2.5 }),
        dot(points, {
          x,
          y,
          r: points.length > 40 ? 1 : 3.5,
          fill: seriesColour(i),
          title: (p: Point) => `${x(p)}: ${name} ${percent(p[y])}`,
        }),
      ]),
    ],
  };
}

/** For values such as terrains, which are on no scale, and whose names all need room. */
function bars({ fields, points }: Sweep, measures: Measures): PlotOptions {
  const names = (fields[0]?.values ?? []).map(String);
  const rows = points.flatMap((point) =>
    measures.map(([key, name], i) => ({ of: `${point.values[0]}`, name, i, chance: point[key] })),
  );
  const place = { fy: "of", y: "i", x: "chance" };
  return {
    height: 40 + names.length * (12 + 14 * measures.length),
    marginLeft: Math.min(140, 16 + 7.5 * Math.max(...names.map(({ length }) => length))),
    marginRight: 40,
    marginTop: 8,
    x: { label: null, domain: [0, 1], ticks: 4, tickFormat: (p) => percent(p) },
    y: { axis: null },
    fy: { label: null, domain: names, axis: "left", padding: 0.25 },
    color: { type: "identity" },
    marks: [
      gridX({ ticks: 4 }),
      barX(rows, { ...place, fill: ({ i }) => seriesColour(i) }),
      text(rows, {
        ...place,
        text: ({ chance }) => `${brief(chance)}%`,
        textAnchor: "start",
        dx: 4,
      }),
      ruleX([0]),
    ],
  };
}

/** A sample never shows that something is certain. */
const brief = (chance: number): string =>
  chance < 0.01 ? "<1" : chance > 0.99 ? ">99" : `${Math.round(100 * chance)}`;

function heat({ fields, points }: Sweep, measures: Measures, width: number): PlotOptions {
  const [across, down] = fields;
  const chance = (point: Point): number => point[measures[0]?.[0] ?? "win"];
  const place = { x: (p: Point) => p.values[0], y: (p: Point) => p.values[1] };
  const height = Math.min(480, 70 + 30 * (down?.values.length ?? 0));
  const roomy = width / (across?.values.length ?? 1) > 44 && height < 480;
  return {
    height,
    marginLeft: 60,
    x: { ...axisOf(across, width / 55), type: "band" },
    y: { ...axisOf(down, height / 22), type: "band", reverse: true },
    color: { type: "linear", scheme: "RdYlBu", domain: [0, 1] },
    marks: [
      cell(points, {
        ...place,
        fill: chance,
        title: (p: Point) => `${p.values.join(", ")}: ${percent(chance(p))}`,
      }),
      roomy
        ? text(points, {
            ...place,
            text: (p: Point) => brief(chance(p)),
            fill: (p: Point) => (Math.abs(chance(p) - 0.5) > 0.35 ? "#fff" : "#000"),
          })
        : null,
    ],
  };
}

function SweepChart(props: { sweep: Sweep; measures: Measures }): JSX.Element {
  const { sweep, measures } = props;
  const named = sweep.fields[0]?.values.every((value) => /^\p{L}{2}/u.test(`${value}`));
  const flat = sweep.fields.length === 1;
  const label = `${measures[0]?.[1]}, by ${sweep.fields.map(({ path }) => path).join(" and ")}`;
  return (
    <figure class="chart">
      {flat ? (
        <Key series={measures.map(([, name], colour) => ({ name, colour }))} />
      ) : (
        <figcaption>
          {measures[0]?.[1]}, in per cent: red is seldom, and blue is nearly always.
        </figcaption>
      )}
      <Plot
        label={label}
        options={(w) => (!flat ? heat : named ? bars : lines)(sweep, measures, w)}
        of={sweep}
      />
    </figure>
  );
}

interface Props {
  output: Output<"sweep", "json" | "html">;
  measures: Measures;
  /** What was asked for, each as `path=values`. */
  ranges: string[];
  /** The words that the form has for a path. */
  labelOf: (path: string) => string;
}

/** In the words of the form, since the user has never seen the paths that the engine names. */
export function SweepReport({ output, measures, ranges, labelOf }: Props): JSX.Element {
  const { fields, points } = output.json;
  const reword = (text: string): string =>
    fields.reduce(
      (text, { path }) =>
        text === path ? labelOf(path) : text.split(`${path}=`).join(`${labelOf(path)}: `),
      text,
    );
  // The JSON has 0.25 for 25%.
  const shown = (value: Value, axis: number): Value =>
    typeof value === "number" &&
    ranges.some((each) => each.startsWith(`${fields[axis]?.path}=`) && each.includes("%"))
      ? percent(value, 6)
      : value;
  const sweep = useMemo(
    () => ({
      ...output.json,
      fields: fields.map((each, axis) => ({
        ...each,
        path: labelOf(each.path),
        values: each.values.map((value) => shown(value, axis)),
      })),
      points: points.map((each) => ({ ...each, values: each.values.map(shown) })),
    }),
    [output],
  );
  const picture = <SweepChart {...{ sweep, measures }} />;
  return <Report markup={output.html} {...{ picture, reword }} />;
}
