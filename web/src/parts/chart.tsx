// Draws the charts that reports carry as data: see src/report/output/html_chart.c.
import {
  gridY,
  lineY,
  pointerX,
  rectY,
  ruleX,
  ruleY,
  text,
  tip,
  type Markish,
  type PlotOptions,
} from "@observablehq/plot";
import type { JSX } from "preact";
import { Key, percent, Plot, seriesColour, type Keyed } from "./plot";

export interface ChartData {
  title: string | null;
  x: string;
  y: string;
  shape: "bars" | "steps" | "lines";
  counts: boolean;
  first: number;
  step: number;
  mark: string | null;
  mark_at: number;
  series: (Keyed & { values: number[] })[];
}

function seriesMarks(data: ChartData): Markish[] {
  const { first, step, shape, series } = data;
  const breadth = (0.84 * step) / series.length;
  return series.map(({ values, colour, dashed }, n) => {
    const left = (i: number): number => first + i * step - 0.5 + 0.08 * step + n * breadth;
    return shape === "bars"
      ? rectY(values, {
          x1: (_, i) => left(i),
          x2: (_, i) => left(i) + breadth,
          y: (value: number) => value,
          fill: seriesColour(colour),
        })
      : lineY(values, {
          x: (_, i) => first + i * step,
          curve: shape === "steps" ? "step-after" : "linear",
          stroke: seriesColour(colour),
          strokeWidth: dashed ? 1.5 : 2.5,
          strokeDasharray: dashed ? "6 4" : undefined,
        });
  });
}

function optionsOf(data: ChartData, width: number): PlotOptions {
  const { first, step, series, mark, mark_at } = data;
  const say = (value: number): string =>
    data.counts ? value.toLocaleString("en", { maximumFractionDigits: 2 }) : percent(value);
  const points = (series[0]?.values ?? []).map((_, i) => ({
    x: first + i * step,
    y: Math.max(...series.map(({ values }) => values[i] ?? 0)),
    title: [
      `${data.x}: ${first + i * step}`,
      ...series.map(({ name, values }) => `${name}: ${say(values[i] ?? 0)}`),
    ].join("\n"),
  }));
  const ticks = Math.min(width / 70, Math.max(1, (points.length - 1) * step));
  return {
    x: { label: data.x, labelAnchor: "center", labelArrow: "none", ticks, tickFormat: ",d" },
    y: { label: null, ticks: 5, tickFormat: say, tickSize: 0, nice: true, zero: true },
    marks: [
      gridY({ ticks: 5 }),
      ruleY([0], { stroke: "var(--faint)" }),
      ...seriesMarks(data),
      mark ? ruleX([mark_at], { strokeDasharray: "3 3" }) : null,
      mark ? text([mark], { x: () => mark_at, frameAnchor: "top", dy: -14 }) : null,
      tip(points, pointerX({ x: "x", y: "y", title: "title" })),
    ],
  };
}

export function Chart({ data }: { data: ChartData }): JSX.Element {
  return (
    <figure class="chart">
      <figcaption>{data.y}</figcaption>
      {data.series.length > 1 && <Key series={data.series} />}
      <Plot label={`${data.y}, by ${data.x}`} options={(w) => optionsOf(data, w)} of={data} />
    </figure>
  );
}
