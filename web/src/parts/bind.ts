// Binds form fields to stored values.
import type { Signal } from "@preact/signals";
import type { Problem } from "../engine/messages";
import { quotes } from "./page-words";

interface Bound {
  value: string;
  invalid: boolean;
  onChange: (value: string) => void;
}

/** Returns the props that bind a field to one key of a stored record. */
export function binder<K extends string>(
  record: Signal<Record<K, string>>,
  problem?: Problem,
): (key: K) => Bound {
  return (key) => ({
    value: record.value[key],
    invalid: quotes(problem, record.value[key]),
    onChange: (value) => (record.value = { ...record.value, [key]: value }),
  });
}
