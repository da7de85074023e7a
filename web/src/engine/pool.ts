// Workers that run the C library. A run cannot be asked to stop, so a stale one loses its worker.
import packed from "virtual:engine";
import { failure, type FromWorker, type Post, type Reply, type Request } from "./messages";
import EngineWorker from "./worker?worker&inline";

const MOST_IDLE = 4;
const idle: Worker[] = [];

async function compile(): Promise<WebAssembly.Module> {
  const text = atob(packed);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(stream).arrayBuffer());
}

const compiled = compile().catch(() => undefined);

function hire(module: WebAssembly.Module): Worker {
  const worker = new EngineWorker();
  worker.postMessage(module);
  return worker;
}

export interface Watch {
  signal?: AbortSignal;
  onPost?: (post: Post) => void;
}

/** Never rejects: what goes wrong is the reply's fault. A run that is aborted never settles. */
export async function run(request: Request, { signal, onPost }: Watch = {}): Promise<Reply> {
  const module = await compiled;
  if (!module) return failure("this browser is too old: hitdice needs WebAssembly with SIMD");
  return new Promise((resolve) => {
    if (signal?.aborted) return;
    const worker = idle.pop() ?? hire(module);
    // A spare is kept warm, so that the next run need not wait for one to start.
    if (!idle.length) idle.push(hire(module));
    const dismiss = (): void => {
      worker.onmessage = null;
      worker.terminate();
    };
    signal?.addEventListener("abort", dismiss);
    worker.onerror = worker.onmessageerror = (): void => {
      dismiss();
      resolve(failure("the browser stopped the calculation"));
    };
    worker.onmessage = ({ data }: MessageEvent<FromWorker>): void => {
      if ("channel" in data) return onPost?.(data);
      signal?.removeEventListener("abort", dismiss);
      if (idle.length < MOST_IDLE) idle.push(worker);
      else dismiss();
      resolve(data);
    };
    worker.postMessage(request);
  });
}

export type Answer<T> = { value: T; problem?: undefined } | Required<Pick<Reply, "problem">>;

/** For a command whose answer is JSON. */
export async function ask<T>(request: Request): Promise<Answer<T>> {
  const { out, problem } = await run({ ...request, options: { ...request.options, json: true } });
  return problem ? { problem } : { value: JSON.parse(out) as T };
}
