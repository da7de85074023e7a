// The document being edited, with its undo history.
import { batch, computed, signal, type ReadonlySignal, type Signal } from "@preact/signals";
import type { Problem } from "../engine/run";
import { isNamedInText, type Item, type Kind } from "../library/item";
import { addItem, changeItem, itemOf, restoreItems } from "../library/items";
import { OpenItem, UNCHANGED, type Version } from "../library/open-item";
import { libraryLoaded } from "../library/storage";
import type { Writable } from "../parts/bind";
import { notify } from "../store/notice";
import { onOpen } from "../store/route";
import { stored } from "../store/stored";
import { edited, remove, type AsyncEdit } from "./edits";
import { copyIds } from "./node-ids";
import { nodeAt, outlineOf, type Node, type Outline, type Path } from "./outline";
import { titleIn, titleOf, UNTITLED } from "./title";

const MAX_UNDO = 200;
/** Changes closer together than this are undone as one. */
const ONE_CHANGE_MS = 700;

/** An undo or redo step: what was there, and whether that is a different document. */
type Step = Version & { opens: boolean };
type Sampling = Pick<Version, "seed" | "trials">;

/** The edits that still wait for the engine. The browser asks before it closes the page on them. */
const unapplied = new Set<AsyncEdit[]>();
addEventListener("beforeunload", (event) => void (unapplied.size && event.preventDefault()));

/** A library item being edited. Its text is the only source of truth. */
export class Draft {
  /** The view of an encounter or a journey, which also names its links and its stored keys. */
  readonly view: "fight" | "journey";
  /** Undefined for an unchanged example. */
  readonly item: ReadonlySignal<Item | undefined>;
  readonly text = computed(() => this.source.version.value.text);
  /** The text as it was when it was pinned, or blank. */
  readonly baseline = computed(() => this.source.version.value.baseline);
  readonly sampling: Writable<Sampling>;
  readonly past = signal<Step[]>([]);
  readonly future = signal<Step[]>([]);
  /** Counts the documents opened. Forms use it as a key, to reset their state. */
  readonly opened = signal(0);
  /** The outline of the last text that parsed; `broken` says why the current one does not. */
  readonly outline = signal<Outline>({ source: "", text: "" });
  readonly broken = signal<Problem | undefined>(undefined);
  readonly title = computed(() => this.item.value?.name ?? this.titleInText.value);
  /** Whether the text has been read once. A form shown before that would be blank. */
  readonly isRead = computed(() => this.titleInText.value !== "");
  /** Whether an edit is still being applied. */
  readonly busy = signal(false);
  /** Brings the rest of the text into line with what an edit has made of the outline. */
  afterEdit = (_: Outline, text: string): string | Promise<string> => text;

  private readonly source: OpenItem;
  private readonly titleInText = signal("");
  private queue: Promise<unknown> = libraryLoaded;
  private outlined?: string;
  private outlinedAs = 0;
  private titledAs = -1;
  private changed = 0;
  /** What this draft last made of its document. Anything else came from another tab or view. */
  private own?: Version;

  /** With an `id` it edits that item. Without, it is the Fight or Journey view's, and opens any. */
  constructor(
    readonly kind: Kind,
    readonly examples: string[],
    id?: string,
  ) {
    this.view = kind === "journey" ? "journey" : "fight";
    const chosen = id ? signal({ ...UNCHANGED, id }) : stored(`${this.view}.open`, UNCHANGED);
    this.source = new OpenItem(kind, chosen, () => this.examples[0]);
    this.item = this.source.item;
    const { version } = this.source;
    const setSampling = ({ seed, trials }: Sampling): void => this.save({ seed, trials });
    this.sampling = {
      get value() {
        return { seed: version.value.seed, trials: version.value.trials };
      },
      set value(sampling) {
        setSampling(sampling);
      },
    };
    version.subscribe((now) => this.follow(now));
    this.text.subscribe(() => void this.settled());
    if (!id) onOpen(this.view, (...given) => void this.openFile(...given));
  }

  /** The text with its seed and number of trials, as the options of a job. */
  get input(): { text: string; seed: string; trials: string } {
    const { seed, trials } = this.sampling.value;
    return { text: this.text.value, seed: seed.trim(), trials: trials.trim() };
  }

  /** The text, once all pending edits are applied. */
  settled(): Promise<string> {
    return this.enqueue(() => this.text.peek());
  }

  write(text: string, apart = false): void {
    if (text === this.text.peek()) return;
    if (apart || Date.now() - this.changed > ONE_CHANGE_MS) this.remember(false);
    this.changed = apart ? 0 : Date.now();
    this.save({ text });
  }

  /** A blank text unpins. */
  pin(baseline: string): void {
    this.save({ baseline });
  }

  /** Opens the text as a new item, unless it is an example. `name` is for a text that has none. */
  open(text: string, sampling: Partial<Sampling> = {}, name = UNTITLED): Promise<void> {
    const given = Object.fromEntries(Object.entries(sampling).filter(([, v]) => v !== undefined));
    return this.enqueue(async () => {
      if (text === this.text.peek()) return this.save(given);
      const title = await titleOf(text);
      this.remember(true);
      this.switchTo(() => {
        if (this.examples.includes(text)) this.source.choose({ ...given, text });
        else this.source.add(title === UNTITLED ? name : title, { ...given, text });
      });
    });
  }

