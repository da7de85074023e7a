// Moves the encounters and journeys that release 1 kept in local storage to the library.
import { titleOf } from "../document/title";
import type { Draft } from "../document/draft";
import { load, readStored } from "../store/stored";
import { fingerprint, idFor, type Item } from "./item";
import { UNCHANGED } from "./open-item";
import { apply, discardOnceStored, items, isLibraryStored } from "./storage";

const KEYS = ["", ".baseline", ".earlier", ".tried", ".baselines", ".luck"];

const isText = (value: unknown): value is string => typeof value === "string" && value !== "";

/** A key that holds no JSON is left as it is. */
function isReadable(key: string): boolean {
  try {
    return JSON.parse(load(key) ?? "") !== undefined;
  } catch {
    return false;
  }
}

async function migrateView(draft: Draft): Promise<void> {
  const { view, kind, examples } = draft;
  const keys = KEYS.map((key) => view + key).filter(isReadable);
  const before = keys.map(load);
  if (!keys.length) return;
  const listAt = (key: string): unknown[] => readStored<unknown[]>(view + key, []);
  const [earlier, tried] = [listAt(".earlier").filter(isText), listAt(".tried").filter(isText)];
  const pairs = listAt(".baselines").filter((pair) => Array.isArray(pair) && pair.every(isText));
  const baselines = new Map(pairs as [string, string][]);
  const luck = readStored(`${view}.luck`, { seed: UNCHANGED.seed, trials: UNCHANGED.trials });
  const sampling = { seed: String(luck.seed), trials: String(luck.trials) };
  const open = readStored<string>(view, "") || (examples[0] ?? "");
  baselines.set(open, readStored<string>(`${view}.baseline`, "") || (baselines.get(open) ?? ""));

  const isOwn = (text: string): boolean =>
    [text, baselines.get(text)].some((each) => each && !examples.includes(each));
  const found: Item[] = [];
  for (const text of [...new Set([open, ...earlier, ...tried, ...baselines.keys()])].filter(
    isOwn,
  )) {
    const name = await titleOf(text);
    // Release 1 kept no dates, only this order.
    const time = Date.now() - 1000 * found.length;
    const about = tried.includes(text) && text !== open ? "Left by Go back" : undefined;
    // The id follows from the text, so two tabs that move it make one item.
    const id = idFor(name, fingerprint(text));
    const baseline = baselines.get(text);
    found.push({ id, kind, name, text, made: time, time, about, baseline, ...sampling });
  }
  await isLibraryStored();
  // Another tab has moved them meanwhile.
  if (keys.some((key, i) => load(key) !== before[i])) return;
  const added = found.filter(({ id }) => !items.peek().has(id));
  const first = added.find(({ text }) => text === open);
  // As its own base, an item gives way to whatever another tab has made of it.
  apply(added.map((item) => ({ id: item.id, item, base: item })));
  keys.forEach(discardOnceStored);
  if (first) draft.resume({ id: first.id });
  else if (!isOwn(open)) draft.resume({ text: open, baseline: baselines.get(open), ...sampling });
}

export async function migrate(drafts: Draft[]): Promise<void> {
  for (const draft of drafts) await migrateView(draft);
}
