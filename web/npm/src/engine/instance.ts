// One instance of the WebAssembly engine. web/wasm/engine.c is the other side.
import type { Diagnostic } from "../errors.js";
import type { Files, Format, Library } from "../options.js";
import type { Request, Response, Update } from "./messages.js";

/** Strings are addresses, and flags are 0 or 1. */
interface Exports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): number;
  free(address: number): void;
  start(): number;
  add_file(path: number, bytes: number, size: number): number;
  add_to_buffer(buffer: number, bytes: number, size: number): void;
  expect(format: number): number;
  run(job: number, options: number): number;
  render(format: number, chartData: number): number;
  open_session(options: number, journal: number, size: number): number;
  command(line: number, size: number): void;
  answer(roll: number): void;
  table(): number;
  snapshot(): number;
}

const SEVERITIES = ["notice", "warning", "error"] as const;
const PATH_NONE = 0;
const PATH_FILE = 1;
const WASI_OK = 0;
const WASI_NOT_SUPPORTED = 52;

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export const emptyResponse = (): Response => ({
  kind: "response",
  rendered: {},
  written: {},
  added: "",
  torn: "",
});

/** Runs one job, or holds one session. */
export class Instance {
  private readonly engine: Exports;
  private response = emptyResponse();
  /** What has been copied into the engine's memory for the current request. */
  private copies: number[] = [];
  /** The engine reads only the files that it needs, so a large library costs little. */
  private library: Library = {};

  constructor(
    module: WebAssembly.Module,
    private readonly send: (update: Update) => void,
    private readonly optionNames: Record<string, string> = {},
  ) {
    const host = { ...this.hostCalls(), ...this.libraryCalls() };
    const imports = { host, wasi_snapshot_preview1: this.systemCalls(module) };
    this.engine = new WebAssembly.Instance(module, imports).exports as unknown as Exports;
    this.engine._initialize();
    if (!this.engine.start()) throw new RangeError("out of memory");
  }

  /** A session keeps the last library that it was given. */
  perform(request: Request, library = this.library): Response {
    const { engine } = this;
    this.library = library;
    const response = (this.response = emptyResponse());
    this.addFiles(request.files ?? {});
    if (request.kind === "job") {
      const known = request.formats.every((format) => engine.expect(this.copy(format)));
      if (known && engine.run(this.copy(request.job), this.copy(request.options)))
        this.render(request.formats, request.chartData);
    } else if (request.kind === "snapshot") {
      response.snapshot = this.take(engine.snapshot());
    } else if (this.play(request)) {
      if (!response.die && !response.error) this.render(["json", "text"]);
      response.table = this.take(engine.table());
    }
    for (const address of this.copies.splice(0)) engine.free(address);
    return response;
  }

  /** Whether there is a table to show. */
  private play(request: Exclude<Request, { kind: "job" | "snapshot" }>): boolean {
    const { engine } = this;
    if (request.kind === "open") return this.open(request.options, encoder.encode(request.journal));
    if (request.kind === "answer") {
      engine.answer(this.copy(request.roll));
    } else {
      const line = encoder.encode(request.line);
      engine.command(this.copy(line), line.length);
    }
    return true;
  }

  private open(options: string, journal: Uint8Array): boolean {
    const used = this.engine.open_session(this.copy(options), this.copy(journal), journal.length);
    if (used >= 0) this.response.torn = decoder.decode(journal.subarray(used));
    return used >= 0;
  }

  private addFiles(files: Files): void {
    for (const [path, content] of Object.entries(files)) {
      const bytes = typeof content === "string" ? encoder.encode(content) : content;
      if (!this.engine.add_file(this.copy(path), this.copy(bytes), bytes.length))
        throw new RangeError("out of memory");
    }
  }

  private render(formats: Format[], chartData = false): void {
    for (const format of formats)
      this.response.rendered[format] = this.take(
        this.engine.render(this.copy(format), Number(chartData)),
      );
  }

  /** The memory may have grown, so a view of it is never kept. */
  private bytes(address: number, size?: number): Uint8Array {
    return new Uint8Array(this.engine.memory.buffer, address >>> 0, size);
  }

