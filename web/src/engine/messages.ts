/** A command as it would be typed, with the files that it may read. */
export interface Request {
  command: string;
  operands?: string[];
  /** `true` is a flag, a list is repeated, and what is blank or false is left out. */
  options?: Record<string, string | number | boolean | string[] | undefined>;
  files?: Record<string, string | Uint8Array>;
}

/** Lines and columns count from 1, and are 0 where there is no place. */
export interface Problem {
  message: string;
  line: number;
  column: number;
}

export interface Reply {
  /** Markup, or with `json`, `csv` or `yaml` that text. */
  out: string;
  /** What a terminal would get on standard error. */
  said: string[];
  /** The files that the command wrote or changed. */
  files: Record<string, string>;
  problem?: Problem;
}

/** What a command says while it runs. Progress is a share, from 0 to 1. */
export interface Post {
  channel: string;
  text: string;
}

export type ToWorker = WebAssembly.Module | Request;
export type FromWorker = Post | Reply;

export function failure(message: string): Reply {
  return { out: "", said: [], files: {}, problem: { message, line: 0, column: 0 } };
}
