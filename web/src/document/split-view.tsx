// The layout of the Fight and Journey views: the document on the left, and results on the right.
import "./split-view.css";

import { useSignal, type Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Problem } from "../engine/run";
import { Button, Segments } from "../parts/controls";
import { Editor } from "../parts/editor";
import { ErrorMessage } from "../parts/result";
import { placed } from "../party/origin";
import type { Draft } from "./draft";
import { RulesForm } from "./rules-form";
import { Toolbar } from "./toolbar";

/** Each tab's name and what it shows. */
type Tabs = Record<string, JSX.Element>;

interface Props {
  draft: Draft;
  problem?: Problem;
  warnings?: Problem[];
  /** The value of every rule, after presets and defaults. */
  rules?: Record<string, string>;
  /** A one-line result, which stays visible when the report is hidden. */
  summary: ComponentChildren;
  /** Whether the summary is out of date. */
  stale: boolean;
  forms: Tabs;
  results: Tabs;
  /** Where the open one of those is kept, if it is to survive a reload. */
  resultTab?: Signal<string>;
}

function Inputs({ draft, problem, warnings, rules = {}, forms }: Props): JSX.Element {
  const names = [...Object.keys(forms), "Rules", "YAML"];
  const [tab, setTab] = useState(names[0] ?? "");
  const broken = draft.broken.value;
  return (
    <div class="stack inputs" aria-busy={draft.busy.value}>
      <Segments label="Edit" value={tab} choices={names} onChange={setTab} />
      {tab === "YAML" ? (
        <Editor
          key={draft.opened.value}
          label={`The ${draft.kind} as YAML`}
          text={draft.text.value}
          onChange={(text) => draft.write(text)}
          problem={problem}
          warnings={warnings}
        />
      ) : broken ? (
        <ErrorMessage problem={broken}>
          <Button label="Mend it under YAML" onClick={() => setTab("YAML")} />
        </ErrorMessage>
      ) : (
        draft.isRead.value &&
        (forms[tab] ?? <RulesForm draft={draft} problem={problem} effective={rules} />)
      )}
    </div>
  );
}

function Results({ results, resultTab }: Props): JSX.Element {
  const names = Object.keys(results);
  const unstored = useSignal("");
  const chosen = resultTab ?? unstored;
  const tab = names.find((name) => name === chosen.value) ?? names[0] ?? "";
  const setTab = (name: string): void => void (chosen.value = name);
  return (
    <div class="stack results">
      <Segments label="See" value={tab} choices={names} onChange={setTab} />
      {results[tab]}
    </div>
  );
}

export function SplitView(props: Props): JSX.Element {
  // A phone has room for one half at a time.
  const [editing, setEditing] = useState(true);
  return (
    <>
      <Toolbar draft={props.draft} />
      <div class="summary">
        <div class={props.stale && !props.problem ? "glance stale" : "glance"} role="status">
          {props.problem ? <span class="wrong">{placed(props.problem)}</span> : props.summary}
        </div>
        <Button
          label={editing ? "Details" : "Edit"}
          look="primary"
          onClick={() => {
            setEditing(!editing);
            scrollTo(0, 0);
          }}
        />
      </div>
      <div class="split split-view" data-half={editing ? "inputs" : "results"}>
        <Inputs {...props} />
        <Results {...props} />
      </div>
    </>
  );
}
