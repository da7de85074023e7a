// Starts a worker, in a browser or in Node.
import source from "virtual:worker";
import type { FromWorker, ToWorker } from "./messages.js";

export interface Thread {
  post(message: ToWorker): void;
  terminate(): void;
  /** An idle thread does not keep Node running. */
  setBusy(busy: boolean): void;
}

type Start = (onMessage: (message: FromWorker) => void, onError: () => void) => Thread;

function inBrowser(): Start {
  const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
  return (onMessage, onError) => {
    const worker = new Worker(url);
    worker.onmessage = ({ data }: MessageEvent<FromWorker>): void => onMessage(data);
    worker.onerror = worker.onmessageerror = onError;
    return {
      post: (message) => worker.postMessage(message),
      terminate: () => worker.terminate(),
      setBusy: () => undefined,
    };
  };
}

/** The two globals of a browser's worker that worker.ts uses. */
const NODE_PRELUDE = `
const port = require("node:worker_threads").parentPort;
const postMessage = (message) => port.postMessage(message);
const addEventListener = (type, listener) => port.addEventListener(type, listener);
`;

async function inNode(): Promise<Start> {
  // The name is not a literal, so that bundlers for the browser leave it alone.
  const name = ["node", "worker_threads"].join(":");
  const threads = (await import(
    /* @vite-ignore */ /* webpackIgnore: true */ name
  )) as typeof import("node:worker_threads");
  return (onMessage, onError) => {
    const worker = new threads.Worker(NODE_PRELUDE + source, { eval: true, execArgv: [] });
    worker.on("message", onMessage).on("error", onError).on("messageerror", onError).unref();
    return {
      post: (message) => worker.postMessage(message),
      terminate: () => void worker.terminate(),
      setBusy: (busy) => (busy ? worker.ref() : worker.unref()),
    };
  };
}

export const threadStarter = async (): Promise<Start> =>
  typeof Worker === "function" ? inBrowser() : inNode();
