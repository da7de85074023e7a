// Binds form fields to stored values.
import type { Problem } from "../engine/run";

/** A signal, or anything that is read and set like one. */
export interface Writable<T> {
  value: T;
}

interface Bound {
  value: string;
  invalid: boolean;
  onChange: (value: string) => void;
}

/** Returns the props that bind a field to one key of a stored record. */
export function binder<K extends string>(
  record: Writable<Record<K, string>>,
  problem?: Problem,
): (key: K) => Bound {
  return (key) => ({
    value: record.value[key],
    invalid: concerns(problem, record.value[key]),
    onChange: (value) => (record.value = { ...record.value, [key]: value }),
  });
}

/** Whether an error is about the value that was typed in a field. */
export function concerns(problem: Problem | undefined, value: string): boolean {
  const typed = value.trim();
  const quoted = problem?.excerpt.split("\n")[0];
  return !!typed && [problem?.given, quoted].some((each) => each?.trim() === typed);
}

/** People write a range as "4 to 12". */
export const asRange = (values: string): string => values.trim().replace(/\s+to\s+/, "..");
