import type { Signal } from "@preact/signals";
import type { Fault } from "../engine/messages";
import { quotes } from "./page-words";

interface Bound {
  value: string;
  invalid: boolean;
  onChange: (value: string) => void;
}

/** Gives the props that tie a field to one key of a stored record. */
export function binder<K extends string>(
  record: Signal<Record<K, string>>,
  fault?: Fault,
): (key: K) => Bound {
  return (key) => ({
    value: record.value[key],
    invalid: quotes(fault, record.value[key]),
    onChange: (value) => (record.value = { ...record.value, [key]: value }),
  });
}
