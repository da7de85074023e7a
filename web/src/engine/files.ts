// The library as the files that the engine reads.
import { signal } from "@preact/signals";
import type { Files } from "hitdice";

/** The texts that `include:` can name, by their paths. */
export const includable = signal<Record<string, string>>({});

/** The user's own monsters, where the engine looks for its library. */
export const bestiaryFiles = signal<Files>({});

let bestiaryVersion = 0;
bestiaryFiles.subscribe(() => bestiaryVersion++);

/** The files that a text names, and those that they name in turn. */
export function includedBy(text: string): Record<string, string> {
  const all = Object.entries(includable.value);
  const found: Record<string, string> = {};
  for (const texts = [text]; texts.length;) {
    const next = texts.pop() ?? "";
    for (const [path, content] of all)
      if (!(path in found) && next.includes(path)) texts.push((found[path] = content));
  }
  return found;
}

/** All that the engine may need to read this text. */
export const filesFor = (text: string): Files => ({ ...bestiaryFiles.value, ...includedBy(text) });

/** Differs whenever `filesFor(text)` does. */
export const filesKey = (text: string): string =>
  JSON.stringify([bestiaryFiles.value && bestiaryVersion, includedBy(text)]);
