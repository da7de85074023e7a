import { batch, signal, type Signal } from "@preact/signals";
import type { Fault, Request } from "../engine/messages";
import { notify } from "../store/notice";
import { onOpen } from "../store/route";
import { onStored, stored, unsaved } from "../store/stored";
import { edited, remove, type SlowEdit } from "./edits";
import { carryIds } from "./identity";
import { nodeAt, outlineOf, type Node, type Outline, type Path } from "./outline";
import { titleIn, titleOf } from "./title";

const MOST_UNDONE = 200;
/** Changes closer together than this are undone as one. */
const ONE_CHANGE_MS = 700;

/** A text to go back or on to, and whether it is another document than the one at hand. */
interface Step {
  text: string;
  opens: boolean;
}

const without = (texts: string[], ...gone: string[]): string[] =>
  texts.filter((each) => !gone.includes(each));

/** An encounter or a journey that is being worked on. Its text is all there is to it. */
export class Draft {
  readonly text: Signal<string>;
  /** Those that were put aside to open another, latest first. Only the user deletes one. */
  readonly earlier: Signal<string[]>;
  /** Those that were left to go back to a baseline, likewise. */
  readonly tried: Signal<string[]>;
  /** The text as it was when it was pinned, or blank. */
  readonly baseline: Signal<string>;
  /** A seed that stays put keeps the figures still while something else is changed. */
  readonly luck: Signal<{ seed: string; trials: string }>;
  readonly file: string;
  readonly past = signal<Step[]>([]);
  readonly future = signal<Step[]>([]);
  /** How many have been opened, for forms to start afresh with each. */
  readonly opened = signal(0);
  /** The latest text that is YAML, and why the present one is not. */
  readonly outline = signal<Outline>({ source: "", text: "" });
  readonly broken = signal<Fault | undefined>(undefined);
  readonly title = signal("");
  /** Whether a change is still on its way. */
  readonly busy = signal(false);

  /** Each text that was put aside with a baseline, and that baseline. */
  private readonly baselines: Signal<[string, string][]>;
  private queue: Promise<unknown> = Promise.resolve();
  private outlined?: string;
  private outlinedAs = 0;
  private changed = 0;

  constructor(
    readonly kind: "fight" | "journey",
    readonly examples: string[],
  ) {
    const shelves = [`${kind}.earlier`, `${kind}.tried`, `${kind}.baselines`] as const;
    this.earlier = stored<string[]>(shelves[0], []);
    this.tried = stored<string[]>(shelves[1], []);
    this.baselines = stored<[string, string][]>(shelves[2], []);
    this.text = stored(kind, examples[0] ?? "", shelves);
    this.baseline = stored<string>(`${kind}.baseline`, "", shelves);
    this.luck = stored(`${kind}.luck`, { seed: "1", trials: "" });
    this.file = `${kind}.yaml`;
    this.text.subscribe(() => void this.settled());
    // To undo here would write over the other tab's work.
    onStored(kind, () => {
      this.past.value = this.future.value = [];
      this.opened.value++;
    });
    onOpen(kind, async (text, name) => {
      const kept = await this.open(text);
      notify(`Opened ${name}.${kept ? " What you had is under Open, Earlier." : ""}`);
    });
  }

  request(command: string, options: Request["options"] = {}, ...operands: string[]): Request {
    const { seed, trials } = this.luck.value;
    return {
      command,
      operands: [this.file, ...operands],
      options: { seed: seed.trim(), trials: trials.trim(), ...options },
      files: { [this.file]: this.text.value },
    };
  }

  /** The text, once every edit that is on its way has been made. */
  settled(): Promise<string> {
    return this.inTurn(() => this.text.peek());
  }

  write(text: string, apart = false): void {
    if (text === this.text.peek()) return;
    if (apart || Date.now() - this.changed > ONE_CHANGE_MS) this.remember(false);
    this.changed = apart ? 0 : Date.now();
    this.text.value = text;
  }

