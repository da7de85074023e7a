// A party as the engine understands it.
import type { Control, Diagnostic, ParsedEncounter } from "hitdice";
import { scalar } from "../document/edits";
import { runRequest, type Answer } from "../engine/run";
import { game } from "../game/game";
import { itemOf } from "../library/items";
import { isWarning } from "../parts/result";

export interface ReadParty extends ParsedEncounter {
  /** The text that the positions are in. */
  text: string;
  warnings: Diagnostic[];
}

/** The engine guesses 2024 for a single member of 2024, who does not change the table's game. */
export function presetOf({ rules, entries }: ParsedEncounter): string | undefined {
  const { edition, year = "2014", preset } = game.value;
  const ofOurs = entries.some(
    ([, { sheet }]) => typeof sheet === "string" && sheet.startsWith(year),
  );
  return edition === "5e" && ofOurs ? preset : rules.preset;
}

/** With no `preset`, the engine guesses one from the members. */
export async function readParty(
  id: string,
  preset = "",
  control: Control = {},
): Promise<Answer<ReadParty>> {
  const text = itemOf(id)?.text ?? "";
  const rules = preset && `rules: ${scalar(preset)}\n`;
  // Under the party's own name, the positions in its file are given.
  const options = { text: `${rules}sides: {Party: {include: ${scalar(id)}}}`, file: id };
  const warnings: Diagnostic[] = [];
  let value: ReadParty | undefined;
  const answer = await runRequest({ job: "preview", options }, [], {
    ...control,
    onDiagnostic: (each) => isWarning(each) && warnings.push(each),
    onPreview: (update) => update.stage === "parsed" && (value = { ...update, text, warnings }),
  });
  // With one side there is no fight, so the job always ends in an error.
  return value ? { value } : (answer as Answer<never>);
}
