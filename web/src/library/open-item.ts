// The item that a draft has open. An example is no item until its text is changed.
import { batch, computed, type ReadonlySignal, type Signal } from "@preact/signals";
import type { Item, Kind } from "./item";
import { addItem, changeItem, itemOf, itemsOf, latestFirst } from "./items";

/** What is edited of an item. An example has a blank `id`. */
export type Version = Required<Pick<Item, "id" | "text" | "baseline" | "seed" | "trials">>;

/** The seed is fixed by default, so that the results change only when the document does. */
export const UNCHANGED: Version = { id: "", text: "", baseline: "", seed: "1", trials: "" };

export const versionOf = (item: Item): Version => ({
  id: item.id,
  text: item.text,
  baseline: item.baseline ?? UNCHANGED.baseline,
  seed: item.seed ?? UNCHANGED.seed,
  trials: item.trials ?? UNCHANGED.trials,
});

export class OpenItem {
  readonly item: ReadonlySignal<Item | undefined>;
  readonly version: ReadonlySignal<Version>;

  /** `chosen` is an item's id, or else an example. If there is a `first` example, an item that
   * goes to the bin gives way to the latest of its kind, or to that. */
  constructor(
    private readonly kind: Kind,
    private readonly chosen: Signal<Version>,
    first: () => string | undefined,
  ) {
    this.item = computed(() => {
      const { id, text } = chosen.value;
      const item = itemOf(id);
      if (text || first() === undefined || (item && !item.binned)) return item;
      return itemsOf(kind).toSorted(latestFirst)[0];
    });
    this.version = computed(() => {
      if (this.item.value) return versionOf(this.item.value);
      return chosen.value.text ? chosen.value : { ...UNCHANGED, text: first() ?? "" };
    });
  }

  choose(version: Partial<Version>): void {
    this.chosen.value = { ...UNCHANGED, ...(version.id ? { id: version.id } : version) };
  }

  /** Adds an item, and opens it. */
  add(name: string, version: Partial<Version> & { text: string }): void {
    batch(() => this.choose(addItem({ ...version, id: undefined, kind: this.kind, name })));
  }

  /** `name` is for the item that an example becomes. */
  change(fields: Partial<Omit<Version, "id">>, name: string): void {
    const now = this.version.peek();
    batch(() => {
      if (now.id) changeItem(now.id, fields);
      if (!now.id && fields.text !== undefined) this.add(name, { ...now, ...fields });
      else if (!now.id || now.id !== this.chosen.peek().id) this.choose({ ...now, ...fields });
    });
  }
}
