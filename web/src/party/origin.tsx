// Where a message comes from, when that is an item of the library which the open text refers to.
import type { Diagnostic } from "hitdice";
import { Pencil } from "lucide-preact";
import type { JSX } from "preact";
import { itemOf, type Kind } from "../library/items";
import { openItem } from "../library/open";
import { Button } from "../parts/controls";

const NOUNS: Record<Kind, string> = {
  party: "the party",
  encounter: "the encounter",
  journey: "the journey",
  monster: "the monster",
  rules: "the house rules",
};

/** Its sentence, after the item's name if it is in one. */
export function placed({ file, cause }: Diagnostic): string {
  const item = itemOf(file ?? "");
  return item ? `in ${NOUNS[item.kind]} “${item.name}”: ${cause}` : cause;
}

export function OpenOrigin({ of }: { of: Diagnostic }): JSX.Element | null {
  const item = itemOf(of.file ?? "");
  if (!item) return null;
  return <Button label={`Open ${item.name}`} icon={Pencil} onClick={() => openItem(item.id)} />;
}
