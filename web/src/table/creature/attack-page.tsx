// The Attack page of a creature's sheet: its attacks, and the actions that it has not spent.
import type { TableAction as Action } from "hitdice";
import { Sparkles } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Select, type Choice } from "../../parts/controls";
import { line } from "../command";
import type { PageProps } from "../open-dialog";
import { isHere } from "../sides";
import { PlaceField } from "../tappable-map";
import { Targets, toggled } from "./targets";

/** The slot to spend, which starts as the lowest that is left, and its field. */
function useSlot(action?: Action): [string, JSX.Element | false] {
  const [wanted, setWanted] = useState("");
  const slots = action?.slots.map(String) ?? [];
  const slot = slots.includes(wanted) ? wanted : (slots[0] ?? "");
  return [
    slot,
    !!slot && <Select label="Slot" value={slot} choices={slots} onChange={setWanted} />,
  ];
}

function AttackForm({ table, creature, act, weapon }: PageProps & { weapon: string }): JSX.Element {
  const [add, setAdd] = useState("");
  const riders = creature.actions.filter(({ rider, usable }) => rider && usable);
  const [slot, slotField] = useSlot(riders.find(({ name }) => name === add));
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
          {slotField}
        </div>
      )}
      <Targets
        label="Tap the target"
        among={table.creatures.filter((each) => each !== creature && isHere(each))}
        first={({ side }) => side !== creature.side}
        onPick={(target) =>
          act(line(["attack", creature.name, target], { with: weapon, add, slot }))
        }
      />
    </>
  );
}

function ActionForm({ table, creature, act, action }: PageProps & { action: Action }): JSX.Element {
  const [picked, setPicked] = useState<string[]>([]);
  const [to, setTo] = useState("");
  const [slot, slotField] = useSlot(action);
  const above = slot ? Number(slot) - action.slot : 0;
  const strikes = action.strikes + above * action.more_strikes;
  const splits = strikes > 1;
  const chosen = splits ? picked.slice(0, strikes) : picked;
  const pick = (name: string): void =>
    setPicked(
      splits && chosen.length < strikes ? [...chosen, name] : toggled(splits ? [] : chosen, name),
    );
  return (
    <>
      <p class="faint">{action.about}</p>
      {slotField}
      {action.teleports > 0 && <PlaceField table={table} label="To" value={to} onChange={setTo} />}
      {!action.on_self && (
        <Targets
          label={
            splits
              ? `Tap a target for each: ${chosen.length} of ${strikes}`
              : "Pick targets, or leave that to its tactics"
          }
          among={table.creatures.filter((each) =>
            action.revives ? each.status === "dead" : isHere(each),
          )}
          first={({ side }) => (side === creature.side) === action.on_allies}
          chosen={chosen}
          onPick={pick}
        />
      )}
      <div class="big-keys">
        <Button
          label={`Use ${action.name}`}
          icon={Sparkles}
          look="primary"
          onClick={() => act(line(["use", creature.name, action.name, chosen], { slot, to }))}
        />
      </div>
    </>
  );
}

export function AttackPage(props: PageProps): JSX.Element {
  const { attacks } = props.creature;
  const actions = props.creature.actions.filter(({ rider, usable }) => !rider && usable);
  // An attack and an action may share a name, so a prefix distinguishes them.
  const choices: Choice[] = [
    ...(attacks.length > 1 ? [["+", "its next attack"] as const] : []),
    ...[...new Set(attacks)].map((name) => [attacks.length > 1 ? `+${name}` : "+", name] as const),
    ...actions.map(({ name }) => [`*${name}`, name] as const),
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
