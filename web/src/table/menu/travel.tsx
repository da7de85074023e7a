// One leg of a journey.
import { Route } from "lucide-preact";
import type { JSX } from "preact";
import { dataAt, namesOf } from "../../document/data-files";
import { Button, Form, Select, TextField } from "../../parts/controls";
import { line } from "../command";
import type { SheetProps } from "../open-dialog";
import { useFields } from "../use-fields";

const WAYS = [
  ["terrain", "Terrain"],
  ["route", "Route"],
  ["weather", "Weather"],
] as const;

export function TravelSheet({ table, act }: SheetProps): JSX.Element {
  const [{ length, unit, ...leg }, bind] = useFields({
    length: "1",
    unit: "days",
    terrain: "",
    route: "",
    weather: "",
    wandering: "",
  });
  return (
    <Form class="stack" onSubmit={() => act(line(["travel"], { [unit]: length, ...leg }))}>
      {table.travel_stopped && (
        <Button label="Go on with the last leg" icon={Route} onClick={() => act("travel on")} />
      )}
      <div class="figures roomy">
        <TextField label="How far" numeric {...bind("length")} />
        <Select label="Days or miles" choices={["days", "miles"]} {...bind("unit")} />
        {WAYS.map(([key, label]) => (
          <Select
            label={label}
            choices={[
              ["", `(${dataAt("travel", "usual", key)?.text ?? ""})`],
              ...namesOf(dataAt("travel", key)),
            ]}
            {...bind(key)}
          />
        ))}
        <TextField label="Meetings a day" placeholder="none, or 1/6" {...bind("wandering")} />
      </div>
      <div class="big-keys">
        <Button label="Set out" icon={Route} look="primary" disabled={!length.trim()} />
      </div>
    </Form>
  );
}
