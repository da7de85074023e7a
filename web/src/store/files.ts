// Files that the user gives, and downloads.

/** Above the engine's limit, so that the engine reports an oversized file. */
const MAX_BYTES = 128 << 20;

/** Undefined if it cannot be read, as a folder cannot. */
export const bytesOf = (file: File): Promise<Uint8Array | undefined> =>
  file
    .slice(0, MAX_BYTES)
    .arrayBuffer()
    .then((bytes) => new Uint8Array(bytes))
    .catch(() => undefined);

/** Hands the text to the browser as a file to save. */
export function download(name: string, text: string, type = "text/plain"): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function fileName(title: string, ending: string): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["untitled"];
  return `${words.join("-").slice(0, 60)}.${ending}`;
}
