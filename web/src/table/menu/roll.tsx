// Rolls any dice. The sheet stays open, for the next roll.
import { Dices } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Form } from "../../parts/controls";
import { line } from "../command";
import { Keypad } from "../keypad";
import { useAct } from "../use-act";

const USUAL = ["d4", "d6", "d8", "d10", "d12", "d20", "d100", "2d6"];

export function RollSheet(): JSX.Element {
  const [dice, setDice] = useState("");
  const [told, setTold] = useState("");
  const { act, errorMessage } = useAct();
  const roll = async (what: string): Promise<void> =>
    setTold((await act(line(["roll", what])))?.result?.told ?? "");
  return (
    <Form class="stack" onSubmit={() => roll(dice)}>
      {errorMessage}
      <p class="rolled" role="status">
        {told}
      </p>
      <div class="dice">
        {USUAL.map((each) => (
          <Button label={each} onClick={() => roll(each)} />
        ))}
      </div>
      <Keypad label="Dice" value={dice} placeholder="3d6+2" dice onChange={setDice} />
      <div class="big-keys">
        <Button label="Roll" icon={Dices} look="primary" disabled={!dice.trim()} />
      </div>
    </Form>
  );
}
