// Opening and making items, each in the view that edits it.
import type { Draft } from "../document/draft";
import { titleOf, UNTITLED } from "../document/title";
import { draft as fight } from "../fight/state";
import { draft as journey } from "../journey/state";
import { go, onOpen } from "../store/route";
import type { Kind } from "./item";
import { addItem, copyItem, freeName, itemOf } from "./items";
import { KIND_INFO } from "./kinds";

/** The kinds that have a view of their own. */
export const VIEW_DRAFTS: Partial<Record<string, Draft>> = { encounter: fight, journey };

export async function openItem(id: string): Promise<void> {
  const draft = VIEW_DRAFTS[itemOf(id)?.kind ?? ""];
  await draft?.openItem(id);
  if (draft) go(draft.view);
  else go("library", id);
}

async function make(kind: Kind, party?: string): Promise<void> {
  const { blank, one } = KIND_INFO[kind];
  const text = await blank(party);
  const title = await titleOf(text);
  const name = freeName(kind, title === UNTITLED ? `New ${one}` : title);
  await openItem((await copyItem({ kind, name, text }, name)).id);
}

for (const kind of ["party", "rules"] as const)
  onOpen(kind, async (text, file) => {
    const title = await titleOf(text);
    const name = title === UNTITLED ? file.replace(/\.\w+$/, "") : title;
    await openItem(addItem({ kind, name, text }).id);
  });

let making: Promise<void> | undefined;

/** A second tap while the first is at work makes no second item. */
export const newItem = (kind: Kind, party?: string): Promise<void> =>
  (making ??= make(kind, party).finally(() => (making = undefined)));
