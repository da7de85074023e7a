// Modules that the build makes: see web/npm/vite.config.ts.
declare module "virtual:engine" {
  /** The WebAssembly module, packed by xz, in base64. */
  const packed: string;
  export default packed;
}

declare module "virtual:worker" {
  /** The bundled source of worker.ts. */
  const source: string;
  export default source;
}
