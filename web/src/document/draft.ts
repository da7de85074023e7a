import { signal, type Signal } from "@preact/signals";
import type { Fault, Request } from "../engine/messages";
import { notify } from "../store/notice";
import { onOpen } from "../store/route";
import { stored } from "../store/stored";
import type { Edit } from "./edits";
import { outlineOf, type Outline } from "./outline";

const MOST_EARLIER = 12;
const MOST_UNDONE = 200;
/** Changes closer together than this are undone as one. */
const ONE_CHANGE_MS = 700;

/** For lists and file names only; the library reads the real one. */
export function titleOf(text: string): string {
  return /^name: *["']?(.*?)["']?(?: +#.*)?$/m.exec(text)?.[1] || "Untitled";
}

/** An encounter or a journey that is being worked on. Its text is all there is to it. */
export class Draft {
  readonly text: Signal<string>;
  /** Those that were put aside to open another, latest first. */
  readonly earlier: Signal<string[]>;
  /** A seed that stays put keeps the figures still while something else is changed. */
  readonly luck: Signal<{ seed: string; trials: string }>;
  readonly file: string;
  readonly past = signal<string[]>([]);
  /** How many have been opened, for forms to start afresh with each. */
  readonly opened = signal(0);
  /** The latest text that is YAML, and why the present one is not. */
  readonly outline = signal<Outline>({ text: "" });
  readonly broken = signal<Fault | undefined>(undefined);

  private queue = Promise.resolve();
  private outlined?: string;
  private changed = 0;

  constructor(
    readonly kind: "fight" | "journey",
    readonly examples: string[],
  ) {
    this.text = stored(kind, examples[0] ?? "");
    this.earlier = stored<string[]>(`${kind}.earlier`, []);
    this.luck = stored(`${kind}.luck`, { seed: "1", trials: "" });
    this.file = `${kind}.yaml`;
    this.text.subscribe(() => void this.inTurn(() => this.survey()));
    onOpen(kind, (text, name) => {
      const kept = this.open(text);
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

  write(text: string, apart = false): void {
    if (text === this.text.peek()) return;
    if (apart || Date.now() - this.changed > ONE_CHANGE_MS)
      this.past.value = [...this.past.peek().slice(-MOST_UNDONE), this.text.peek()];
    this.changed = apart ? 0 : Date.now();
    this.text.value = text;
  }

  /** Whether there was work of the user's to put aside. */
  open(text: string): boolean {
    const old = this.text.peek();
    const keeps = old !== text && !this.examples.includes(old);
    const others = this.earlier.peek().filter((each) => each !== text && each !== old);
    this.earlier.value = (keeps ? [old, ...others] : others).slice(0, MOST_EARLIER);
    this.write(text, true);
    this.opened.value++;
    return keeps;
  }

  undo(): void {
    const past = this.past.peek();
    this.text.value = past.at(-1) ?? this.text.peek();
    this.past.value = past.slice(0, -1);
    this.changed = 0;
  }

  /** Each edit sees the outline that the one before it has left. */
  edit(...edits: Edit[]): Promise<void> {
    return this.inTurn(async () => {
      for (const edit of edits) {
        await this.survey();
        if (!this.broken.peek()) this.write(edit(this.outline.peek()));
      }
    });
  }

  private inTurn(job: () => Promise<void>): Promise<void> {
    return (this.queue = this.queue.then(job, job));
  }

  private async survey(): Promise<void> {
    while (this.outlined !== this.text.peek()) {
      const answer = await outlineOf((this.outlined = this.text.peek()));
      this.broken.value = answer.fault;
      if (!answer.fault) this.outline.value = answer.value;
    }
  }
}
