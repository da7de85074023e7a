import { File, OpenFile, PreopenDirectory, WASI } from "@bjorn3/browser_wasi_shim";
import { failure, type Problem, type Post, type Reply, type Request } from "./messages";

const encoder = new TextEncoder();
const decoder = new TextDecoder();

function wordsOf({ command, options = {}, operands = [] }: Request): Uint8Array[] {
  const given = Object.entries(options).flatMap(([name, value]) =>
    [value]
      .flat()
      .filter((each) => each !== undefined && each !== false && each !== "")
      .map((each) => `--${name}=${each === true ? "" : each}`),
  );
  return ["hitdice", command, ...given, "--", ...operands].map((word) =>
    encoder.encode(`${word.replaceAll("\0", "\ufffd")}\0`),
  );
}

/** The shim sizes its arguments in UTF-16, which is too little for anything but ASCII. */
function passWords(words: Uint8Array[], memory: () => ArrayBuffer): WebAssembly.ModuleImports {
  const put = (at: number, value: number): void =>
    new DataView(memory()).setUint32(at, value, true);
  return {
    args_sizes_get(count: number, size: number): number {
      put(count, words.length);
      put(
        size,
        words.reduce((sum, word) => sum + word.length, 0),
      );
      return 0;
    },
    args_get(list: number, bytes: number): number {
      words.forEach((word, i) => {
        put(list + 4 * i, bytes);
        new Uint8Array(memory()).set(word, bytes);
        bytes += word.length;
      });
      return 0;
    },
  };
}

function folderOf(files: NonNullable<Request["files"]>): PreopenDirectory {
  const entries = Object.entries(files).map(
    ([name, body]) =>
      [name, new File(typeof body === "string" ? encoder.encode(body) : body)] as const,
  );
  return new PreopenDirectory(".", new Map(entries));
}

function changedFiles(folder: PreopenDirectory, given: Request["files"]): Reply["files"] {
  const files: Reply["files"] = {};
  for (const [name, file] of folder.dir.contents) {
    if (!(file instanceof File) || given?.[name] instanceof Uint8Array) continue;
    const text = decoder.decode(file.data.slice());
    if (text !== given?.[name]) files[name] = text;
  }
  return files;
}

/** Each request has an instance of its own, so its memory is given back and nothing carries over. */
export function perform(
  module: WebAssembly.Module,
  request: Request,
  tell: (post: Post) => void,
): Reply {
  const reply: Reply = { out: "", said: [], files: {} };
  const folder = folderOf(request.files ?? {});
  const streams = [0, 1, 2].map(() => new OpenFile(new File([])));
  const wasi = new WASI([], [], [...streams, folder], { debug: false });
  const memory = (): ArrayBuffer => wasi.inst.exports.memory.buffer;
  const page = {
    post(name: number, start: number, length: number): void {
      const bytes = new Uint8Array(memory());
      const channel = decoder.decode(bytes.subarray(name, bytes.indexOf(0, name)));
      const text = decoder.decode(bytes.subarray(start, start + length));
      if (channel === "out") reply.out += text;
      else if (channel === "said") reply.said.push(text);
      else if (channel === "fault") reply.problem = JSON.parse(text) as Problem;
      else tell({ channel, text });
    },
    progress: (share: number): void => tell({ channel: "progress", text: String(share) }),
    random: (): number => crypto.getRandomValues(new Int32Array(1))[0] ?? 0,
  };
  try {
    const system = { ...wasi.wasiImport, ...passWords(wordsOf(request), memory) };
    const instance = new WebAssembly.Instance(module, { page, wasi_snapshot_preview1: system });
    wasi.start(instance as unknown as Parameters<WASI["start"]>[0]);
  } catch (error) {
    return failure(`this was too much for the browser (${String(error)})`);
  }
  return { ...reply, files: changedFiles(folder, request.files) };
}
