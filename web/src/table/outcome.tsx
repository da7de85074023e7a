// What the latest move did, in full. If that crowds out the creatures, it can be folded away.
import { signal } from "@preact/signals";
import type { Table } from "hitdice";
import { ChevronDown, ChevronUp } from "lucide-preact";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../parts/controls";
import { Narration } from "./narration";
import { latestReply, tableState } from "./state";

const FEWEST_IN_VIEW = 4;

const windowSize = signal("");
addEventListener("resize", () => (windowSize.value = `${innerWidth} ${innerHeight}`));

const overflows = (box: Element): boolean => box.scrollHeight > box.clientHeight + 1;

function crowds(narration: HTMLElement): boolean {
  const tracker = narration.closest(".tracker");
  const pane = tracker?.querySelector(".fighters, .panels");
  if (!narration.textContent || !pane) return false;
  if (overflows(narration)) return true;
  const room = pane.getBoundingClientRect();
  if (room.bottom > narration.getBoundingClientRect().top || !overflows(pane)) return false;
  const rows = [...pane.querySelectorAll(".fighters > li")].slice(0, FEWEST_IN_VIEW);
  const bottom = rows.at(-1)?.getBoundingClientRect().bottom;
  return bottom ? bottom + pane.scrollTop > room.bottom : room.height < innerHeight / 3;
}

/** The list itself shows who has come, and in what order they act. */
const onlySetsUp = (command: string, told: string): boolean =>
  /^\s*(add|load|initiative|start)\b/i.test(command) && !/Warning|Surprised/.test(told);

export function Outcome({ table }: { table: Table }): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const reply = latestReply.value;
  const fresh = reply !== null && reply.journal === tableState.value?.journal;
  const told = (fresh ? reply.narration : table.log[0]?.told) ?? "";
  // It is drawn whole and measured first, and again whenever the table or the window changes.
  const [fit, setFit] = useState<{ table?: Table; size?: string; view?: "open" | "folded" }>({});
  const size = windowSize.value;
  const view = fit.table === table && fit.size === size ? fit.view : undefined;
  useLayoutEffect(() => {
    if (!box.current) return;
    box.current.scrollTo(0, 0);
    const news = fresh && !onlySetsUp(table.log[0]?.command ?? "", told);
    const chosen = fit.table === table ? fit.view : undefined;
    const crowded = chosen ?? (news ? "open" : "folded");
    setFit({ table, size, view: crowds(box.current) ? crowded : undefined });
  }, [table, size]);
  const open = view === "open";
  return (
    <div class={`outcome-of-move ${view ?? ""}`}>
      {view && (
        <Button
          label={open ? "Show the creatures" : "What happened"}
          icon={open ? ChevronDown : ChevronUp}
          look="quiet"
          onClick={() => setFit({ table, size, view: open ? "folded" : "open" })}
        />
      )}
      <div class="narration" role="status" aria-label="Latest" tabIndex={0} ref={box}>
        <div>
          {/* The heading says whose turn it is. */}
          <Narration text={told.replace(/\n +Turn: .*\s*$/, "")} />
        </div>
      </div>
    </div>
  );
}
