// The Rules tab: the preset and each house rule.
import "./rules-form.css";

import type { FieldInfo } from "hitdice";
import { RotateCcw } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { fields } from "../engine/fields";
import { Button, Select, Switch, TextField } from "../parts/controls";
import type { Draft } from "./draft";
import { remove, scalar, set, shown, typed, type Edit } from "./edits";
import { pinEditions, presetIn } from "./expand-names";
import { nodeAt } from "./outline";

interface Props {
  draft: Draft;
  /** The value of every rule, after presets and defaults. */
  effective: Record<string, string>;
}

/** Expands `rules: classic` into a map, so that a rule can be added. */
const expandRules: Edit = (outline) => {
  const preset = nodeAt(outline.root, ["rules"])?.text;
  return preset ? set(["rules"], `{preset: ${scalar(preset)}}`)(outline) : outline.text;
};

const setPreset =
  (preset: string): Edit =>
  (outline) => {
    const several = nodeAt(outline.root, ["rules"])?.kind === "map";
    return set(several ? ["rules", "preset"] : ["rules"], scalar(preset))(outline);
  };

function Rule({ draft, effective, rule }: Props & { rule: FieldInfo }): JSX.Element {
  const path = ["rules", rule.name];
  const written = shown(draft.outline.value, path);
  const name = rule.name.replaceAll("_", " ");
  const label = name.charAt(0).toUpperCase() + name.slice(1);
  const change = (value: string): Promise<void> => draft.edit(expandRules, typed(path, value));
  const common = { label, help: rule.help ?? undefined };
  const value = effective[rule.name] ?? "";
  return (
    <div class={written ? "rule changed" : "rule"}>
      {rule.kind === "flag" ? (
        <Switch
          {...common}
          on={(["yes", "no"].includes(written) ? written : value) === "yes"}
          onChange={(on) => change(on ? "yes" : "no")}
        />
      ) : rule.kind === "choice" ? (
        <Select {...common} value={written || value} choices={rule.choices} onChange={change} />
      ) : (
        <TextField {...common} value={written} placeholder={value} onChange={change} />
      )}
      {written && (
        <Button
          label={`${label}: back to the preset`}
          icon={RotateCcw}
          look="icon"
          onClick={() => draft.edit(remove(path))}
        />
      )}
    </div>
  );
}

export function RulesForm(props: Props): JSX.Element {
  const [words, setWords] = useState("");
  const [preset, ...rules] = fields.value.rules;
  const query = words.trim().toLowerCase();
  const found = rules.filter(({ name, help }) =>
    `${name} ${name.replaceAll("_", " ")} ${help}`.toLowerCase().includes(query),
  );
  const list = (numbers: boolean): JSX.Element[] =>
    found
      .filter(({ kind }) => (kind === "text") === numbers)
      .map((rule) => <Rule key={rule.name} {...props} rule={rule} />);
  return (
    <div class="card stack">
      <div class="fields">
        <Select
          label="Preset"
          value={presetIn(props.draft.outline.value)?.toLowerCase() ?? props.effective.preset ?? ""}
          choices={preset?.choices ?? []}
          onChange={(name) => props.draft.edit(pinEditions, setPreset(name))}
        />
        <TextField class="wide" label="Find a rule" value={words} onChange={setWords} />
      </div>
      <div>{list(false)}</div>
      <details open={!!query} hidden={!list(true).length}>
        <summary>The numbers behind them</summary>
        {list(true)}
      </details>
      {!found.length && <p class="faint">No rule mentions that.</p>}
    </div>
  );
}
