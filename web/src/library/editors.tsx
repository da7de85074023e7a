// The Library view's page for one party, monster or set of house rules.
import "../document/split-view.css";

import { ArrowLeft } from "lucide-preact";
import type { ComponentType, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Draft } from "../document/draft";
import { Toolbar } from "../document/toolbar";
import { MonsterEditor } from "../forms/monster/sheet";
import { RuleSetEditor } from "../forms/rules/house-rules";
import { Button, Segments } from "../parts/controls";
import { Editor } from "../parts/editor";
import { ErrorMessage } from "../parts/result";
import { PartyEditor } from "../party/editor";
import { draftOf } from "./drafts";
import type { Item, Kind } from "./item";
import { restoreItems } from "./items";
import { KIND_INFO } from "./kinds";
import { showShelf } from "./shelf";

/** The form of each kind. */
const EDITORS: Partial<Record<Kind, ComponentType<{ draft: Draft }>>> = {
  party: PartyEditor,
  monster: MonsterEditor,
  rules: RuleSetEditor,
};

export function ItemEditor({ item }: { item: Item }): JSX.Element {
  const draft = draftOf(item.id);
  const [tab, setTab] = useState("Form");
  const Form = EDITORS[item.kind];
  const { one, many } = KIND_INFO[item.kind];
  const broken = draft.broken.value;
  return (
    <div class="stack item-editor" aria-busy={draft.busy.value}>
      <div class="row">
        <Button label={many} icon={ArrowLeft} look="quiet" onClick={() => showShelf(item.kind)} />
      </div>
      <Toolbar draft={draft} />
      {item.binned && (
        <div class="callout toolbar">
          This is in the bin.
          <Button label="Restore" onClick={() => restoreItems([item.id])} />
        </div>
      )}
      {Form && <Segments label="Edit" value={tab} choices={["Form", "YAML"]} onChange={setTab} />}
      {!Form || tab === "YAML" ? (
        <Editor
          key={draft.opened.value}
          label={`The ${one} as YAML`}
          text={draft.text.value}
          onChange={(text) => draft.write(text)}
          problem={broken}
        />
      ) : broken ? (
        <ErrorMessage problem={broken}>
          <Button label="Mend it under YAML" onClick={() => setTab("YAML")} />
        </ErrorMessage>
      ) : (
        <Form key={draft.opened.value} draft={draft} />
      )}
    </div>
  );
}
