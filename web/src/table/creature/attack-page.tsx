// The Attack page of a creature's sheet.
import type { TableAction as Action } from "hitdice";
import { Sparkles } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Select, TextField, type Choice } from "../../parts/controls";
import { line } from "../command";
import type { PageProps } from "../open-dialog";
import { Targets } from "./targets";

function Slot(props: {
  action?: Action;
  value: string;
  onChange: (to: string) => void;
}): JSX.Element | null {
  const least = props.action?.slot;
  return least ? <TextField label="Slot" numeric placeholder={`${least}`} {...props} /> : null;
}

function AttackForm({ table, creature, act, weapon }: PageProps & { weapon: string }): JSX.Element {
  const [add, setAdd] = useState("");
  const [slot, setSlot] = useState("");
  const riders = creature.actions.filter(({ rider }) => rider);
  const rider = riders.find(({ name }) => name === add);
  const options = { with: weapon, add, slot: rider?.slot ? slot : "" };
  return (
    <>
      {riders.length > 0 && (
        <div class="fields">
          <Select
            label="Add on a hit"
            value={add}
            choices={[["", "nothing"], ...riders.map(({ name }) => name)]}
            onChange={setAdd}
          />
          <Slot action={rider} value={slot} onChange={setSlot} />
        </div>
      )}
      <Targets
        label="Tap the target"
        among={table.creatures.filter((each) => each !== creature)}
        first={({ side }) => side !== creature.side}
        onPick={(target) => act(line(["attack", creature.name, target], options))}
      />
    </>
  );
}

function ActionForm({ table, creature, act, action }: PageProps & { action: Action }): JSX.Element {
  const [chosen, setChosen] = useState<string[]>([]);
  const [slot, setSlot] = useState("");
  const toggle = (name: string): void =>
    setChosen(chosen.includes(name) ? chosen.filter((each) => each !== name) : [...chosen, name]);
  return (
    <>
      <p class="faint">{action.about}</p>
      <Slot action={action} value={slot} onChange={setSlot} />
      {!action.on_self && (
        <Targets
          label="Pick targets, or leave that to its tactics"
          among={table.creatures}
          first={({ side }) => (side === creature.side) === action.on_allies}
          chosen={chosen}
          onPick={toggle}
        />
      )}
      <div class="big-keys">
        <Button
          label={`Use ${action.name}`}
          icon={Sparkles}
          look="primary"
          onClick={() => act(line(["use", creature.name, action.name, ...chosen], { slot }))}
        />
      </div>
    </>
  );
}

export function AttackPage(props: PageProps): JSX.Element {
  const { attacks, actions } = props.creature;
  // An attack and an action may share a name, so a prefix distinguishes them.
  const choices: Choice[] = [
    ...(attacks.length > 1 ? [["+", "its next attack"] as const] : []),
    ...[...new Set(attacks)].map((name) => [attacks.length > 1 ? `+${name}` : "+", name] as const),
    ...actions.filter(({ rider }) => !rider).map(({ name }) => [`*${name}`, name] as const),
  ];
  const [choice, setChoice] = useState(choices[0]?.[0] ?? "");
  const action = actions.find(({ name }) => choice === `*${name}`);
  if (!choice)
    return <p class="faint">It has no attack. Deal damage under its target’s Hit points.</p>;
  return (
    <>
      {choices.length > 1 && (
        <Select label="With" value={choice} choices={choices} onChange={setChoice} />
      )}
      {action ? (
        <ActionForm key={choice} {...props} action={action} />
      ) : (
        <AttackForm {...props} weapon={choice.slice(1)} />
      )}
    </>
  );
}
