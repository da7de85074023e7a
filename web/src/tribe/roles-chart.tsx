// The chart of a tribe's hit points by role.
import { gridY, rectY, ruleY, type PlotOptions } from "@observablehq/plot";
import type { MusterResult } from "hitdice";
import type { JSX } from "preact";
import { Key, Plot, seriesColour } from "../parts/plot";
import { groupIdentical, type Group } from "./state";

function optionsOf({ creatures, roles }: MusterResult, width: number): PlotOptions {
  const groups = groupIdentical(creatures).reverse();
  const span = (groups.at(-1)?.hp ?? 0) - (groups[0]?.hp ?? 0);
  const ticks = Math.min(width / 60, Math.max(1, span));
  return {
    x: { label: "hit points", labelAnchor: "center", labelArrow: "none", ticks, tickFormat: ",d" },
    y: { label: null, ticks: 5, tickSize: 0, tickFormat: (n) => (n % 1 ? "" : `${n}`) },
    color: { type: "identity" },
    marks: [
      gridY({ ticks: 5 }),
      rectY(groups, {
        x1: ({ hp }: Group) => hp - 0.42,
        x2: ({ hp }: Group) => hp + 0.42,
        y: "count",
        fill: ({ role }: Group) => seriesColour(roles.findIndex(({ name }) => name === role)),
        title: ({ count, role, hp }: Group) => `${role ?? "no role"}, ${hp} hp: ${count}`,
      }),
      ruleY([0]),
    ],
  };
}

export function RolesChart({ muster }: { muster: MusterResult }): JSX.Element {
  const label = "How many have each number of hit points, by the role that they are posted to";
  return (
    <figure class="chart">
      <figcaption>{label}</figcaption>
      <Key series={muster.roles.map(({ name }, colour) => ({ name, colour }))} />
      <Plot label={label} options={(width) => optionsOf(muster, width)} of={muster} />
    </figure>
  );
}
