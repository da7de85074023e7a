// The drafts of parties, monsters and house rules. Each item has one, whichever view edits it.
import { untracked } from "@preact/signals";
import { Draft } from "../document/draft";
import { itemOf } from "./items";

const drafts = new Map<string, Draft>();

export function draftOf(id: string): Draft {
  const draft = drafts.get(id) ?? untracked(() => new Draft(itemOf(id)?.kind ?? "party", [], id));
  drafts.set(id, draft);
  return draft;
}
