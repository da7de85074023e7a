// The Hit points page of a creature's sheet.
import { HeartPlus, Sword, Swords } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Form, Select, Switch } from "../../parts/controls";
import { Keypad } from "../keypad";
import { line } from "../command";
import type { PageProps } from "../open-dialog";

export function HitPointsPage({ table, creature, act }: PageProps): JSX.Element {
  const [amount, setAmount] = useState("");
  const [type, setType] = useState("");
  const [flags, setFlags] = useState({ half: false, magical: false, critical: false });
  const [temp, setTemp] = useState(false);
  const { name } = creature;
  const foe = table.creatures.find(({ current, side }) => current && side !== creature.side);
  const blank = !amount.trim();
  const flag = (key: keyof typeof flags, label: string): JSX.Element => (
    <Switch label={label} on={flags[key]} onChange={(on) => setFlags({ ...flags, [key]: on })} />
  );
  return (
    <Form class="stack" onSubmit={() => act(line(["damage", name, amount], { type, ...flags }))}>
      {foe && foe.attacks.length > 0 && (
        <Button
          label={`${foe.name} attacks it`}
          icon={Swords}
          onClick={() => act(line(["attack", foe.name, name]))}
        />
      )}
      <Keypad label="Amount" value={amount} placeholder="7, or 2d6+1" dice onChange={setAmount} />
      <div class="big-keys">
        <Button
          label="Heal"
          icon={HeartPlus}
          disabled={blank}
          onClick={() => act(line(["heal", name, amount], { temp }))}
        />
        <Button label="Damage" icon={Sword} look="primary" disabled={blank} />
      </div>
      <details>
        <summary>Kind of damage or healing</summary>
        <div class="stack">
          <Select
            label="Type"
            value={type}
            choices={[["", "any"], ...table.types]}
            onChange={setType}
          />
          {flag("half", "Halved")}
          {flag("magical", "Magical")}
          {flag("critical", "From a critical hit")}
          <Switch label="Healing is temporary hit points" on={temp} onChange={setTemp} />
        </div>
      </details>
    </Form>
  );
}
