// Studies of the encounter: a sweep, a search for a target, and rankings.
import { signal } from "@preact/signals";
import { Check, Minus, Plus } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { nodeAt } from "../document/outline";
import { useRun } from "../engine/use-run";
import { setInRow } from "../forms/monster/edits";
import { Button, Segments, Select, TextField } from "../parts/controls";
import { ResultPanel, Warnings } from "../parts/result";
import { Report } from "../parts/report";
import { SweepReport, type Measures } from "../parts/sweep-chart";
import { notify } from "../store/notice";
import { creaturesNamed, labelOf, rangeText, RangeForm, rangeFor, type Range } from "./range-form";
import { sidesOf } from "./sides";
import { draft, sampling } from "./state";
import type { Parsed, Preview } from "./preview";

interface Props {
  preview: Preview;
  parsed: Parsed;
  /** Whose chances these are. */
  side: string;
}

/** Enough for a point or two either way, which is as fine as a chart can show. */
const TRIALS_PER_POINT = 5000;

// Kept outside the forms, which are unmounted whenever the encounter has an error.
const chosen = signal<Record<string, Range>>({});
const settings = signal({ study: "sweep", both: false, aim: "win", chance: "75%" });
const change = (part: Partial<typeof settings.value>): unknown =>
  (settings.value = { ...settings.value, ...part });

/** What was chosen, for as long as that creature is in the fight; and otherwise a guess. */
function rangeOf(parsed: Parsed, which: number, what: string): [Range, (r: Range) => void] {
  const own = chosen.value[which];
  const names = parsed.entries.map(([, { name }]) => name);
  const holds = own && [...names, "rules"].includes(own.who);
  return [
    holds ? own : rangeFor(parsed, names.at(which) ?? "", what),
    (range) => (chosen.value = { ...chosen.value, [which]: range }),
  ];
}

function SweepPanel({ parsed, side }: Props): JSX.Element {
  const [first, setFirst] = rangeOf(parsed, -1, "count");
  const [second, setSecond] = rangeOf(parsed, 0, "ac");
  const { both } = settings.value;
  const trials = sampling.value.trials || TRIALS_PER_POINT / (both || parsed.field ? 5 : 1);
  const ranges = (both ? [first, second] : [first]).map(rangeText);
  const options = { ...draft.input, side, trials, ranges };
  const running = useRun({ job: "sweep", options }, ["json", "html"]);
  const { output } = running;
  const measures: Measures = [
    ["win", `A win for ${side}`],
    ["any_dead", "A death among them"],
  ];
  return (
    <>
      <div class="card stack">
        <RangeForm parsed={parsed} range={first} onChange={setFirst} />
        {both && <RangeForm parsed={parsed} range={second} onChange={setSecond} />}
        <div class="row">
          <Button
            label={both ? "Just one number" : "A second number"}
            icon={both ? Minus : Plus}
            look="quiet"
            onClick={() => change({ both: !both })}
          />
        </div>
      </div>
      <ResultPanel of={running}>
        <Warnings of={output} />
        {output && <SweepReport {...{ output, measures, ranges, labelOf }} />}
      </ResultPanel>
    </>
  );
}

