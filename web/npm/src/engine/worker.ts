// The script of a worker. Its first message is the compiled module, and the rest are requests,
// or the library for those that follow.
import { errorDiagnostic } from "../errors.js";
import type { Library } from "../options.js";
import { emptyResponse, Instance } from "./instance.js";
import type { FromWorker, Request, Response, ToWorker } from "./messages.js";

let module: WebAssembly.Module;
let session: Instance | undefined;
let library: Library | undefined;
const send = (message: FromWorker): void => postMessage(message);

/** A job has an instance of its own, since WebAssembly's memory never shrinks. */
function perform(request: Request): Response {
  const given = request.usesLibrary ? library : undefined;
  if (request.kind === "job" || request.kind === "open") {
    const instance = new Instance(module, send, request.optionNames);
    session = request.kind === "open" ? instance : undefined;
    return instance.perform(request, given);
  }
  if (!session) throw new Error("the session has ended");
  return session.perform(request, given);
}

addEventListener("message", ({ data }: MessageEvent<ToWorker>): void => {
  if (data instanceof WebAssembly.Module) return void (module = data);
  if (data.kind === "library") return void (library = data.library);
  try {
    send(perform(data));
  } catch (error) {
    // After a trap, the instance's memory cannot be trusted.
    session = undefined;
    const cause = `this was too much for the engine (${String(error)})`;
    send({ ...emptyResponse(), error: errorDiagnostic("crashed", cause) });
  }
});
