// The script of a worker. Its first message is the compiled module, and the rest are requests.
import { errorDiagnostic } from "../errors.js";
import { emptyResponse, Instance } from "./instance.js";
import type { FromWorker, Request, Response, ToWorker } from "./messages.js";

let module: WebAssembly.Module;
let session: Instance | undefined;
const send = (message: FromWorker): void => postMessage(message);

/** A job has an instance of its own, since WebAssembly's memory never shrinks. */
function perform(request: Request): Response {
  if (request.kind === "job" || request.kind === "open") {
    const instance = new Instance(module, send, request.optionNames);
    session = request.kind === "open" ? instance : undefined;
    return instance.perform(request);
  }
  if (!session) throw new Error("the session has ended");
  return session.perform(request);
}

addEventListener("message", ({ data }: MessageEvent<ToWorker>): void => {
  if (data instanceof WebAssembly.Module) return void (module = data);
  try {
    send(perform(data));
  } catch (error) {
    // After a trap, the instance's memory cannot be trusted.
    session = undefined;
    const cause = `this was too much for the engine (${String(error)})`;
    send({ ...emptyResponse(), error: errorDiagnostic("crashed", cause) });
  }
});
