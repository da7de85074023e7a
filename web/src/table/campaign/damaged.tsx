// What to do about a stored journal that cannot be opened.
import { Download } from "lucide-preact";
import type { JSX } from "preact";
import type { Problem } from "../../engine/run";
import { Button } from "../../parts/controls";
import { exportJournal, switchTo } from "./campaigns";

export function Damaged({ journal, problem }: { journal: string; problem: Problem }): JSX.Element {
  const above = (): string => `${journal.split("\n", problem.line - 1).join("\n")}\n`;
  return (
    <div class="callout bad" role="alert">
      <p>
        <b>The stored journal cannot be opened.</b> {problem.line > 0 && `Line ${problem.line}: `}
        {problem.cause}.
      </p>
      <div class="row">
        <Button label="Export it as it is" icon={Download} onClick={() => exportJournal(journal)} />
        {problem.line > 2 && (
          <Button
            label={`Go on from before line ${problem.line}`}
            onClick={() => switchTo({ journal: above() })}
          />
        )}
        <Button label="Put it aside, and start afresh" onClick={() => switchTo({ journal: "" })} />
      </div>
    </div>
  );
}
