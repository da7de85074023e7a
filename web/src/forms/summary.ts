// A record in a line, for when it is folded.
import type { TableName, Written } from "hitdice";
import { keyOf } from "../document/outline";
import { capitalised, labelOf } from "./labels";
import { entryOf, isRecord, textAt, type Values } from "./values";

const TITLES = ["name", "rule", "spell", "condition", "monster", "character", "rolled"];

function wordsOf(value: Written): string {
  if (!isRecord(value)) return Array.isArray(value) ? value.map(wordsOf).join(", ") : value;
  const pairs = Object.entries(value);
  const bare = ["ability", "dc", "name", "condition"];
  return pairs.map(([key, each]) => phrase(bare.includes(key) ? "" : key, each)).join(" ");
}

const phrase = (label: string, value: Written): string =>
  value === "yes" && label ? label : `${label} ${wordsOf(value)}`.trim();

export function titleOf(record: Values): string {
  const value = TITLES.map((key) => entryOf(record, key)?.[1]).find(Boolean);
  return capitalised(wordsOf(value ?? ""));
}

/** A rule reads as a sentence. */
function ruleSummary(rule: Values, rest: string): string {
  const trigger = textAt(rule, "trigger");
  const tests = entryOf(rule, "when")?.[1];
  const own = !/^(an? |any|its? |fight|round|effect)/.test(trigger);
  const subject = own ? (trigger.startsWith("turn") ? "its " : "it ") : "";
  const start = [trigger && `when ${subject}${trigger}`, tests && `if ${wordsOf(tests)}`];
  return capitalised([start.filter(Boolean).join(", "), rest].filter(Boolean).join(": "));
}

export function summaryOf(table: TableName, record: Values): string {
  const isRule = table === "rule" || table === "step";
  const title = TITLES.find((key) => entryOf(record, key));
  const said = [title, "notes", ...(isRule ? ["trigger", "when", "rule"] : [])];
  const label = (key: string): string =>
    isRule
      ? key.replaceAll("_", " ")
      : labelOf(table, key).replace(/^.(?![A-Z])/, (c) => c.toLowerCase());
  const rest = Object.entries(record)
    .filter(([key]) => !said.includes(keyOf(key)))
    .map(([key, value]) => phrase(label(keyOf(key)), value))
    .join(" · ");
  return isRule ? ruleSummary(record, rest) : rest;
}
