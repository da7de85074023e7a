// The Rules tab: the preset, its switches, and the house rules.
import "./rules-form.css";

import type { FieldInfo, ReadyMadeRule } from "hitdice";
import { RotateCcw } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { fields } from "../engine/fields";
import type { Problem } from "../engine/run";
import { capitalised } from "../forms/labels";
import { HouseRules } from "../forms/rules/house-rules";
import { Button, Select, Switch, TextField } from "../parts/controls";
import type { Draft } from "./draft";
import { remove, scalar, set, shown, typed, type Edit } from "./edits";
import { pinEditions, presetIn } from "./expand-names";
import {
  addHouseRule,
  houseRulesOf,
  removeHouseRule,
  sameName,
  type HouseRule,
} from "./house-rules";
import { nodeAt } from "./outline";

interface Props {
  draft: Draft;
  problem?: Problem;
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
  const label = capitalised(rule.name.replaceAll("_", " "));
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

/** `uses` are the file's rules that are this one. Only a bare name is taken away, so no work is lost. */
function ReadyMade(props: { draft: Draft; rule: ReadyMadeRule; uses: HouseRule[] }): JSX.Element {
  const { draft, rule, uses } = props;
  const fixed = uses.some(({ bare }) => !bare);
  const edits = (on: boolean): Edit[] =>
    on ? [expandRules, ...addHouseRule(rule.name)] : removeHouseRule(rule.name, uses.length);
  return (
    <div class={uses.length ? "rule changed" : "rule"}>
      <Switch
        label={capitalised(rule.name)}
        help={fixed ? "It is in use with changes. Change or remove it above." : rule.notes}
        on={uses.length > 0}
        disabled={fixed}
        onChange={(on) => draft.edit(...edits(on))}
      />
    </div>
  );
}

const isUseOf = (written: HouseRule, { name }: ReadyMadeRule): boolean =>
  !written.included && (sameName(written.name, name) || sameName(written.base, name));

function readyMadeRows(draft: Draft, matches: (words: string) => boolean): JSX.Element[] {
  const written = houseRulesOf(draft.outline.value);
  return fields.value.house_rules
    .filter(({ name, notes }) => matches(`house rules ${name} ${notes}`))
    .map((rule) => {
      const uses = written.filter((each) => isUseOf(each, rule));
      return <ReadyMade key={rule.name} draft={draft} rule={rule} uses={uses} />;
    });
}

export function RulesForm(props: Props): JSX.Element {
  const [words, setWords] = useState("");
  const [preset, ...rules] = fields.value.rules;
  const query = words.trim().toLowerCase();
  const matches = (text: string): boolean => text.toLowerCase().includes(query);
  const found = rules.filter(
    ({ name, help, kind }) =>
      kind !== "rules" && matches(`${name} ${name.replaceAll("_", " ")} ${help}`),
  );
  const house = readyMadeRows(props.draft, matches);
  const names = houseRulesOf(props.draft.outline.value).map(({ name }) => name);
  const own = matches(`house rules ${names.join(" ")}`);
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
      <section class="rules" aria-label="House rules" hidden={!house.length && !own}>
        <h2>House rules</h2>
        {own && (
          <HouseRules draft={props.draft} problem={props.problem} switches={props.effective} />
        )}
        {house.length > 0 && <h3>Ready-made</h3>}
        {house}
      </section>
      <section class="rules" aria-label="Switches" hidden={!list(false).length}>
        <h2>Switches</h2>
        {list(false)}
      </section>
      <details open={!!query} hidden={!list(true).length}>
        <summary>The numbers behind them</summary>
        {list(true)}
      </details>
      {!found.length && !house.length && !own && <p class="faint">No rule mentions that.</p>}
    </div>
  );
}
