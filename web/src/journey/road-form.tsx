// The Road tab: the legs of a journey.
import { Plus } from "lucide-preact";
import type { JSX } from "preact";
import { append, set, shown, typed } from "../document/edits";
import type { Path } from "../document/outline";
import { Button, Select } from "../parts/controls";
import { CreatureList } from "./creature-list";
import { ChoiceInput, has, idAt, isRecord, Remove, rowsAt, TextInput } from "./inputs";
import { draft } from "./state";

const NEW_LEGS = {
  Road: "{miles: 30}",
  Fight: "{fight: [{monster: wolf, count: 2}]}",
  Rest: "{rest: 1}",
  Inn: "{inn: 1}",
};
const NEW_WANDERING = "{chance: 1/20, fight: [{monster: wolf, count: 2}]}";

interface Props {
  path: Path;
  owner: string;
}

function WanderingFight({ path, owner }: Props): JSX.Element {
  return (
    <>
      <div class="cells">
        <TextInput path={[...path, "name"]} label="Name" owner={owner} wide />
        <TextInput path={[...path, "chance"]} label="Chance" owner={owner} placeholder="100%" />
        <TextInput path={[...path, "surprised"]} label="Surprised" owner={owner} placeholder="no" />
      </div>
      <CreatureList path={[...path, "fight"]} noun="foe" owner={owner} />
    </>
  );
}

function RoadLeg({ path, owner }: Props): JSX.Element {
  const [length, label] = has(...path, "days") ? ["days", "Days"] : ["miles", "Miles"];
  const chosen = (key: string, name: string): JSX.Element => (
    <ChoiceInput
      path={[...path, key]}
      label={name}
      owner={owner}
      placeholder={
        shown(draft.outline.value, [key]) ||
        (key === "weather" && (has("climate") || has("season")) ? "varies" : undefined)
      }
    />
  );
  return (
    <div class="cells roomy">
      <TextInput path={[...path, length]} label={label} owner={owner} stays />
      {chosen("terrain", "Terrain")}
      {chosen("route", "Route")}
      {chosen("weather", "Weather")}
    </div>
  );
}

function Leg({ path, owner }: Props): JSX.Element {
  if (has(...path, "fight")) return <WanderingFight path={path} owner={owner} />;
  if (has(...path, "inn"))
    return <TextInput path={[...path, "inn"]} label="Days at an inn" owner={owner} stays />;
  if (has(...path, "rest"))
    return (
      <TextInput path={[...path, "rest"]} label="Rest: days, short or long" owner={owner} stays />
    );
  return <RoadLeg path={path} owner={owner} />;
}

function Entries(props: { paths: Path[]; noun: string; Shown: typeof Leg }): JSX.Element {
  const { paths, noun, Shown } = props;
  return (
    <ol class="legs">
      {paths.map((path, i) => (
        <li class="entry" key={idAt(path)}>
          <div class="stack close">
            <Shown path={path} owner={`${noun} ${i + 1}`} />
          </div>
          <Remove path={path} what={`${noun} ${i + 1}`} />
        </li>
      ))}
    </ol>
  );
}

export function RoadForm(): JSX.Element {
  const wandering = rowsAt(["wandering"]).filter(isRecord);
  const wander = (): Promise<void> =>
    draft.edit(
      wandering.length ? append(["wandering"], NEW_WANDERING) : set(["wandering"], NEW_WANDERING),
    );
  return (
    <div class="stack">
      <section class="card" aria-label="Legs">
        <h2>Legs</h2>
        <Entries paths={rowsAt(["legs"]).filter(isRecord)} noun="leg" Shown={Leg} />
        <div class="row">
          {Object.entries(NEW_LEGS).map(([label, leg]) => (
            <Button
              label={label}
              icon={Plus}
              look="quiet"
              onClick={() => draft.edit(append(["legs"], leg))}
            />
          ))}
        </div>
      </section>
      <section class="card stack" aria-label="On the way">
        <h2>On the way</h2>
        <div class="cells roomy">
          <ChoiceInput
            path={["climate"]}
            label="Climate"
            table={["climates"]}
            placeholder="unsaid"
          />
          <ChoiceInput
            path={["season"]}
            label="Season"
            table={["climates", "temperate"]}
            placeholder="unsaid"
          />
          <TextInput path={["rest_at"]} label="Camp at" placeholder="50%" />
          <TextInput path={["food_days"]} label="Days of food" placeholder="as needed" />
          <TextInput path={["water_days"]} label="Days of water" placeholder="as needed" />
          <Select
            label="In dire straits"
            value={shown(draft.outline.value, ["turn_back"])}
            choices={[
              ["", "(turn back)"],
              ["no", "go on"],
            ]}
            onChange={(value) => draft.edit(typed(["turn_back"], value))}
          />
          <TextInput path={["name"]} label="Title" />
        </div>
      </section>
      <section class="card" aria-label="Wandering foes">
        <h2>Wandering foes, by the day</h2>
        <Entries paths={wandering} noun="wandering" Shown={WanderingFight} />
        <div class="row">
          <Button label="Wandering foes" icon={Plus} look="quiet" onClick={wander} />
        </div>
      </section>
    </div>
  );
}
