// The fragment names a view, as in #fight, and may carry a document: #fight=<deflate, base64url>,
// and then &seed=1&trials=500.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

const MAX_LINK_LENGTH = 100_000;
const MAX_BYTES = 1 << 20;

export interface Sampling {
  seed?: string;
  trials?: string;
}

/** Undefined if the text is too long for a link. */
export function linkTo(view: string, text: string, sampling: Sampling): string | undefined {
  const bytes = strToU8(text);
  const packed = btoa(strFromU8(deflateSync(bytes, { level: 9 }), true))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
  if (packed.length > MAX_LINK_LENGTH || bytes.length >= MAX_BYTES) return undefined;
  const options = new URLSearchParams({ seed: sampling.seed?.trim() ?? "" });
  if (sampling.trials?.trim()) options.set("trials", sampling.trials.trim());
  return `${location.href.split("#")[0]}#${view}=${packed}&${options}`;
}

/** Undefined if the link is damaged, or too large when unpacked. */
export function unpack(packed: string): string | undefined {
  if (packed.length > MAX_LINK_LENGTH) return undefined;
  try {
    const bytes = strToU8(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), true);
    const text = inflateSync(bytes, { out: new Uint8Array(MAX_BYTES) });
    return text.length && text.length < MAX_BYTES ? strFromU8(text) : undefined;
  } catch {
    return undefined;
  }
}
