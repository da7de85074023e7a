// What a rule is worth: the open fight's odds with it and without it.
import { Scale } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { edited, type AsyncEdit } from "../../document/edits";
import { useTask } from "../../engine/use-run";
import { Difference } from "../../fight/baseline";
import { usePreview } from "../../fight/preview";
import { draft as fight } from "../../fight/state";
import { Button } from "../../parts/controls";
import { ResultPanel } from "../../parts/result";
import { withoutItem, type Slot } from "../slot";

interface Props {
  /** The edits that make each of the two from the open fight. */
  without: AsyncEdit[];
  withIt: AsyncEdit[];
  /** Differs whenever they do. */
  version?: string;
}

function Both({ texts }: { texts: string[] }): JSX.Element {
  const [before, now] = [usePreview(texts[0] ?? ""), usePreview(texts[1] ?? "")];
  const busy = before.busy || now.busy;
  return (
    <ResultPanel of={{ ...now, busy, problem: now.problem ?? before.problem }}>
      {before.odds && now.odds && (
        <Difference before={before.odds} now={now.odds} labels={["Without it", "With it"]} />
      )}
    </ResultPanel>
  );
}

function Result({ without, withIt, version }: Props): JSX.Element {
  const outline = fight.outline.value;
  const { output, busy } = useTask(JSON.stringify([outline.text, version]), async () => ({
    value: [await edited(outline, without), await edited(outline, withIt)],
  }));
  return (
    <section class="worth" aria-label="What it is worth" aria-busy={busy}>
      <p class="faint">In “{fight.title.value}”:</p>
      {output && <Both texts={output} />}
    </section>
  );
}

export function Worth(props: Props): JSX.Element {
  const [asked, setAsked] = useState(false);
  if (asked) return <Result {...props} />;
  return (
    <div class="row">
      <Button label="What is it worth?" icon={Scale} onClick={() => setAsked(true)} />
    </div>
  );
}

/** For a rule that is written in the open fight itself. */
export const worthInFight = (list: Slot, rule: Slot): JSX.Element | false =>
  list.form.draft === fight && <Worth without={withoutItem(list, rule)} withIt={[]} />;
