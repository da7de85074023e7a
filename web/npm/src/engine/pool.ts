// The pool of workers. A worker cannot hear a message while it computes, so cancelling ends it.
import packed from "virtual:engine";
import { XzReadableStream } from "xz-decompress";
import { errorDiagnostic, HitdiceError } from "../errors.js";
import type { Control, Library } from "../options.js";
import type { FromWorker, Request, Response } from "./messages.js";
import { threadStarter, type Thread } from "./threads.js";

const MAX_IDLE = 4;
const idle: EngineWorker[] = [];

async function compile(): Promise<WebAssembly.Module> {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  const stream = new XzReadableStream(new Blob([bytes]).stream());
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}

async function load() {
  try {
    return { module: await compile(), startThread: await threadStarter() };
  } catch (error) {
    const cause = `hitdice needs WebAssembly with SIMD, and workers (${String(error)})`;
    throw new HitdiceError(errorDiagnostic("unsupported", cause));
  }
}

let loading: ReturnType<typeof load> | undefined;

/** It does one request at a time. */
export class EngineWorker {
  private readonly thread: Thread;
  private current?: { receive(message: FromWorker): void; reject(reason: unknown): void };
  private ended = false;
  /** The one that its thread has. */
  private library?: Library;

  private constructor({ module, startThread }: Awaited<ReturnType<typeof load>>) {
    this.thread = startThread(
      (message) => this.current?.receive(message),
      () => this.end(new HitdiceError(errorDiagnostic("crashed", "the calculation was stopped"))),
    );
    this.thread.post(module);
  }

  static async acquire(signal?: AbortSignal): Promise<EngineWorker> {
    const engine = await (loading ??= load());
    signal?.throwIfAborted();
    const worker = idle.pop() ?? new EngineWorker(engine);
    // A spare is kept ready, so that the next call need not wait for one to start.
    if (!idle.length) idle.push(new EngineWorker(engine));
    return worker;
  }

  /** Returns it to the pool. A request that is still running is rejected. */
  release(): void {
    if (!this.ended && !this.current && idle.length < MAX_IDLE) idle.push(this);
    else this.end(closedError());
  }

  request(request: Request, control: Control): Promise<Response> {
    const { signal, library } = control;
    const abort = (): void => this.end(signal?.reason);
    return new Promise<Response>((resolve, reject) => {
      signal?.throwIfAborted();
      if (this.ended) throw closedError();
      const receive = (message: FromWorker): void => {
        if (message.kind === "response") resolve(message);
        else if (message.kind === "progress") control.onProgress?.(message.progress);
        else if (message.kind === "preview") control.onPreview?.(JSON.parse(message.preview));
        else control.onDiagnostic?.(message.diagnostic);
      };
      if (library && library !== this.library) this.thread.post({ kind: "library", library });
      this.library = library ?? this.library;
      this.thread.post({ ...request, usesLibrary: !!library });
      this.thread.setBusy(true);
      this.current = { receive, reject };
      signal?.addEventListener("abort", abort);
    }).finally(() => {
      signal?.removeEventListener("abort", abort);
      this.current = undefined;
      this.thread.setBusy(false);
    });
  }

  private end(reason: unknown): void {
    this.ended = true;
    this.thread.terminate();
    this.current?.reject(reason);
    this.current = undefined;
    if (idle.includes(this)) idle.splice(idle.indexOf(this), 1);
  }
}

export const closedError = (): HitdiceError =>
  new HitdiceError(errorDiagnostic("closed", "the session is closed"));

/** C strings cannot hold a NUL, nor UTF-8 half of a surrogate pair, nor JSON a bigint. */
export function optionsJson(options: object): string {
  return JSON.stringify(options, (_, value: unknown) => {
    if (typeof value === "bigint") return String(value);
    return typeof value === "string" ? value.replace(/[\0\p{Cs}]/gu, "\ufffd") : value;
  });
}
