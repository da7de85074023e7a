// The odds of the fight from its current state.
import type { Table } from "hitdice";
import type { JSX } from "preact";
import { useTask } from "../engine/use-run";
import { ErrorMessage, ResultPanel } from "../parts/result";
import { Report } from "../parts/report";
import { look, tableState } from "./state";

/** It has a session of its own, so play never waits for it. */
export function CurrentOdds({ table }: { table: Table }): JSX.Element {
  const journal = tableState.value?.journal ?? "";
  const open = table.sides_standing > 1;
  const running = useTask(open ? journal : null, ({ signal }) => look("odds", signal));
  const { error, table: after } = running.output ?? {};
  return (
    <section class="card current-odds" aria-label="Odds from here">
      <h2>Odds from here</h2>
      <ResultPanel of={running}>
        {!open && <p class="faint">There are odds when two sides have someone standing.</p>}
        {error && <ErrorMessage problem={error} />}
        {after?.odds && <Report markup={after.odds} />}
      </ResultPanel>
    </section>
  );
}
