// The odds of the fight from its current state.
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useRun } from "../engine/use-run";
import { ErrorMessage, ResultPanel } from "../parts/result";
import { Report } from "../parts/report";
import { requestFor, type Played, type Table } from "./engine";

/** It has a worker of its own and takes no lock, so play never waits for it. */
export function CurrentOdds({ table, journal }: { table: Table; journal: string }): JSX.Element {
  const open = table.sides_standing > 1;
  const running = useRun(open ? requestFor(journal, { line: "odds", seed: 1 }) : null);
  const out = running.reply?.out;
  const played = useMemo(() => (out ? (JSON.parse(out) as Played) : undefined), [out]);
  return (
    <section class="card current-odds" aria-label="Odds from here">
      <h2>Odds from here</h2>
      <ResultPanel of={running}>
        {!open && <p class="faint">There are odds when two sides have someone standing.</p>}
        {played?.error && <ErrorMessage problem={{ message: played.error, line: 0, column: 0 }} />}
        {played?.odds && <Report markup={played.odds} />}
      </ResultPanel>
    </section>
  );
}
