import { perform } from "./instance";
import type { FromWorker, ToWorker } from "./messages";

let module: WebAssembly.Module;
const send = (message: FromWorker): void => postMessage(message);

onmessage = ({ data }: MessageEvent<ToWorker>): void => {
  if (data instanceof WebAssembly.Module) module = data;
  else send(perform(module, data, send));
};
