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

/** The engine's advice on what to write in a file, and what to do in a form instead. */
const IN_A_FORM: [RegExp, string][] = [
  [/^this side has no creatures; .*/, "a side has no creatures yet; add one under Sides"],
  [/give hp_now$/, "fill in “Hit points now” under “Every other field” on its sheet"],
];

/** Its sentence, after the item's name if it is in one. */
export function placed({ file, cause }: Diagnostic): string {
  const item = itemOf(file ?? "");
  const words = IN_A_FORM.reduce((text, [advice, plain]) => text.replace(advice, plain), cause);
  return item ? `in ${NOUNS[item.kind]} “${item.name}”: ${words}` : words;
}

export function OpenOrigin({ of }: { of: Diagnostic }): JSX.Element | null {
  const item = itemOf(of.file ?? "");
  if (!item) return null;
  return <Button label={`Open ${item.name}`} icon={Pencil} onClick={() => openItem(item.id)} />;
}
