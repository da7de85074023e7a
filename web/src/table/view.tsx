// The Table view.
import "./style/table.css";
import "./style/roster.css";
import "./style/sheets.css";
import "./style/tracker.css";

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Damaged } from "./campaign/damaged";
import { Dialogs } from "./dialogs";
import { Heading } from "./heading";
import { diverged } from "./campaign/journal";
import { Log } from "./log";
import { closeDialog } from "./open-dialog";
import { diePrompt, refresh, tableState, pendingCommands } from "./state";
import { Tracker } from "./tracker";
import { useAct } from "./use-act";
import { Welcome } from "./welcome";

export function TableView(): JSX.Element {
  const actions = useAct();
  useEffect(() => {
    void refresh();
    return () => {
      diePrompt.peek()?.answer(null);
      closeDialog();
    };
  }, []);
  const { table, damage, journal = "" } = tableState.value ?? {};
  return (
    <div class="at-table" aria-busy={!tableState.value || pendingCommands.value > 0}>
      <Heading table={table} act={actions.act} />
      {diverged.value && (
        <p class="callout bad" role="alert">
          Another tab has stored other moves than these. Export this campaign before you close it.
        </p>
      )}
      {damage && <Damaged journal={journal} problem={damage} />}
      {table?.creatures.length ? (
        <Tracker table={table} {...actions} />
      ) : (
        table && (
          <div class="stack">
            {actions.errorMessage}
            <Welcome table={table} />
            <Log table={table} />
          </div>
        )
      )}
      <Dialogs table={table} journal={journal} />
    </div>
  );
}
