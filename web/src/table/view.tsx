import "./table.css";

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { Damaged } from "./damaged";
import { Dialogs } from "./dialogs";
import { Heading } from "./heading";
import { diverged } from "./journal";
import { Log } from "./log";
import { closeSheet } from "./sheet";
import { asked, refresh, seen, working } from "./state";
import { Tracker } from "./tracker";
import { useAct } from "./use-act";
import { Welcome } from "./welcome";

export function TableView(): JSX.Element {
  const acting = useAct();
  useEffect(() => {
    void refresh();
    return () => {
      asked.peek()?.answer(null);
      closeSheet();
    };
  }, []);
  const { table, damage, journal = "" } = seen.value ?? {};
  return (
    <div class="at-table" aria-busy={!seen.value || working.value > 0}>
      <Heading table={table} act={acting.act} />
      {diverged.value && (
        <p class="callout bad" role="alert">
          Another tab has stored other moves than these. Export this campaign before you close it.
        </p>
      )}
      {damage && <Damaged journal={journal} fault={damage} />}
      {table?.creatures.length ? (
        <Tracker table={table} journal={journal} {...acting} />
      ) : (
        table && (
          <div class="stack">
            {acting.mistake}
            <Welcome table={table} />
            <Log table={table} />
          </div>
        )
      )}
      <Dialogs table={table} journal={journal} />
    </div>
  );
}
