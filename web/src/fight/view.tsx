import "./fight.css";

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { RulesForm } from "../document/rules-form";
import { Toolbar } from "../document/toolbar";
import { Button, Segments } from "../parts/controls";
import { Editor } from "../parts/editor";
import { Mistake } from "../parts/outcome";
import { Glance, OddsPanel } from "./odds";
import { recruiting, Recruiting } from "./recruiting";
import { SidesForm } from "./sides-form";
import { draft } from "./state";
import { Story } from "./story";
import { useWeighing, type Weighing } from "./weighing";
import { WhatIf } from "./what-if";

function Asking({ weighing }: { weighing: Weighing }): JSX.Element {
  const [tab, setTab] = useState("Sides");
  const broken = draft.broken.value;
  return (
    <div class="stack asking">
      <Segments label="Edit" value={tab} choices={["Sides", "Rules", "YAML"]} onChange={setTab} />
      {tab === "YAML" ? (
        <Editor
          label="The encounter as YAML"
          text={draft.text.value}
          onChange={(text) => draft.write(text)}
          fault={weighing.fault}
          warnings={weighing.understood?.warnings}
        />
      ) : broken ? (
        <Mistake fault={broken}>
          <Button label="Mend it under YAML" onClick={() => setTab("YAML")} />
        </Mistake>
      ) : tab === "Sides" ? (
        <SidesForm key={draft.opened.value} weighing={weighing} />
      ) : (
        <RulesForm draft={draft} inForce={weighing.understood?.rules ?? {}} />
      )}
    </div>
  );
}

function Answering({ weighing }: { weighing: Weighing }): JSX.Element {
  const [tab, setTab] = useState("Odds");
  return (
    <div class="stack answering">
      <Segments
        label="See"
        value={tab}
        choices={["Odds", "What if", "One fight"]}
        onChange={setTab}
      />
      {tab === "Odds" && <OddsPanel weighing={weighing} />}
      {tab === "What if" && <WhatIf weighing={weighing} />}
      {tab === "One fight" && <Story key={draft.opened.value} />}
    </div>
  );
}

export function FightView(): JSX.Element {
  const weighing = useWeighing();
  // A phone has room for one half at a time.
  const [half, setHalf] = useState("asking");
  const other = half === "asking" ? "answering" : "asking";
  return (
    <>
      <Toolbar draft={draft} />
      <div class="summary">
        <Glance weighing={weighing} />
        <Button
          label={half === "asking" ? "Details" : "Edit"}
          look="primary"
          onClick={() => {
            setHalf(other);
            scrollTo(0, 0);
          }}
        />
      </div>
      <div class="split" data-half={half}>
        <Asking weighing={weighing} />
        <Answering weighing={weighing} />
      </div>
      {recruiting.value && <Recruiting preset={weighing.understood?.rules.preset} />}
    </>
  );
}