  /** Whether there was work of the user's to put aside. */
  open(text: string): Promise<boolean> {
    return this.inTurn(() => {
      if (text === this.text.peek()) return false;
      this.remember(true);
      return this.switchTo(text);
    });
  }

  goBack(): Promise<void> {
    return this.inTurn(() => {
      const [left, baseline] = [this.text.peek(), this.baseline.peek()];
      if (!baseline || left === baseline) return;
      this.shelve(this.tried);
      this.write(baseline, true);
      notify("What you had is under Open, Left by Go back.");
    });
  }

  forget(text: string): void {
    this.baselines.value = this.baselines.peek().filter(([owner]) => owner !== text);
    for (const shelf of [this.earlier, this.tried]) shelf.value = without(shelf.peek(), text);
  }

  undo(): Promise<void> {
    return this.retrace(this.past, this.future);
  }

  redo(): Promise<void> {
    return this.retrace(this.future, this.past);
  }

  /** The edits are one change. It is done when the outline shows it. */
  edit(...edits: SlowEdit[]): Promise<void> {
    return this.change(edits);
  }

  /** `edits` are for a node that takes more than the usual to remove. */
  remove(path: Path, edits: SlowEdit[] = [remove(path)]): Promise<void> {
    return this.change(edits, path);
  }

  private change(edits: SlowEdit[], removed?: Path): Promise<void> {
    const opened = this.opened.peek();
    return this.inTurn(async () => {
      while (opened === this.opened.peek() && !this.broken.peek()) {
        const before = this.outline.peek();
        const text = await edited(before, edits);
        const current = before.source === this.text.peek();
        if (current && text !== before.text) this.write(text, !!removed);
        await this.survey(current && removed ? nodeAt(before.root, removed) : undefined);
        if (current) return;
      }
    });
  }

  private remember(opens: boolean): void {
    this.past.value = [...this.past.peek().slice(-MOST_UNDONE), { text: this.text.peek(), opens }];
    this.future.value = [];
  }

  private retrace(from: Signal<Step[]>, to: Signal<Step[]>): Promise<void> {
    return this.inTurn(() => {
      const step = from.peek().at(-1);
      if (!step) return;
      from.value = from.peek().slice(0, -1);
      to.value = [...to.peek(), { ...step, text: this.text.peek() }];
      this.changed = 0;
      if (step.opens) this.switchTo(step.text);
      else this.text.value = step.text;
    });
  }

  /** Puts the text on a shelf, with its baseline. An example that nobody changed needs none. */
  private shelve(shelf: Signal<string[]>): boolean {
    const [text, baseline] = [this.text.peek(), this.baseline.peek()];
    const own = [text, baseline].some((each) => each && !this.examples.includes(each));
    if (!own) return false;
    const others = this.baselines.peek().filter(([owner]) => owner !== text);
    if (baseline) this.baselines.value = [[text, baseline], ...others];
    shelf.value = [text, ...without(shelf.peek(), text)];
    return true;
  }

  /** Each text is stored in its new place before it leaves the old. */
  private switchTo(text: string): boolean {
    const kept = this.shelve(this.earlier);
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

  private inTurn<T>(job: () => T | Promise<T>): Promise<T> {
    const run = (): Promise<T> => this.survey().then(job);
    const done: Promise<T> = this.queue
      .then(run, run)
      .finally(() => (this.busy.value = this.queue !== done));
    this.queue = done;
    this.busy.value = true;
    return done;
  }

  private async survey(removed?: Node): Promise<void> {
    while (this.outlined !== this.text.peek()) {
      const [text, opened] = [(this.outlined = this.text.peek()), this.opened.peek()];
      const answer = await outlineOf(text);
      this.broken.value = answer.fault;
      this.title.value = answer.fault ? await titleOf(text) : titleIn(answer.value);
      if (answer.fault) continue;
      if (opened === this.outlinedAs) carryIds(this.outline.peek(), answer.value, removed);
      this.outlinedAs = opened;
      this.outline.value = answer.value;
    }
  }
}
