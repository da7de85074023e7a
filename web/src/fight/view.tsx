// The Fight view.
import "./fight.css";

import type { JSX } from "preact";
import { SplitView } from "../document/split-view";
import { MapEditor } from "../map/editor";
import { Summary, OddsPanel } from "./odds";
import { addDialog, AddDialog } from "./add-dialog";
import { SidesForm } from "./sides-form";
import { draft } from "./state";
import { Replay } from "./replay";
import { usePreview } from "./preview";
import { FindAFight } from "./suggest";
import { WhatIf } from "./what-if";

export function FightView(): JSX.Element {
  const preview = usePreview(draft.text.value);
  const { problem, parsed, odds } = preview;
  return (
    <>
      <SplitView
        draft={draft}
        problem={problem}
        warnings={parsed?.warnings}
        rules={parsed?.rules}
        summary={odds && <Summary odds={odds} />}
        stale={!preview.fresh}
        forms={{
          Sides: <SidesForm key={draft.opened.value} preview={preview} />,
          Map: <MapEditor key={draft.opened.value} problem={problem} />,
        }}
        results={{
          Odds: <OddsPanel preview={preview} />,
          "What if": <WhatIf preview={preview} />,
          "One fight": <Replay key={draft.opened.value} />,
          "Find me a fight": <FindAFight preview={preview} />,
        }}
      />
      {addDialog.value && <AddDialog preset={parsed?.rules.preset} />}
    </>
  );
}
