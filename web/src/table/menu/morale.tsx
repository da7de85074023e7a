// What a whole side does: its morale, its reaction, its surprise and its flight.
import { EyeOff, Footprints, MessageCircle, ShieldAlert } from "lucide-preact";
import type { JSX } from "preact";
import { Button, Select, TextField } from "../../parts/controls";
import { line, optional } from "../command";
import type { SheetProps } from "../open-dialog";
import { foesOf } from "../sides";
import { useFields } from "../use-fields";

export function MoraleSheet({ table, act }: SheetProps): JSX.Element {
  const [{ side, bonus }, bind] = useFields({ side: foesOf(table), bonus: "" });
  const faces = table.sides.length > 1;
  return (
    <>
      <div class="fields">
        {faces && <Select label="Side" choices={table.sides} {...bind("side")} />}
        <TextField label="Modifier" placeholder="+0" {...bind("bonus")} />
      </div>
      <div class="menu">
        {faces && (
          <Button
            label="Check morale"
            icon={ShieldAlert}
            onClick={() => act(line(["morale", side], { bonus }))}
          />
        )}
        <Button
          label="Roll a reaction"
          icon={MessageCircle}
          onClick={() => act(line(["reaction", optional(bonus)]))}
        />
        {faces && (
          <Button label="They flee" icon={Footprints} onClick={() => act(line(["flee", side]))} />
        )}
        {faces && !table.round && (
          <Button
            label="They are surprised"
            icon={EyeOff}
            onClick={() => act(line(["surprise", side]))}
          />
        )}
      </div>
    </>
  );
}
