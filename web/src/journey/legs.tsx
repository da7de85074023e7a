// The legs of a journey.
import { ArrowDown, ArrowUp, Plus } from "lucide-preact";
import type { JSX } from "preact";
import { append, remove, rename, scalar } from "../document/edits";
import { pinGuessedEditions } from "../document/expand-names";
import { itemsAt, type Path } from "../document/outline";
import { Fields } from "../forms/record-form";
import { fields } from "../engine/fields";
import { rowsOf } from "../forms/tables";
import { change, hasError, slotOf, swap, write, type Slot } from "../forms/slot";
import { entryOf, isRecord, textAt, type Values } from "../forms/values";
import { itemsOf, latestFirst } from "../library/items";
import { Button, Select, TextField } from "../parts/controls";
import { Text } from "../forms/simple-fields";
import { Cells, idAt, More, Remove, useSlot } from "./fields";
import { AddMonster, Fight, Wandering } from "./fights";
import { draft } from "./state";

interface Props {
  slot: Slot;
  owner: string;
}

/** Each of these keys makes a leg what it is, so its field may be emptied but not taken away. */
const KINDS = {
  miles: "Road",
  days: "Road",
  fight: "Fight",
  encounter: "Fight",
  rest: "Rest",
  inn: "Inn",
};
type Kind = keyof typeof KINDS;
const KIND_KEYS = Object.keys(KINDS) as Kind[];
const LAND = ["terrain", "route", "weather"];

const kindOf = ({ value }: Slot): Kind => KIND_KEYS.find((key) => entryOf(value, key)) ?? "miles";

function Length({ slot, owner, label }: Props & { label: string }): JSX.Element {
  const own = useSlot([...slot.path, kindOf(slot)]);
  return (
    <TextField
      label={label}
      ariaLabel={`${owner}: ${label}`}
      value={textAt(slot.value, kindOf(slot))}
      invalid={hasError(own)}
      onChange={(text) => write(own, text)}
    />
  );
}

/** What a leg takes from the journey, where it says nothing itself. */
function usualLand({ value }: Slot): Values {
  const top = slotOf({ draft, path: [] }).value;
  const varies = ["climate", "season"].some((key) => textAt(top, key) || textAt(value, key));
  const usual = (key: string): string =>
    textAt(top, key) || (key === "weather" && varies ? "varies" : "");
  return Object.fromEntries(LAND.flatMap((key) => (usual(key) ? [[key, usual(key)]] : [])));
}

function OwnWandering({ slot, owner }: Props): JSX.Element {
  const own = useSlot([...slot.path, "wandering"]);
  const choose = (word: string): Promise<void> =>
    word ? write(own, word === "own" ? [] : word) : change(own, remove(own.path));
  const chosen = !own.node ? "" : typeof own.value === "object" ? "own" : "none";
  return (
    <>
      <Select
        label="Wandering foes"
        ariaLabel={`${owner}: Wandering foes`}
        value={chosen}
        choices={[["", "as on the rest of the journey"], "none", ["own", "its own"]]}
        onChange={choose}
      />
      {chosen === "own" && <Wandering path={own.path} owner={`${owner}, wandering`} />}
    </>
  );
}

/** The fields that are set but out of sight. */
const othersIn = ({ value }: Slot, shown: string[]): string =>
  Object.keys(isRecord(value) ? value : {})
    .filter((key) => ![...shown, ...KIND_KEYS, "name"].includes(key))
    .join(", ")
    .replaceAll("_", " ");

/** Fields that only a fight has would be mistakes here. */
const notOfALeg = (): string[] =>
  rowsOf("meeting").flatMap(({ key }) =>
    fields.value.tables.leg?.some((row) => row.key === key) ? [] : key,
  );

