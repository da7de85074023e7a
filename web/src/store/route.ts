// Which view is open, and what comes in from outside: links and files.
import { signal } from "@preact/signals";
import type { FileInfo } from "hitdice";
import { ask } from "../engine/run";
import { unpack } from "./link";
import { notify } from "./notice";

export const VIEWS = ["library", "fight", "table", "dice", "tribe", "journey"] as const;
export type View = (typeof VIEWS)[number];
export const view = signal<View>("fight");
/** What the view shows, as in #library/ID, or blank. */
export const subject = signal("");

type Kind = FileInfo["kind"];
type Opener = (text: string, name: string, sampling?: { seed?: string; trials?: string }) => void;
const openers: Partial<Record<Kind, Opener>> = {};
const homes: Record<Kind, View> = {
  fight: "fight",
  monsters: "fight",
  journey: "journey",
  journal: "table",
};

/** Registers the handler for a kind of file. */
export function onOpen(kind: Kind, opener: Opener): void {
  openers[kind] = opener;
}

export function go(to: View, about = ""): void {
  view.value = to;
  subject.value = about;
  location.hash = about ? `${to}/${encodeURIComponent(about)}` : to;
}

/** Above the engine's limit, so that the engine reports an oversized file. */
const MAX_BYTES = 128 << 20;

/** A file's kind and text; or undefined, with a message that says why not. */
export async function identify(file: File): Promise<FileInfo | undefined> {
  const bytes = await file
    .slice(0, MAX_BYTES)
    .arrayBuffer()
    .catch(() => undefined);
  if (!bytes) return void notify(`${file.name} could not be read.`, true);
  const files = { [file.name]: new Uint8Array(bytes) };
  const answer = await ask("identify", { file: file.name }, { files });
  if (!answer.problem) return answer.value;
  return void notify(`${file.name} was not opened: ${answer.problem.cause}`, true);
}

/** Opens a file in the view that its content is for. */
export async function openFile(file: File): Promise<void> {
  const found = await identify(file);
  if (!found) return;
  openers[found.kind]?.(found.text, file.name);
  go(homes[found.kind]);
}

function follow(): void {
  const [place = "", packed] = location.hash.slice(1).split("=");
  const [name, about = ""] = place.split("/");
  // Unlike decodeURIComponent, this takes a damaged address.
  subject.value = new URLSearchParams(`id=${about}`).get("id") ?? "";
  view.value = VIEWS.find((each) => each === name) ?? "fight";
  if (packed === undefined) return;
  // Otherwise a reload would open the link again, over whatever has been changed since.
  history.replaceState(null, "", `#${view.value}`);
  const text = unpack(packed);
  if (text && (name === "fight" || name === "journey")) openers[name]?.(text, "the link");
  else notify("This link is damaged or cut short, so nothing was opened.", true);
}

export function startRouting(): void {
  addEventListener("hashchange", follow);
  follow();
}
