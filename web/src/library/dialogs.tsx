// The Library view's questions: a new name, and whether to delete for good.
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, Form, TextField } from "../parts/controls";
import { Dialog } from "../parts/dialog";
import { deleteForGood, namesOf, neededOf, rename, type Entry } from "./entries";
import { namersOf, usersOf } from "./includes";

export function RenameDialog(props: { entry: Entry; onClose: () => void }): JSX.Element {
  const { entry, onClose } = props;
  const [name, setName] = useState(entry.name);
  useEffect(() => document.querySelector<HTMLInputElement>("dialog input")?.select(), []);
  const namers = namersOf([entry]);
  const submit = (): void => void rename(entry, name.trim()).then(onClose);
  return (
    <Dialog title={`Rename ${entry.name}`} onClose={onClose}>
      <Form onSubmit={submit}>
        <TextField label="Name" class="wide" value={name} onChange={setName} />
        <Button label="Rename" look="primary" disabled={!name.trim()} />
      </Form>
      {namers.length > 0 && (
        <p class="callout">
          A monster is found by its name, so you will need to add it again to {namesOf(namers)}.
        </p>
      )}
    </Dialog>
  );
}

export function DeleteDialog(props: { entries: Entry[]; onClose: () => void }): JSX.Element {
  const { entries, onClose } = props;
  const needed = neededOf(entries);
  const going = entries.filter((each) => !needed.includes(each));
  const users = usersOf(needed).filter((user) => !going.some(({ id }) => id === user.id));
  return (
    <Dialog title={going.length ? "Delete for good?" : "This is in use"} onClose={onClose}>
      {going.length > 0 && <p>{namesOf(going)} cannot be brought back afterwards.</p>}
      {needed.length > 0 && (
        <p class="callout">
          {namesOf(needed)} will stay in the bin, since {namesOf(users)} would not work otherwise.
        </p>
      )}
      <div class="row">
        <Button label="Keep it" onClick={onClose} />
        {going.length > 0 && (
          <Button
            label="Delete for good"
            look="primary"
            onClick={() => (onClose(), deleteForGood(going))}
          />
        )}
      </div>
    </Dialog>
  );
}
