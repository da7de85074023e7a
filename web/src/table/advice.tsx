// Advice for the creature whose turn it is.
import type { Table } from "hitdice";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { useTask } from "../engine/use-run";
import { ErrorMessage, ResultPanel } from "../parts/result";
import { Report } from "../parts/report";
import { currentOf } from "./sides";
import { look, tableState } from "./state";

/** It is given only when asked for, and goes once the fight has moved on. */
export function Advice({ table }: { table: Table }): JSX.Element | null {
  const journal = tableState.value?.journal ?? "";
  const [askedAt, setAskedAt] = useState<string>();
  const asked = askedAt === journal;
  const running = useTask(asked ? journal : null, ({ signal }) => look("advise", signal));
  const current = currentOf(table);
  if (!current || table.sides_standing < 2) return null;
  const { error, table: after } = running.output ?? {};
  return (
    <section class="card advice" aria-label="Advice">
      <h2>Advice</h2>
      {asked ? (
        <ResultPanel of={running}>
          {error && <ErrorMessage problem={error} />}
          {after?.advice && <Report markup={after.advice} />}
          {after && !error && !after.advice && <p class="faint">There is nothing to choose now.</p>}
        </ResultPanel>
      ) : (
        <button type="button" onClick={() => setAskedAt(journal)}>
          What should {current.name} do?
        </button>
      )}
    </section>
  );
}
