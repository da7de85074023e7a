// Which view is open, and what comes in from outside: links and files.
import { signal } from "@preact/signals";
import type { FileInfo } from "hitdice";
import { startsAsBackup } from "../backup/format";
import { ask, problemOf, type Answer } from "../engine/run";
import { bytesOf } from "./files";
import { unpack, type Sampling } from "./link";
import { notify } from "./notice";

export const VIEWS = ["library", "fight", "table", "dice", "tribe", "journey"] as const;
export type View = (typeof VIEWS)[number];
export const view = signal<View>("fight");
/** What the view shows, as in #library/ID, or blank. */
export const subject = signal("");

type Kind = FileInfo["kind"];
type Opener = (text: string, name: string, sampling?: Sampling) => unknown;
const openers: Partial<Record<Kind, Opener>> = {};
const homes: Record<Kind, View> = {
  fight: "fight",
  monsters: "fight",
  journey: "journey",
  journal: "table",
  backup: "library",
  party: "library",
  rules: "library",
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

export async function identification(file: File): Promise<Answer<FileInfo>> {
  const start = await file
    .slice(0, 100)
    .text()
    .catch(() => "");
  if (startsAsBackup(start)) return { value: { kind: "backup", text: await file.text() } };
  const bytes = await bytesOf(file);
  if (!bytes) return { problem: problemOf("it could not be read") };
  return ask("identify", { file: file.name }, { files: { [file.name]: bytes } });
}

/** A file's kind and text; or undefined, with a message that says why not. */
export async function identify(file: File): Promise<FileInfo | undefined> {
  const answer = await identification(file);
  if (!answer.problem) return answer.value;
  return void notify(`${file.name} was not opened: ${answer.problem.cause}`, true);
}

export async function openIdentified({ kind, text }: FileInfo, name: string): Promise<void> {
  const opening = openers[kind]?.(text, name);
  go(homes[kind]);
  await opening;
}

/** Opens a file in the view that its content is for. */
export async function openFile(file: File): Promise<void> {
  const found = await identify(file);
  if (found) await openIdentified(found, file.name);
}

function follow(): void {
  const [first = "", ...options] = location.hash.slice(1).split("&");
  const [place = "", packed] = first.split("=");
  const [name, about = ""] = place.split("/");
  // Unlike decodeURIComponent, this takes a damaged address.
  subject.value = new URLSearchParams(`id=${about}`).get("id") ?? "";
  view.value = VIEWS.find((each) => each === name) ?? "fight";
  if (packed === undefined) return;
  // Otherwise a reload would open the link again, over whatever has been changed since.
  history.replaceState(null, "", `#${view.value}`);
  const text = unpack(packed);
  const { seed, trials = seed === undefined ? undefined : "" } = Object.fromEntries(
    new URLSearchParams(options.join("&")),
  );
  if (text && (name === "fight" || name === "journey"))
    openers[name]?.(text, "the link", { seed, trials });
  else notify("This link is damaged or cut short, so nothing was opened.", true);
}

export function startRouting(): void {
  addEventListener("hashchange", follow);
  follow();
}
