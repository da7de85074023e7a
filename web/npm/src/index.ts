// hitdice: dice, and the odds of fights in tabletop role-playing games.
export {
  attrition,
  balance,
  body,
  compare,
  dist,
  houseRule,
  journey,
  killTables,
  monster,
  muster,
  odds,
  replay,
  roll,
  rules,
  show,
  simulate,
  suggest,
  sweep,
} from "./commands.js";
export { errorDiagnostic, HitdiceError, type Diagnostic } from "./errors.js";
export * from "./run.js";
export * from "./session.js";

export type * from "./editor.js";
export type * from "./map.js";
export type * from "./sheet.js";
export type * from "./generated/files.js";
export type * from "./options.js";
export type * from "./results.js";
