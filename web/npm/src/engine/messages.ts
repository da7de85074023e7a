// What passes between the caller's thread and a worker.
import type { Diagnostic } from "../errors.js";
import type { Files, Format, Library, Progress } from "../options.js";

interface Start {
  /** As JSON. */
  options: string;
  optionNames?: Record<string, string>;
}

export type Request = { files?: Files; usesLibrary?: boolean } & (
  | (Start & { kind: "job"; job: string; formats: Format[]; chartData?: boolean })
  | (Start & { kind: "open"; journal: string })
  | { kind: "command"; line: string }
  | { kind: "answer"; roll: string }
  | { kind: "snapshot" }
);

/** Sent while a request runs. A preview is JSON. */
export type Update =
  | { kind: "progress"; progress: Progress }
  | { kind: "preview"; preview: string }
  | { kind: "diagnostic"; diagnostic: Diagnostic };

/** The end of a request. The keys from `table` on are a session's. */
export interface Response {
  kind: "response";
  error?: Diagnostic;
  rendered: Partial<Record<Format, string>>;
  /** What `import` has written to the library. */
  written: Record<string, string>;
  /** JSON. It is absent if the session cannot go on. */
  table?: string;
  die?: { text: string; low: number; high: number };
  snapshot?: string;
  added: string;
  torn: string;
}

export type ToWorker = WebAssembly.Module | { kind: "library"; library: Library } | Request;
export type FromWorker = Update | Response;