  /** Copies into the engine's memory, with a terminating zero. */
  private copy(content: string | Uint8Array): number {
    const bytes = typeof content === "string" ? encoder.encode(content) : content;
    const address = this.engine.malloc(bytes.length + 1);
    if (!address) throw new RangeError("out of memory");
    this.copies.push(address);
    this.bytes(address).set(bytes);
    this.bytes(address)[bytes.length] = 0;
    return address;
  }

  private read(address: number): string {
    const bytes = this.bytes(address);
    return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /** Reads a string that the caller must free. */
  private take(address: number): string | undefined {
    const text = address ? this.read(address) : undefined;
    this.engine.free(address);
    return text;
  }

  private hostCalls(): WebAssembly.ModuleImports {
    const optional = (address: number): string | null => (address ? this.read(address) : null);
    return {
      diagnostic: (
        severity: 0 | 1 | 2,
        code: number,
        option: number,
        file: number,
        line: number,
        column: number,
        cause: number,
        message: number,
      ): void => {
        const whole = this.read(message);
        const diagnostic: Diagnostic = {
          severity: SEVERITIES[severity],
          code: this.read(code),
          cause: this.read(cause).split("\n")[0] ?? "",
          message: whole,
          excerpt: whole.split("\n").slice(1).join("\n"),
          option: optional(option),
          file: optional(file) || null,
          line,
          column,
        };
        if (diagnostic.severity === "error") this.response.error ??= diagnostic;
        else this.send({ kind: "diagnostic", diagnostic });
      },
      progress: (unit: number, done: number, planned: number): void =>
        this.send({ kind: "progress", progress: { unit: this.read(unit), done, planned } }),
      preview: (json: number): void => this.send({ kind: "preview", preview: this.read(json) }),
      option_name: (key: number): number => {
        const name = this.optionNames[this.read(key)];
        return typeof name === "string" ? this.copy(name) : 0;
      },
      append: (address: number, size: number): void => {
        this.response.added += decoder.decode(this.bytes(address, size));
      },
      ask_for_die: (text: number, low: number, high: number): void => {
        this.response.die = { text: this.read(text), low, high };
      },
    };
  }

  private libraryCalls(): WebAssembly.ModuleImports {
    const textAt = (address: number): string | undefined => {
      const path = this.read(address);
      return [this.response.written, this.library].find((all) => Object.hasOwn(all, path))?.[path];
    };
    const give = (buffer: number, text: string): void => {
      const bytes = encoder.encode(text);
      this.engine.add_to_buffer(buffer, this.copy(bytes), bytes.length);
      this.engine.free(this.copies.pop() ?? 0);
    };
    return {
      kind: (path: number): number => (textAt(path) === undefined ? PATH_NONE : PATH_FILE),
      read: (path: number, buffer: number): boolean => {
        const text = textAt(path);
        if (text) give(buffer, text);
        return text !== undefined;
      },
      list: (address: number, buffer: number): void => {
        const folder = `${this.read(address)}/`;
        const paths = Object.keys(this.library).filter((path) => path.startsWith(folder));
        give(buffer, paths.map((path) => `${path.slice(folder.length)}\n`).join(""));
      },
      write: (path: number, bytes: number, size: number): void => {
        this.response.written[this.read(path)] = decoder.decode(this.bytes(bytes, size));
      },
    };
  }

  /** The C library links in calls for files and streams, which the engine never makes. */
  private systemCalls(module: WebAssembly.Module): WebAssembly.ModuleImports {
    const view = (): DataView => new DataView(this.engine.memory.buffer);
    const unused = WebAssembly.Module.imports(module).map(
      ({ name }) => [name, () => WASI_NOT_SUPPORTED] as const,
    );
    return {
      ...Object.fromEntries(unused),
      environ_sizes_get: (count: number, size: number): number => {
        for (const address of [count, size]) view().setUint32(address, 0, true);
        return WASI_OK;
      },
      // Fresh seeds come from the clock, so calls in the same millisecond must see different times.
      clock_time_get: (_clock: number, _precision: bigint, time: number): number => {
        const nanoseconds = BigInt(Math.floor(Math.random() * 1e6));
        view().setBigUint64(time, BigInt(Date.now()) * 1_000_000n + nanoseconds, true);
        return WASI_OK;
      },
    };
  }
}
