// The Tables tool: printable tables for hidden hit points.
import { Printer } from "lucide-preact";
import type { JSX } from "preact";
import { binder } from "../parts/bind";
import { Button, Select, TextField } from "../parts/controls";
import { ResultPanel } from "../parts/result";
import { useRun } from "../engine/use-run";
import { Report } from "../parts/report";
import { SaveButton } from "../parts/save-button";
import { stored } from "../store/stored";

/** More markup than this would stall the page, so it is only offered as a file. */
const MAX_SHOWN_LENGTH = 300_000;

/** A comma outside brackets, or a space with no sign beside it. */
const BETWEEN = /,(?![^(]*\))|(?<=[\w%!)])\s+(?=\d|d[\d%])/;

const METHODS = [
  ["fair", "fair: as if rolled in secret"],
  ["range", "range: one row"],
  ["max", "max: one row"],
  ["reroll", "reroll: one row"],
] as const;

const form = stored("dice.tables", { dice: "1-1, 1, 1+1, 2, 3", method: "fair" });

/** A table that is wider than the screen scrolls in a frame of its own. */
const framed = (markup: string): string =>
  markup.replaceAll("<table", '<div class="table"><table').replaceAll("</table>", "</table></div>");

export function PaperTables(): JSX.Element {
  const { dice, method } = form.value;
  const hit_dice = dice.split(BETWEEN).flatMap((each) => each.trim() || []);
  const request = { job: "table", options: { hit_dice, method } } as const;
  const running = useRun(request, ["html"]);
  const { problem, busy } = running;
  const markup = running.output?.html ?? "";
  const fits = markup.length <= MAX_SHOWN_LENGTH;
  const title = `Hidden hit points: ${method}`;
  const bind = binder(form);
  return (
    <>
      <div class="card stack paper-form">
        <p class="small-print">
          Play on paper without knowing a monster’s hit points: after each hit, a d100 tells whether
          it falls.
        </p>
        <div class="fields">
          <TextField
            class="wide"
            label="Hit dice"
            placeholder="the common ones"
            {...bind("dice")}
            invalid={!!problem}
          />
          <Select class="wide" label="Method" choices={METHODS} {...bind("method")} />
          <Button
            label="Print"
            icon={Printer}
            look="primary"
            disabled={busy || !!problem || !fits}
            onClick={() => print()}
          />
          <SaveButton label="Save as a page" title={title} format="html" request={request} />
        </div>
      </div>
      <ResultPanel of={running}>
        {!fits && <p class="callout">These are too large to show here. Save them as a page.</p>}
        {markup && fits && (
          <article class="card paper-sheet">
            <h2>{title}</h2>
            <Report markup={framed(markup)} />
          </article>
        )}
      </ResultPanel>
    </>
  );
}
