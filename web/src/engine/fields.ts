// The engine's tables of fields, so that the page lists no rule itself.
import { signal } from "@preact/signals";
import type { FieldsResult } from "hitdice";
import { ask } from "./run";

/** Empty until the engine has answered. */
export const fields = signal<FieldsResult>({
  top: [],
  rules: [],
  side: [],
  creature: [],
  attack: [],
  house_rules: [],
  monster_rules: [],
  tables: {},
  triggers: [],
  words: { damage_types: [], conditions: [], spells: [], old_school_spells: [], terrain: [] },
  targets: [],
  tactics: [],
  fifth_classes: [],
  classic_classes: [],
});

void ask("fields", {}).then((answer) => {
  if (!answer.problem) fields.value = answer.value;
});
