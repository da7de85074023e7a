// The row whose monster's sheet is open.
import { signal } from "@preact/signals";
import type { Draft } from "../../document/draft";
import { nodeAt, type Path } from "../../document/outline";

export const openMonster = signal<{ draft: Draft; path: Path } | null>(null);

export function openMonsterSheet(draft: Draft, path: Path): void {
  const { root } = draft.outline.peek();
  const list = nodeAt(root, path.slice(0, -1));
  const row = nodeAt(root, path);
  // A row that is only words gets a new id when it becomes a record, but keeps its place.
  const place = list?.kind === "list" && row ? list.items?.indexOf(row) : undefined;
  openMonster.value = { draft, path: place === undefined ? path : path.with(-1, place) };
}
