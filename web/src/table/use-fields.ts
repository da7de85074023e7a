// The state of a form.
import { useSignal } from "@preact/signals";
import { binder } from "../parts/bind";

/** The values as typed, and the props that bind a field to one of them. */
export function useFields<K extends string>(
  initial: Record<K, string>,
): [Record<K, string>, ReturnType<typeof binder<K>>] {
  const record = useSignal(initial);
  return [record.value, binder(record)];
}