function Road({ slot, owner }: Props): JSX.Element {
  const kind = kindOf(slot);
  return (
    <>
      <div class="field-grid even">
        <Length {...{ slot, owner }} label={kind === "days" ? "Days" : "Miles"} />
        <Cells
          class="within"
          table="leg"
          names={LAND}
          implied={usualLand(slot)}
          {...{ slot, owner }}
        />
      </div>
      <More label="More" about={othersIn(slot, LAND)}>
        <Select
          label="Its length is in"
          ariaLabel={`${owner}: Its length is in`}
          value={kind}
          choices={["miles", "days"]}
          onChange={(to) => change(slot, rename([...slot.path, kind], to))}
        />
        <OwnWandering {...{ slot, owner }} />
        <Fields
          {...{ slot, owner }}
          table="leg"
          common={["name", "by", "food_days", "water_days"]}
          omit={[...KIND_KEYS, ...LAND, "wandering", ...notOfALeg()]}
        />
      </More>
    </>
  );
}

function Halt({ slot, owner }: Props): JSX.Element {
  const rest = useSlot([...slot.path, "rest"]);
  const word = /^(short|long)$/i.exec(textAt(slot.value, "rest"))?.[0].toLowerCase();
  return (
    <>
      <div class="field-grid even">
        {rest.node && (
          <Select
            label="Kind of rest"
            ariaLabel={`${owner}: Kind of rest`}
            value={word ?? "1"}
            choices={[["1", "some days"], "short", "long"]}
            onChange={(each) => write(rest, each)}
          />
        )}
        {!word && <Length {...{ slot, owner }} label="Days" />}
      </div>
      <More label="More" about={othersIn(slot, [])}>
        <Fields
          {...{ slot, owner }}
          table="leg"
          common={["name"]}
          omit={[...KIND_KEYS, "damage", ...notOfALeg()]}
        />
      </More>
    </>
  );
}

function Leg({ legs, index }: { legs: Path[]; index: number }): JSX.Element {
  const slot = useSlot(legs[index] ?? []);
  const owner = `leg ${index + 1}`;
  const kind = KINDS[kindOf(slot)];
  const swapWith = (first: number): Promise<void> =>
    swap(
      slotOf({ draft, path: legs[first] ?? [] }),
      slotOf({ draft, path: legs[first + 1] ?? [] }),
    );
  const Form = kind === "Road" ? Road : Halt;
  return (
    <li>
      <div class="heading">
        <h3>
          {index + 1}. {textAt(slot.value, "name") || kind}
        </h3>
        <Button
          label={`Move ${owner} up`}
          icon={ArrowUp}
          look="icon"
          disabled={!index}
          onClick={() => swapWith(index - 1)}
        />
        <Button
          label={`Move ${owner} down`}
          icon={ArrowDown}
          look="icon"
          disabled={index === legs.length - 1}
          onClick={() => swapWith(index)}
        />
        <Remove slot={slot} what={owner} />
      </div>
      {!isRecord(slot.value) ? (
        <Text slot={slot} label="This is not a leg" />
      ) : kind === "Fight" ? (
        <Fight path={slot.path} owner={owner} />
      ) : (
        <Form {...{ slot, owner }} />
      )}
    </li>
  );
}

export function Legs(): JSX.Element {
  const legs = itemsAt(draft.outline.value.root, ["legs"]);
  const add = (leg: string): Promise<void> => draft.edit(pinGuessedEditions, append(["legs"], leg));
  const [latest] = [...itemsOf("encounter")].sort(latestFirst);
  return (
    <section class="card" aria-label="Legs">
      <h2>Legs</h2>
      <ol class="rows">
        {legs.map((path, index) => (
          <Leg key={idAt(path)} {...{ legs, index }} />
        ))}
      </ol>
      <div class="row">
        <Button label="Road" icon={Plus} look="quiet" onClick={() => add("{miles: 30}")} />
        <AddMonster label="Fight" onPick={(foe) => add(`{fight: [${foe}]}`)} />
        <Button label="Rest" icon={Plus} look="quiet" onClick={() => add("{rest: 1}")} />
        <Button label="Inn" icon={Plus} look="quiet" onClick={() => add("{inn: 1}")} />
        {latest && (
          <Button
            label="Prepared encounter"
            icon={Plus}
            look="quiet"
            onClick={() => add(`{encounter: ${scalar(latest.id)}}`)}
          />
        )}
      </div>
    </section>
  );
}
