// Errors and warnings.

/** An error, a warning or a notice, in parts. */
export interface Diagnostic {
  severity: "notice" | "warning" | "error";
  /** Such as `bad_input`, `limit`, `too_large`, `is_journey`, `warning` or `skipped`. */
  code: string;
  /** The sentence alone. */
  cause: string;
  /** The sentence with its place, and then `excerpt`. */
  message: string;
  /** Lines that quote the place and point at it, or "". */
  excerpt: string;
  /** The option that it concerns. */
  option: string | null;
  /** The file that it is in, if that has a name. */
  file: string | null;
  /** From 1; 0 if it has no place. */
  line: number;
  column: number;
}

/** What a call rejects with, unless it was aborted. */
export class HitdiceError extends Error {
  override readonly name = "HitdiceError";

  constructor(
    readonly diagnostic: Diagnostic,
    /** The warnings and notices that came before it, such as why each monster was skipped. */
    readonly earlier: Diagnostic[] = [],
  ) {
    super(diagnostic.message);
  }
}

/** An error that has no place. */
export function errorDiagnostic(code: string, cause: string): Diagnostic {
  const nowhere = { excerpt: "", option: null, file: null, line: 0, column: 0 };
  return { severity: "error", code, cause, message: cause, ...nowhere };
}
