// A file on the left, and what comes of it on the right.
import "./workbench.css";

import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Fault } from "../engine/messages";
import { Button, Segments } from "../parts/controls";
import { Editor } from "../parts/editor";
import { causeOf, Mistake } from "../parts/outcome";
import type { Draft } from "./draft";
import { RulesForm } from "./rules-form";
import { Toolbar } from "./toolbar";

/** Each tab's name and what it shows. */
type Tabs = Record<string, JSX.Element>;

interface Props {
  draft: Draft;
  fault?: Fault;
  warnings?: Fault[];
  /** Every rule's value, as the library has understood the file. */
  rules?: Record<string, string>;
  /** The answer in a line, which stays in sight where the report does not. */
  glance: ComponentChildren;
  /** Whether that is of the text before the latest change. */
  stale: boolean;
  forms: Tabs;
  answers: Tabs;
}

function Asking({ draft, fault, warnings, rules = {}, forms }: Props): JSX.Element {
  const names = [...Object.keys(forms), "Rules", "YAML"];
  const [tab, setTab] = useState(names[0] ?? "");
  const broken = draft.broken.value;
  return (
    <div class="stack asking" aria-busy={draft.busy.value}>
      <Segments label="Edit" value={tab} choices={names} onChange={setTab} />
      {tab === "YAML" ? (
        <Editor
          key={draft.opened.value}
          label={`The ${draft.kind === "fight" ? "encounter" : "journey"} as YAML`}
          text={draft.text.value}
          onChange={(text) => draft.write(text)}
          fault={fault}
          warnings={warnings}
        />
      ) : broken ? (
        <Mistake fault={broken}>
          <Button label="Mend it under YAML" onClick={() => setTab("YAML")} />
        </Mistake>
      ) : (
        (forms[tab] ?? <RulesForm draft={draft} inForce={rules} />)
      )}
    </div>
  );
}

function Answering({ answers }: Props): JSX.Element {
  const names = Object.keys(answers);
  const [tab, setTab] = useState(names[0] ?? "");
  return (
    <div class="stack answering">
      <Segments label="See" value={tab} choices={names} onChange={setTab} />
      {answers[tab]}
    </div>
  );
}

export function Workbench(props: Props): JSX.Element {
  // A phone has room for one half at a time.
  const [asking, setAsking] = useState(true);
  return (
    <>
      <Toolbar draft={props.draft} />
      <div class="summary">
        <div class={props.stale && !props.fault ? "glance stale" : "glance"} role="status">
          {props.fault ? <span class="wrong">{causeOf(props.fault.message)}</span> : props.glance}
        </div>
        <Button
          label={asking ? "Details" : "Edit"}
          look="primary"
          onClick={() => {
            setAsking(!asking);
            scrollTo(0, 0);
          }}
        />
      </div>
      <div class="split workbench" data-half={asking ? "asking" : "answering"}>
        <Asking {...props} />
        <Answering {...props} />
      </div>
    </>
  );
}
