import { signal } from "@preact/signals";
import { ask } from "./pool";

export interface FieldInfo {
  name: string;
  help: string | null;
  kind: "flag" | "choice" | "text";
  choices: string[];
}

export type Fields = Record<"top" | "rules" | "side" | "creature" | "attack", FieldInfo[]> &
  Record<"targets" | "tactics" | "fifth_classes" | "classic_classes", string[]>;

/** The library's own tables, so that the page lists no rule itself. Empty for the first moment. */
export const fields = signal<Fields>({
  top: [],
  rules: [],
  side: [],
  creature: [],
  attack: [],
  targets: [],
  tactics: [],
  fifth_classes: [],
  classic_classes: [],
});

void ask<Fields>({ command: "fields" }).then((answer) => {
  if (!answer.problem) fields.value = answer.value;
});
