declare module "virtual:engine" {
  /** The WebAssembly module, gzipped, in base64. */
  const packed: string;
  export default packed;
}
