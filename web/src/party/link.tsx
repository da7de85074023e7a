// The party in the library that a side or a journey refers to.
import { Save, Undo2, Unlink } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Draft } from "../document/draft";
import { edited, remove, scalar, set, type AsyncEdit } from "../document/edits";
import { pinEditions, pinGuessedEditions, presetIn } from "../document/expand-names";
import { copyIds } from "../document/node-ids";
import { outlineOf, type Path } from "../document/outline";
import { draftOf } from "../library/drafts";
import { usersOf } from "../library/includes";
import { addItem, freeName, itemOf, itemsOf, type Item } from "../library/items";
import { Button, Form, Select, TextField } from "../parts/controls";
import { Dialog } from "../parts/dialog";
import { notify } from "../store/notice";
import { copiesOf } from "./copy";
import { groupAt } from "./group";
import { Members } from "./members";
import { detach } from "./self-contained";

interface Props {
  draft: Draft;
  /** Of the side, or of the journey's `party`. */
  path: Path;
  /** The side's name, where there are several. */
  owner?: string;
  /** Shows the party's members, in place of the usual list. */
  members?: (party: Draft, undo: ComponentChildren) => JSX.Element;
}

/** The party takes the place of the side's creatures, or of its earlier party. Its options stay. */
const referTo =
  (path: Path, id: string): AsyncEdit =>
  (outline) => {
    const { full, include, list } = groupAt(outline.root, path);
    if (!full) return set(path, `{include: ${scalar(id)}}`)(outline);
    const refer = set([...path, "include"], scalar(id));
    return edited(outline, include ? [refer] : [refer, remove(list)]);
  };

/** Names keep their edition, since the party may go into encounters under other rules. */
async function keepAsParty({ draft, path }: Props, name: string): Promise<void> {
  await draft.settled();
  const outline = draft.outline.peek();
  const pinned = await outlineOf(await pinEditions(outline));
  if (pinned.problem) return notify(pinned.problem.cause, true);
  copyIds(outline, pinned.value);
  const members = copiesOf(pinned.value, groupAt(pinned.value.root, path).entries);
  const text = `name: ${scalar(name)}\nparty:\n${members.map((each) => `  - ${each}\n`).join("")}`;
  const { id } = addItem({ kind: "party", name, text });
  await draft.edit(referTo(path, id));
  notify(`${name} is in the Library, for any encounter to use.`);
}

function KeepDialog(props: Props & { onClose: () => void }): JSX.Element {
  const { owner = "Party" } = props;
  const [name, setName] = useState(freeName("party", owner === "Party" ? "My party" : owner));
  const keep = (): void => {
    props.onClose();
    void keepAsParty(props, name.trim());
  };
  return (
    <Dialog title="Keep as a party" onClose={props.onClose}>
      <p>Other encounters can then use it, and a change to it shows in all of them.</p>
      <Form onSubmit={keep}>
        <TextField class="wide" label="Name of the party" value={name} onChange={setName} />
        <Button label="Keep it" look="primary" disabled={!name.trim()} />
      </Form>
    </Dialog>
  );
}

function Linked({ draft, party, members }: Props & { party: Item }): JSX.Element {
  const own = draftOf(party.id);
  const undo = own.past.value.length > 0 && (
    <Button label="Undo in the party" icon={Undo2} look="icon" onClick={() => own.undo()} />
  );
  const others = usersOf([party]).filter((each) => !each.binned).length - 1;
  return (
    <>
      {members?.(own, undo) ?? (
        <Members draft={own} preset={presetIn(draft.outline.value)}>
          {undo}
        </Members>
      )}
      <p class="small-print">
        A change here is a change to the party
        {others > 0 && `, and shows in ${others} more that ${others > 1 ? "use" : "uses"} it`}.
        {party.binned && " It is in the Library’s bin."}
      </p>
    </>
  );
}

export function PartyLink(props: Props): JSX.Element {
  const { draft, path, owner } = props;
  const [keeping, setKeeping] = useState(false);
  const { root } = draft.outline.value;
  const { include = "", entries } = groupAt(root, path);
  const party = itemOf(include);
  const parties = [...new Set([...itemsOf("party"), ...(party ? [party] : [])])];
  const detachIt = (): Promise<void> =>
    draft.edit(detach(path)).catch(({ message }: Error) => notify(message, true));
  const choose = (id: string): Promise<void> => {
    if (!id) return party ? detachIt() : draft.edit(remove([...path, "include"]));
    if (!include && entries.length)
      notify("The party has taken their place. Undo brings them back.");
    return draft.edit(pinGuessedEditions, referTo(path, id));
  };
  const choices = parties
    .sort((a, b) => a.name.localeCompare(b.name))
    .map(({ id, name }) => [id, name] as const);
  return (
    <div class="stack party-link">
      <div class="fields">
        {(parties.length > 0 || include) && (
          <Select
            label="Party from the library"
            ariaLabel={owner && `${owner}: Party from the library`}
            value={include}
            choices={[["", "none"], ...choices]}
            onChange={choose}
          />
        )}
        {party && <Button label="Detach a copy" icon={Unlink} look="quiet" onClick={detachIt} />}
        {!include && entries.length > 0 && (
          <Button
            label="Keep as a party"
            icon={Save}
            look="quiet"
            onClick={() => setKeeping(true)}
          />
        )}
      </div>
      {party && <Linked key={party.id} {...props} party={party} />}
      {include && !party && (
        <p class="callout bad">The library has no “{include}”. Choose a party in its place.</p>
      )}
      {keeping && <KeepDialog {...props} onClose={() => setKeeping(false)} />}
    </div>
  );
}
