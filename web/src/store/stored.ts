// What the page keeps in the browser. docs/reference/page-storage.md lists the keys, which later
// versions must read.
import { effect, signal, type Signal } from "@preact/signals";

const PREFIX = "hitdice.1.";

/** Keys that the browser refused to store. The page shows a warning while there are any. */
export const unsaved = signal<ReadonlySet<string>>(new Set());

export function noteSaving(name: string, saved: boolean): void {
  const names = new Set(unsaved.peek());
  if (saved !== names.has(name)) return;
  if (saved) names.delete(name);
  else names.add(name);
  unsaved.value = names;
}

export function load(name: string): string | null {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    noteSaving(name, false);
    return null;
  }
}

export function save(name: string, text: string): boolean {
  let saved = true;
  try {
    localStorage.setItem(PREFIX + name, text);
  } catch {
    saved = false;
  }
  noteSaving(name, saved);
  return saved;
}

export function storedNames(start: string): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** Call it only for a key that `load` has read. */
export const discard = (name: string): void => localStorage.removeItem(PREFIX + name);

/** Calls back when another tab has changed it. */
function onStored(name: string, received: () => void): void {
  addEventListener("storage", ({ key }) => key === PREFIX + name && received());
}

function isLike<T>(value: unknown, model: T): value is T {
  return (
    value !== null && typeof value === typeof model && Array.isArray(value) === Array.isArray(model)
  );
}

export function readStored<T>(name: string, initial: T): T {
  try {
    const value: unknown = JSON.parse(load(name) ?? "null");
    if (!isLike(value, initial)) return initial;
    return typeof value === "object" && !Array.isArray(value) ? { ...initial, ...value } : value;
  } catch {
    return initial;
  }
}

/** A value that survives a reload, and is the same in every tab. A record gains any new keys. */
export function stored<T>(name: string, initial: T): Signal<T> {
  const state = signal(readStored(name, initial));
  let known = state.peek();
  effect(() => {
    const { value } = state;
    if (value !== known) save(name, JSON.stringify((known = value)));
  });
  onStored(name, () => (state.value = known = readStored(name, initial)));
  return state;
}
