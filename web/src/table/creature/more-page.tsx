// The More page of a creature's sheet, and the keys that stand above every page.
import {
  ArrowBigUp,
  Bandage,
  Bone,
  CopyPlus,
  Dices,
  Dumbbell,
  Eye,
  Footprints,
  HeartPulse,
  Move,
  Pause,
  Pencil,
  Play,
  ScrollText,
  Shield,
  Timer,
  Trash2,
  X,
  type LucideIcon,
} from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "../../parts/controls";
import { kindOf, line } from "../command";
import { opens, type Page, type PageProps } from "../open-dialog";
import { isHere } from "../sides";

function keysOf({ creature, act }: PageProps) {
  const { name, level } = creature;
  const does = (label: string, icon: LucideIcon, ...verb: string[]): JSX.Element => (
    <Button label={label} icon={icon} onClick={() => act(line([...verb, name]))} />
  );
  const leadsTo = (page: Page, icon: LucideIcon): JSX.Element => (
    <Button label={page} icon={icon} onClick={opens({ name, page })} />
  );
  const levels = level
    ? does("Gain a level", ArrowBigUp, "level")
    : leadsTo("First level", ArrowBigUp);
  return { does, leadsTo, levels };
}

/** What the creature's state calls for now. */
export function DueKeys(props: PageProps): JSX.Element {
  const { delaying, concentrating, can_level } = props.creature;
  const { does, levels } = keysOf(props);
  return (
    <div class="even">
      {delaying && does("Act now", Play, "resume")}
      {concentrating && does(`Drop ${concentrating}`, X, "drop")}
      {can_level && !props.table.round && levels}
    </div>
  );
}

export function MorePage(props: PageProps): JSX.Element {
  const { table, creature, act } = props;
  const { name, status, hp, ac, place, bleeding, current, level, can_level } = creature;
  const { does, leadsTo, levels } = keysOf(props);
  const [stands, here] = [status === "standing", isHere(creature)];
  const grows = here && creature.side === table.party;
  return (
    <div class="menu">
      {current && does("Delay", Pause, "delay")}
      {current && leadsTo("Ready an action", Timer)}
      {place && stands && leadsTo("Move", Move)}
      {bleeding && leadsTo("Bind wounds", Bandage)}
      {here && leadsTo("Saving throw", Dices)}
      {here && leadsTo("Harm or poison", Bone)}
      {stands && !hp && does("Size it up", Eye, "look")}
      {ac === null && does("Show its armour class", Shield, "ac", "shown")}
      {grows && !level && leadsTo("Train", Dumbbell)}
      {grows && (!can_level || table.round > 0) && levels}
      {stands && does("It flees", Footprints, "flee")}
      {status === "dead" && does("Bring it back to life", HeartPulse, "revive")}
      {leadsTo("Stat block", ScrollText)}
      {leadsTo("Edit", Pencil)}
      {!table.on_a_map && (
        <Button
          label="Add another like it"
          icon={CopyPlus}
          onClick={() => act(line(["add", kindOf(name)], { like: name }))}
        />
      )}
      {does("Take it off the table", Trash2, "remove")}
    </div>
  );
}
