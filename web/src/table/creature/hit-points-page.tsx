// The Hit points page of a creature's sheet.
import { HeartPlus, Sword, Swords } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Form, Select, Switch } from "../../parts/controls";
import { line } from "../command";
import { Keypad } from "../keypad";
import type { PageProps } from "../open-dialog";
import { useFields } from "../use-fields";
import { useSave } from "./use-save";
import { useSeveral } from "./use-several";

export function HitPointsPage(props: PageProps): JSX.Element {
  const { table, creature, act } = props;
  const [{ amount, type }, bind] = useFields({ amount: "", type: "" });
  const [flags, setFlags] = useState({ half: false, magical: false, critical: false });
  const [temp, setTemp] = useState(false);
  const [names, picker] = useSeveral(props);
  const [words, saveFields] = useSave(table, "Save for half", "no save");
  const save = words.length > 0 && `${words.join(" ")} half`;
  const foe = table.creatures.find(({ current, side }) => current && side !== creature.side);
  const blank = !amount.trim();
  const flag = (key: keyof typeof flags, label: string): JSX.Element => (
    <Switch label={label} on={flags[key]} onChange={(on) => setFlags({ ...flags, [key]: on })} />
  );
  return (
    <Form
      class="stack"
      onSubmit={() => act(line(["damage", names, amount], { type, save, ...flags }))}
    >
      {foe && foe.attacks.length > 0 && (
        <Button
          label={`${foe.name} attacks it`}
          icon={Swords}
          onClick={() => act(line(["attack", foe.name, creature.name]))}
        />
      )}
      <Keypad label="Amount" placeholder="7, or 2d6+1" dice {...bind("amount")} />
      {picker}
      <details>
        <summary>Save for half, or kind of damage</summary>
        <div class="stack">
          <div class="fields">
            {saveFields}
            <Select label="Type" choices={[["", "any"], ...table.types]} {...bind("type")} />
          </div>
          {flag("half", "Halved")}
          {flag("magical", "Magical")}
          {flag("critical", "From a critical hit")}
          <Switch label="Healing is temporary hit points" on={temp} onChange={setTemp} />
        </div>
      </details>
      <div class="big-keys">
        <Button
          label="Heal"
          icon={HeartPlus}
          disabled={blank}
          onClick={() => act(line(["heal", names, amount], { temp }))}
        />
        <Button label="Damage" icon={Sword} look="primary" disabled={blank} />
      </div>
    </Form>
  );
}