  openItem(id: string): Promise<void> {
    return this.enqueue(() => {
      if (id === this.item.peek()?.id) return;
      this.remember(true);
      this.switchTo(() => this.source.choose({ id }));
    });
  }

  /** Opens an item or an example as if it had been open when the page last closed. */
  resume(version: Partial<Version>): void {
    this.source.choose(version);
  }

  goBack(): Promise<void> {
    return this.enqueue(() => {
      const { text, baseline, seed, trials } = this.source.version.peek();
      if (!baseline || text === baseline) return;
      const [kind, name, about] = [this.kind, this.title.peek(), "Left by Go back"];
      addItem({ kind, name, text, baseline, seed, trials, about, binned: Date.now() });
      this.write(baseline, true);
      notify("What you had is in the Library’s bin.");
    });
  }

  undo(): Promise<void> {
    return this.stepThrough(this.past, this.future);
  }

  redo(): Promise<void> {
    return this.stepThrough(this.future, this.past);
  }

  /** Applies the edits as one undo step, and resolves when the outline is up to date. */
  edit(...edits: AsyncEdit[]): Promise<void> {
    return this.change(edits);
  }

  /** Pass `edits` if removing the node needs more than deleting its text. */
  remove(path: Path, edits: AsyncEdit[] = [remove(path)]): Promise<void> {
    return this.change(edits, path);
  }

  private change(edits: AsyncEdit[], removed?: Path): Promise<void> {
    const opened = this.opened.peek();
    unapplied.add(edits);
    const applying = this.enqueue(async () => {
      while (opened === this.opened.peek() && !this.broken.peek()) {
        const before = this.outline.peek();
        const text = await this.afterEdit(before, await edited(before, edits));
        const current = before.source === this.text.peek();
        if (current && text !== before.text) this.write(text, !!removed);
        if (current) unapplied.delete(edits);
        await this.updateOutline(current && removed ? nodeAt(before.root, removed) : undefined);
        if (current) return;
      }
    });
    return applying.finally(() => unapplied.delete(edits));
  }

  private async openFile(text: string, name: string, sampling?: Partial<Sampling>): Promise<void> {
    await this.open(text, sampling, /^(.+)\.\w+$/.exec(name)?.[1]);
    notify(`Opened ${name}.${this.item.peek() ? " It is in the Library." : ""}`);
  }

  private save(fields: Partial<Version>): void {
    this.act(() => this.source.change(fields, this.title.peek() || UNTITLED));
  }

  private act(change: () => void): void {
    batch(() => {
      change();
      this.own = this.source.version.peek();
    });
  }

  private switchTo(open: () => void): void {
    this.act(() => (open(), this.opened.value++));
    this.changed = 0;
  }

  /** Undoing past a change that was made elsewhere would overwrite it. */
  private follow(now: Version): void {
    if (now.id === this.own?.id && now.text === this.own.text) return;
    this.switchTo(() => (this.past.value = this.future.value = []));
  }

  private remember(opens: boolean): void {
    const step = { ...this.source.version.peek(), opens };
    this.past.value = [...this.past.peek().slice(-MAX_UNDO), step];
    this.future.value = [];
  }

  private stepThrough(from: Signal<Step[]>, to: Signal<Step[]>): Promise<void> {
    return this.enqueue(() => {
      const step = from.peek().at(-1);
      if (!step) return;
      const { opens, ...version } = step;
      from.value = from.peek().slice(0, -1);
      to.value = [...to.peek(), { ...this.source.version.peek(), opens }];
      this.changed = 0;
      if (!opens) return this.save({ text: step.text });
      const item = itemOf(step.id);
      if (item?.binned) restoreItems([item.id]);
      this.switchTo(() => this.source.choose(version));
      // It was changed or deleted since, so the steps beyond are not its own.
      if (step.id && item?.text !== step.text) from.value = [];
    });
  }

  private enqueue<T>(job: () => T | Promise<T>): Promise<T> {
    const run = (): Promise<T> => this.updateOutline().then(job);
    const done: Promise<T> = this.queue
      .then(run, run)
      .finally(() => (this.busy.value = this.queue !== done));
    this.queue = done;
    this.busy.value = true;
    return done;
  }

  private async updateOutline(removed?: Node): Promise<void> {
    while (this.outlined !== this.text.peek() || this.titledAs !== this.opened.peek()) {
      const [text, opened] = [(this.outlined = this.text.peek()), this.opened.peek()];
      const answer = await outlineOf(text);
      this.broken.value = answer.problem;
      this.entitle(answer.problem ? await titleOf(text) : titleIn(answer.value), opened);
      if (answer.problem) continue;
      if (opened === this.outlinedAs) copyIds(this.outline.peek(), answer.value, removed);
      this.outlinedAs = opened;
      this.outline.value = answer.value;
    }
  }

  /** The item takes its text's name. It keeps its own if the text never had one. */
  private entitle(title: string, opened: number): void {
    const cleared = opened === this.titledAs && title !== this.titleInText.peek();
    this.titledAs = opened;
    this.titleInText.value = title;
    const item = this.item.peek();
    if (!item || item.text !== this.outlined || !isNamedInText(item.kind)) return;
    if (item.name !== title && (title !== UNTITLED || cleared))
      changeItem(item.id, { name: title });
  }
}
