import "./fight.css";

import type { JSX } from "preact";
import { Workbench } from "../document/workbench";
import { Glance, OddsPanel } from "./odds";
import { recruiting, Recruiting } from "./recruiting";
import { SidesForm } from "./sides-form";
import { draft } from "./state";
import { Story } from "./story";
import { useWeighing } from "./weighing";
import { WhatIf } from "./what-if";

export function FightView(): JSX.Element {
  const weighing = useWeighing(draft.text.value);
  const { fault, understood, odds } = weighing;
  return (
    <>
      <Workbench
        draft={draft}
        fault={fault}
        warnings={understood?.warnings}
        rules={understood?.rules}
        glance={odds && <Glance odds={odds} />}
        stale={!weighing.fresh}
        forms={{ Sides: <SidesForm key={draft.opened.value} weighing={weighing} /> }}
        answers={{
          Odds: <OddsPanel weighing={weighing} />,
          "What if": <WhatIf weighing={weighing} />,
          "One fight": <Story key={draft.opened.value} />,
        }}
      />
      {recruiting.value && <Recruiting preset={understood?.rules.preset} />}
    </>
  );
}
