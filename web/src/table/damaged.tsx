import { Download } from "lucide-preact";
import type { JSX } from "preact";
import type { Fault } from "../engine/messages";
import { Button } from "../parts/controls";
import { causeOf } from "../parts/outcome";
import { exportJournal, switchTo } from "./campaigns";

export function Damaged({ journal, fault }: { journal: string; fault: Fault }): JSX.Element {
  const above = (): string => `${journal.split("\n", fault.line - 1).join("\n")}\n`;
  return (
    <div class="callout bad" role="alert">
      <p>
        <b>The stored journal cannot be opened.</b> {fault.line > 0 && `Line ${fault.line}: `}
        {causeOf(fault.message)}.
      </p>
      <div class="row">
        <Button label="Export it as it is" icon={Download} onClick={() => exportJournal(journal)} />
        {fault.line > 2 && (
          <Button
            label={`Go on from before line ${fault.line}`}
            onClick={() => switchTo(above())}
          />
        )}
        <Button label="Put it aside, and start afresh" onClick={() => switchTo("")} />
      </div>
    </div>
  );
}
