// Which list the Library view shows.
import { signal } from "@preact/signals";
import { go } from "../store/route";
import type { Kind } from "./item";

export type Shelf = Kind | "campaign" | "bin";

export const shelf = signal<Shelf>("encounter");

export function showShelf(chosen: Shelf): void {
  shelf.value = chosen;
  go("library");
}
