// The house rules of an encounter or a journey, and a set of them in the library.
import type { Written } from "hitdice";
import { Library } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Draft } from "../../document/draft";
import { edited, set, type AsyncEdit } from "../../document/edits";
import { keyOf, pairsOf, type Node, type Outline, type Path } from "../../document/outline";
import { addItem as addToLibrary, freeName, itemOf } from "../../library/items";
import { Button, Form, TextField } from "../../parts/controls";
import { ErrorMessage, Warnings } from "../../parts/result";
import { notify } from "../../store/notice";
import { useCheck } from "../check";
import { ListForm } from "../list-form";
import { asList, asRecord, recordsIn, type Item } from "../short-forms";
import { change, fieldOf, hasError, heldBy, ifValid, slotOf, withItem } from "../slot";
import type { FormProps, Slot } from "../slot";
import { block, flow, textAt } from "../values";
import { Worth, worthInFight } from "./worth";

function houseOf(form: Omit<FormProps, "path">, outline?: Outline): Slot {
  const rules = slotOf({ ...form, path: ["rules"] }, outline);
  return fieldOf(rules, asRecord("switches", rules.value) ?? {}, { key: "house" });
}

function ruleOf({ slot, name }: Item): Written {
  const value = heldBy(slot) ?? "";
  return name === undefined ? value : { [name]: value };
}

const rulesIn = (list: Slot): Written[] => recordsIn(list, "rule").map(ruleOf);

/** Moves the rules into a new set, which the document then includes. */
function KeepRules({ list }: { list: Slot }): JSX.Element | null {
  const [name, setName] = useState<string>();
  const rules = rulesIn(list);
  if (!rules.length || rules.some((rule) => textAt(rule, "include"))) return null;
  const keep = async (): Promise<void> => {
    const free = freeName("rules", name?.trim() || "House rules");
    const { id } = addToLibrary({
      kind: "rules",
      name: free,
      text: `${block({ house: rules })}\n`,
    });
    setName(undefined);
    await change(list, ifValid([set(list.path, flow([{ include: id }]))]));
    notify(`“${free}” is in the library, for any encounter or journey to use.`);
  };
  return name === undefined ? (
    <Button
      label="Keep these in the library"
      icon={Library}
      look="quiet"
      onClick={() => setName("Our house rules")}
    />
  ) : (
    <Form onSubmit={keep}>
      <TextField class="wide" label="Name of the set" value={name} onChange={setName} />
      <Button label="Keep" look="primary" />
    </Form>
  );
}

export function HouseRules(form: Omit<FormProps, "path">): JSX.Element {
  const list = houseOf({ ...form, underRule: worthInFight });
  const { problem } = form;
  const file = itemOf(problem?.file ?? "");
  return (
    <div key={form.draft.opened.value}>
      <ListForm slot={list} table="rule" />
      {file?.kind === "rules" && (
        <p class="mistake" role="alert">
          In “{file.name}”: {problem?.cause}
        </p>
      )}
      <KeepRules list={list} />
    </div>
  );
}

/** A file's list of rules is bare, or under the keys that an encounter would give it. */
function listIn(node?: Node): Path {
  const [[key, value] = [], other] = pairsOf(node);
  const word = keyOf(key?.text);
  return !other && ["rules", "house"].includes(word) ? [word, ...listIn(value)] : [];
}

/** Gives the open fight `rules` in place of the set, if it includes that, or else adds `alone`. */
const standIn =
  (draft: Draft, rules: Written[], alone: Written[]): AsyncEdit =>
  (outline) => {
    const list = houseOf({ draft }, outline);
    const use = recordsIn(list, "rule").find(
      ({ slot }) => textAt(heldBy(slot), "include") === draft.item.value?.id,
    )?.slot;
    return use
      ? edited(outline, [...use.before, set(use.path, flow(rules))])
      : edited(outline, [...list.before, withItem(list.path, asList("rule", heldBy(list)), alone)]);
  };

function worthOfSet(list: Slot, rule: Slot): JSX.Element | false {
  const { draft } = list.form;
  if (list.path !== list.form.path) return false;
  const items = recordsIn(list, "rule");
  const isIt = ({ slot }: Item): boolean =>
    slot.node === rule.node && heldBy(slot) === heldBy(rule);
  const others = items.filter((item) => !isIt(item)).map(ruleOf);
  return (
    <Worth
      version={draft.outline.value.text}
      without={[standIn(draft, others, [])]}
      withIt={[standIn(draft, items.map(ruleOf), items.filter(isIt).map(ruleOf))]}
    />
  );
}

export function RuleSetEditor({ draft }: { draft: Draft }): JSX.Element {
  const { problem, switches, busy, diagnostics } = useCheck(draft);
  const { root } = draft.outline.value;
  const path = root ? listIn(root) : ["house"];
  // The key stays when the last rule goes.
  const list = {
    ...slotOf({ draft, path, problem, switches, underRule: worthOfSet }),
    implied: [],
  };
  return (
    <div class="card stack" aria-busy={busy}>
      <p class="faint">
        To use these in an encounter or a journey, choose <b>Add a rule</b> under its Rules.
      </p>
      <ListForm slot={list} table="rule" />
      {problem && !hasError(list) && <ErrorMessage problem={{ ...problem, excerpt: "" }} />}
      <Warnings of={{ diagnostics: diagnostics?.filter(({ file }) => file) }} />
    </div>
  );
}
