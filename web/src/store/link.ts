// The fragment names a view, as in #fight, and may carry a document: #fight=<deflate, base64url>.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";

const LONGEST_LINK = 100_000;
const MOST_BYTES = 1 << 20;

/** Nothing, if the text is too long for a link. */
export function linkTo(view: string, text: string): string | undefined {
  const bytes = strToU8(text);
  const packed = btoa(strFromU8(deflateSync(bytes, { level: 9 }), true))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
  if (packed.length > LONGEST_LINK || bytes.length >= MOST_BYTES) return undefined;
  return `${location.href.split("#")[0]}#${view}=${packed}`;
}

/** Nothing, if the link is damaged or would unpack to too much. */
export function unpack(packed: string): string | undefined {
  if (packed.length > LONGEST_LINK) return undefined;
  try {
    const bytes = strToU8(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), true);
    const text = inflateSync(bytes, { out: new Uint8Array(MOST_BYTES) });
    return text.length && text.length < MOST_BYTES ? strFromU8(text) : undefined;
  } catch {
    return undefined;
  }
}
