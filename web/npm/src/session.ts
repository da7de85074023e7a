// A game at the table, which stays open between commands.
import { textOf } from "./commands.js";
import type { Table } from "./editor.js";
import type { Request, Response } from "./engine/messages.js";
import { closedError, EngineWorker, optionsJson } from "./engine/pool.js";
import { errorDiagnostic, HitdiceError, type Diagnostic } from "./errors.js";
import type { Encounter } from "./generated/files.js";
import type { Control, Seed } from "./options.js";
import type { PlayResult } from "./results.js";

export interface SessionOptions extends Pick<Control, "signal" | "files" | "optionNames"> {
  /** The journal so far, as the command or an earlier session wrote it. */
  journal?: string;
  seed?: Seed;
}

/** Aborting a command closes its session, whose `journal` can be opened again. */
export type CommandControl = Pick<Control, "signal" | "files" | "library">;

export interface LoadOptions extends CommandControl {
  /** The sides to bring, with commas between them. "foes" is all but the encounter's party. */
  only?: string;
}

/** A die that the player is to roll. */
export interface DieRequest {
  /** Such as "d20 for the attack by Knight". */
  text: string;
  low: number;
  high: number;
}

/** It has a `result`; or else an `error` or a `die`, and then nothing has changed. */
export interface Reply {
  result?: PlayResult;
  error?: Diagnostic;
  /** Give the roll to `answer`, or run another command to give this one up. */
  die?: DieRequest;
  /** What a terminal would show. */
  text: string;
  /** What the command has added to the journal. */
  added: string;
  table: Table;
}

/** Commands run in the order given. Call `close` to free it. */
export class Session {
  private worker?: EngineWorker;
  private queue: Promise<unknown> = Promise.resolve();

  private constructor(
    worker: EngineWorker,
    private text: string,
    private latest: Table,
    /** The last line of the given journal, if that was cut short. `journal` leaves it out. */
    readonly torn: string,
  ) {
    this.worker = worker;
  }

  /** Rejects if the journal is damaged; the diagnostic has the line. */
  static async open({ journal = "", seed, ...control }: SessionOptions = {}): Promise<Session> {
    const { signal, files, optionNames } = control;
    const worker = await EngineWorker.acquire(signal);
    try {
      const options = optionsJson({ seed });
      const response = await worker.request(
        { kind: "open", options, journal, files, optionNames },
        control,
      );
      if (response.error) throw new HitdiceError(response.error);
      const { torn, added } = response;
      const whole = journal.slice(0, journal.length - torn.length) + added;
      return new Session(worker, whole, tableOf(response), torn);
    } catch (error) {
      worker.release();
      throw error;
    }
  }

  /** Everything that has happened. Store it after each command, to go on later. */
  get journal(): string {
    return this.text;
  }

  get table(): Table {
    return this.latest;
  }

  get closed(): boolean {
    return !this.worker;
  }

  /** Runs a line of `hitdice play`, such as "attack Knight Ogre". */
  command(line: string, control: CommandControl = {}): Promise<Reply> {
    return this.send({ kind: "command", line, files: control.files }, control);
  }

  /** Brings an encounter's creatures to the table. */
  load(encounter: string | Encounter, { only, ...control }: LoadOptions = {}): Promise<Reply> {
    const files = { ...control.files, encounter: textOf(encounter) };
    const line = only ? `load encounter only="${only}"` : "load encounter";
    return this.command(line, { ...control, files });
  }

  /** Gives the die that the last reply asked for. With no `roll`, hitdice rolls it. */
  answer(roll: number | string = "", control: CommandControl = {}): Promise<Reply> {
    return this.send({ kind: "answer", roll: String(roll) }, control);
  }

  /** A journal with the state but not the past, which opens quickly however long the campaign. */
  snapshot(): Promise<string> {
    return this.enqueue(async () => {
      if (!this.worker) throw closedError();
      const { snapshot, error } = await this.worker.request({ kind: "snapshot" }, {});
      if (snapshot) return snapshot;
      throw failureOf(error);
    });
  }

  close(): void {
    this.worker?.release();
    this.worker = undefined;
  }

  private send(request: Request, control: CommandControl): Promise<Reply> {
    return this.enqueue(() => this.exchange(request, control));
  }

  private enqueue<T>(job: () => Promise<T>): Promise<T> {
    const result = this.queue.then(job);
    this.queue = result.catch(() => undefined);
    return result;
  }

  private async exchange(request: Request, control: CommandControl): Promise<Reply> {
    if (!this.worker) throw closedError();
    try {
      const response = await this.worker.request(request, control);
      const { error, die, added, rendered } = response;
      const table = (this.latest = tableOf(response));
      this.text += added;
      const result = rendered.json ? (JSON.parse(rendered.json) as PlayResult) : undefined;
      return { result, error, die, text: rendered.text ?? "", added, table };
    } catch (error) {
      this.close();
      throw error;
    }
  }
}

const failureOf = (error?: Diagnostic): HitdiceError =>
  new HitdiceError(error ?? errorDiagnostic("no_memory", "out of memory"));

function tableOf({ table, error }: Response): Table {
  if (table) return JSON.parse(table) as Table;
  throw failureOf(error);
}