function BalancePanel({ preview, parsed, side }: Props): JSX.Element {
  const [range, setRange] = rangeOf(parsed, -1, "count");
  const { aim, chance } = settings.value;
  // A bare 75 can only mean per cent.
  const target = Number(chance) > 1 ? `${chance}%` : chance;
  const options = { ...draft.input, [aim]: target, side, range: rangeText(range) };
  const running = useRun({ job: "balance", options }, ["json", "html"]);
  const found = running.output?.json;
  const value = found?.reached ? String(found.value) : undefined;
  const outline = draft.outline.value;
  const sameName = creaturesNamed(parsed, range.who);
  const rows = sidesOf(outline)
    .flatMap((each) => each.entries)
    .filter((path) => {
      const [only, other] = preview.within(path) ?? [];
      const isOwn = nodeAt(outline.root, path)?.kind !== "alias";
      return isOwn && only && !other && sameName.includes(only);
    });
  // The answer holds only if each of that name gets it. A bonus or damage reaches into each attack,
  // which is more than one field of the file.
  const settable =
    rows.length > 0 && rows.length === sameName.length && !["bonus", "damage"].includes(range.what);
  const each = `${value} in each of ${rows.length} rows`;
  const total = range.what === "count" ? `${Number(value) * rows.length}: ` : "";
  const description = rows.length > 1 ? total + each : value;
  const path = `${range.who}.${range.what}`;
  const reword = (text: string): string =>
    text === path ? labelOf(path) : text.split(`${path}=`).join(`${labelOf(path)}: `);
  const apply = async (): Promise<void> => {
    await draft.edit(...rows.map((row) => setInRow(row, range.what, value ?? "")));
    notify(`${labelOf(path)}: now ${description}.`);
  };
  return (
    <>
      <div class="card stack">
        <RangeForm parsed={parsed} range={range} onChange={setRange} />
        <div class="fields">
          <Select
            label="Until the chance of"
            value={aim}
            choices={[
              ["win", `a win for ${side}`],
              ["any_dead", `a death in ${side}`],
            ]}
            onChange={(aim) => change({ aim })}
          />
          <TextField label="Is" value={chance} onChange={(chance) => change({ chance })} />
        </div>
      </div>
      <ResultPanel of={running}>
        {settable && value && (
          <Button
            label={`Make it ${description}`}
            icon={Check}
            look="primary"
            disabled={running.busy}
            onClick={apply}
          />
        )}
        <Report markup={running.output?.html ?? ""} reword={reword} />
      </ResultPanel>
    </>
  );
}

function RankPanel({ parsed, side: party }: Props): JSX.Element {
  const names = sidesOf(draft.outline.value).map(({ name }) => name);
  const [chosen, setChosen] = useState(party);
  const side = names.includes(chosen) ? chosen : party;
  const written = !!nodeAt(draft.outline.value.root, ["variants"]);
  const [kind, setKind] = useState(written ? "" : "tactics");
  const trials = sampling.value.trials || TRIALS_PER_POINT * (parsed.field ? 1 : 4);
  const study = kind ? { [kind]: true } : {};
  const running = useRun({ job: "compare", options: { ...draft.input, ...study, side, trials } }, [
    "html",
  ]);
  return (
    <>
      <div class="card fields">
        <Select label="For the side" value={side} choices={names} onChange={setChosen} />
        <Select
          class="wide"
          label="Rank"
          value={kind}
          choices={[
            ["tactics", `the tactics open to ${side}`],
            ["worth", "what a point of each figure is worth"],
            ["rules", "each rule, the other way"],
            ...(written ? [["", "the variants in the file"] as const] : []),
          ]}
          onChange={setKind}
        />
      </div>
      <ResultPanel of={running}>
        <Report markup={running.output?.html ?? ""} />
      </ResultPanel>
    </>
  );
}

export function WhatIf({ preview }: { preview: Preview }): JSX.Element {
  const { study } = settings.value;
  const { parsed, odds } = preview;
  const side = odds?.result.sides[odds.party]?.name;
  const Study = { sweep: SweepPanel, balance: BalancePanel }[study] ?? RankPanel;
  return (
    <div class="stack">
      <Segments
        label="Study"
        class="minor"
        value={study}
        choices={[
          ["sweep", "Sweep a number"],
          ["balance", "Balance"],
          ["rank", "Rank"],
        ]}
        onChange={(study) => change({ study })}
      />
      {preview.problem ? (
        <ResultPanel of={preview}>{null}</ResultPanel>
      ) : (
        parsed && side && <Study preview={preview} parsed={parsed} side={side} />
      )}
      <p class="faint hint">
        A study samples fights of its own, so its figures may differ a little from those under Odds.
      </p>
    </div>
  );
}
