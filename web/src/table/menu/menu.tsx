// Everything that can be done to the whole table.
import {
  Award,
  Dices,
  Flag,
  FolderOpen,
  Hourglass,
  ListOrdered,
  Moon,
  Pause,
  Plus,
  Route,
  ShieldAlert,
  Timer,
  type LucideIcon,
} from "lucide-preact";
import type { JSX } from "preact";
import { Button } from "../../parts/controls";
import { line } from "../command";
import { opens, type Sheet, type SheetProps } from "../open-dialog";
import { currentOf } from "../sides";

export function Menu({ table, act }: SheetProps): JSX.Element {
  const name = currentOf(table)?.name;
  const faces = table.sides.length > 1;
  const sheet = (title: Sheet, icon: LucideIcon, label: string = title): JSX.Element => (
    <Button label={label} icon={icon} onClick={opens(title)} />
  );
  return (
    <>
      {name && (
        <div class="menu">
          <h3>{name}’s turn</h3>
          <Button label="Delay" icon={Pause} onClick={() => act(line(["delay", name]))} />
          <Button
            label="Ready an action"
            icon={Timer}
            onClick={opens({ name, page: "Ready an action" })}
          />
        </div>
      )}
      <div class="menu">
        <h3>The fight</h3>
        {sheet("Add to the table", Plus, "Add a creature")}
        {sheet("Bring an encounter", FolderOpen)}
        {faces && table.initiative !== "listed" && sheet("Initiative", ListOrdered)}
        {sheet("Morale and reaction", ShieldAlert)}
        {sheet("Roll dice", Dices)}
        <Button label="Pass a round" icon={Hourglass} onClick={() => act("round")} />
        {(faces || table.round > 0) && (
          <Button label="End the fight" icon={Flag} onClick={() => act("end")} />
        )}
      </div>
      <div class="menu">
        <h3>The party</h3>
        {sheet("Rest", Moon)}
        {table.sides_standing < 2 && sheet("Travel", Route)}
        {sheet("Experience", Award)}
      </div>
    </>
  );
}
