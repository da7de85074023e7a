// The document being edited, with its undo history and saved versions.
import { batch, signal, type Signal } from "@preact/signals";
import type { Problem } from "../engine/run";
import { notify } from "../store/notice";
import { onOpen } from "../store/route";
import { onStored, stored, unsaved } from "../store/stored";
import { edited, remove, type AsyncEdit } from "./edits";
import { copyIds } from "./node-ids";
import { nodeAt, outlineOf, type Node, type Outline, type Path } from "./outline";
import { titleIn, titleOf } from "./title";

const MAX_UNDO = 200;
/** Changes closer together than this are undone as one. */
const ONE_CHANGE_MS = 700;

/** An undo or redo step: its text, and whether that is a different document. */
interface Step {
  text: string;
  opens: boolean;
}

const without = (texts: string[], ...gone: string[]): string[] =>
  texts.filter((each) => !gone.includes(each));

/** The encounter or journey being edited. Its text is the only source of truth. */
export class Draft {
  readonly text: Signal<string>;
  /** Documents that were replaced by opening another, latest first. Only the user deletes one. */
  readonly earlier: Signal<string[]>;
  /** Documents that were replaced by going back to the baseline, latest first. */
  readonly tried: Signal<string[]>;
  /** The text as it was when it was pinned, or blank. */
  readonly baseline: Signal<string>;
  /** The seed is fixed by default, so that the results change only when the document does. */
  readonly sampling: Signal<{ seed: string; trials: string }>;
  readonly past = signal<Step[]>([]);
  readonly future = signal<Step[]>([]);
  /** Counts the documents opened. Forms use it as a key, to reset their state. */
  readonly opened = signal(0);
  /** The outline of the last text that parsed; `broken` says why the current one does not. */
  readonly outline = signal<Outline>({ source: "", text: "" });
  readonly broken = signal<Problem | undefined>(undefined);
  readonly title = signal("");
  /** Whether an edit is still being applied. */
  readonly busy = signal(false);

  /** Pairs of a saved document and its baseline. */
  private readonly baselines: Signal<[string, string][]>;
  private queue: Promise<unknown> = Promise.resolve();
  private outlined?: string;
  private outlinedAs = 0;
  private changed = 0;

  constructor(
    readonly kind: "fight" | "journey",
    readonly examples: string[],
  ) {
    const lists = [`${kind}.earlier`, `${kind}.tried`, `${kind}.baselines`] as const;
    this.earlier = stored<string[]>(lists[0], []);
    this.tried = stored<string[]>(lists[1], []);
    this.baselines = stored<[string, string][]>(lists[2], []);
    this.text = stored(kind, examples[0] ?? "", lists);
    this.baseline = stored<string>(`${kind}.baseline`, "", lists);
    // "luck" is the key that release 1 stored these under.
    this.sampling = stored(`${kind}.luck`, { seed: "1", trials: "" });
    this.text.subscribe(() => void this.settled());
    // Undoing here would overwrite the other tab's work.
    onStored(kind, () => {
      this.past.value = this.future.value = [];
      this.opened.value++;
    });
    onOpen(kind, async (text, name) => {
      const kept = await this.open(text);
      notify(`Opened ${name}.${kept ? " What you had is under Open, Earlier." : ""}`);
    });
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
    this.text.value = text;
  }

  /** Resolves to whether the replaced document was saved under Earlier. */
  open(text: string): Promise<boolean> {
    return this.enqueue(() => {
      if (text === this.text.peek()) return false;
      this.remember(true);
      return this.switchTo(text);
    });
  }

  goBack(): Promise<void> {
    return this.enqueue(() => {
      const [left, baseline] = [this.text.peek(), this.baseline.peek()];
      if (!baseline || left === baseline) return;
      this.saveTo(this.tried);
      this.write(baseline, true);
      notify("What you had is under Open, Left by Go back.");
    });
  }

  forget(text: string): void {
    this.baselines.value = this.baselines.peek().filter(([owner]) => owner !== text);
    for (const list of [this.earlier, this.tried]) list.value = without(list.peek(), text);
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
    return this.enqueue(async () => {
      while (opened === this.opened.peek() && !this.broken.peek()) {
        const before = this.outline.peek();
        const text = await edited(before, edits);
        const current = before.source === this.text.peek();
        if (current && text !== before.text) this.write(text, !!removed);
        await this.updateOutline(current && removed ? nodeAt(before.root, removed) : undefined);
        if (current) return;
      }
    });
  }

  private remember(opens: boolean): void {
    this.past.value = [...this.past.peek().slice(-MAX_UNDO), { text: this.text.peek(), opens }];
    this.future.value = [];
  }

  private stepThrough(from: Signal<Step[]>, to: Signal<Step[]>): Promise<void> {
    return this.enqueue(() => {
      const step = from.peek().at(-1);
      if (!step) return;
      from.value = from.peek().slice(0, -1);
      to.value = [...to.peek(), { ...step, text: this.text.peek() }];
      this.changed = 0;
      if (step.opens) this.switchTo(step.text);
      else this.text.value = step.text;
    });
  }

  /** Saves the text and its baseline in `list`, unless it is an unchanged example. */
  private saveTo(list: Signal<string[]>): boolean {
    const [text, baseline] = [this.text.peek(), this.baseline.peek()];
    const own = [text, baseline].some((each) => each && !this.examples.includes(each));
    if (!own) return false;
    const others = this.baselines.peek().filter(([owner]) => owner !== text);
    if (baseline) this.baselines.value = [[text, baseline], ...others];
    list.value = [text, ...without(list.peek(), text)];
    return true;
  }

  /** Each text is stored in its new place before it leaves the old. */
  private switchTo(text: string): boolean {
    const kept = this.saveTo(this.earlier);
    const baseline = this.baselines.peek().find(([owner]) => owner === text)?.[1] ?? "";
    batch(() => {
      this.text.value = text;
      this.baseline.value = baseline;
      this.opened.value++;
    });
    if (!unsaved.peek().has(this.kind)) this.forget(text);
    this.changed = 0;
    return kept;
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
    while (this.outlined !== this.text.peek()) {
      const [text, opened] = [(this.outlined = this.text.peek()), this.opened.peek()];
      const answer = await outlineOf(text);
      this.broken.value = answer.problem;
      this.title.value = answer.problem ? await titleOf(text) : titleIn(answer.value);
      if (answer.problem) continue;
      if (opened === this.outlinedAs) copyIds(this.outline.peek(), answer.value, removed);
      this.outlinedAs = opened;
      this.outline.value = answer.value;
    }
  }
}
