// Awards experience.
import { Award } from "lucide-preact";
import type { JSX } from "preact";
import { Button, Form, Select } from "../../parts/controls";
import { line } from "../command";
import { Keypad } from "../keypad";
import type { SheetProps } from "../open-dialog";
import { partyOf } from "../sides";
import { useFields } from "../use-fields";

export function ExperienceSheet({ table, act }: SheetProps): JSX.Element {
  const [{ amount, to }, bind] = useFields({ amount: "", to: "shared" });
  const party = table.creatures.filter(
    ({ side, status }) => side === table.party && status !== "dead",
  );
  // A name has a prefix, so that none is taken for the other two choices.
  const who = to.startsWith("+") ? to.slice(1) : partyOf(table);
  return (
    <Form class="stack" onSubmit={() => act(line(["award", who, amount], { each: to === "each" }))}>
      <Select
        label="For"
        choices={[
          ["shared", "the party, to share"],
          ["each", "each of the party"],
          ...party.map(({ name }) => [`+${name}`, name] as const),
        ]}
        {...bind("to")}
      />
      <Keypad label="Points" placeholder="points" {...bind("amount")} />
      <div class="big-keys">
        <Button label="Award" icon={Award} look="primary" disabled={!amount.trim()} />
      </div>
    </Form>
  );
}
