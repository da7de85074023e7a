// Asks the player for a die roll.
import { Dices } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Form } from "../parts/controls";
import { Dialog } from "../parts/dialog";
import type { DieRequest } from "./engine";
import { Keypad } from "./keypad";

/** Enough automatic rolls for any turn. If they run out, the player is asked again. */
const ROLL_THE_REST = Array<string>(2000).fill("");

interface Props extends DieRequest {
  answer: (dice: string[] | null) => void;
}

export function DiePrompt({ text, low, high, answer }: Props): JSX.Element {
  const [typed, setTyped] = useState("");
  const [wrong, setWrong] = useState(false);
  const give = (): void => {
    const face = typed.trim() === "00" ? "100" : typed.trim();
    if (/^-?\d+$/.test(face) && Number(face) >= low && Number(face) <= high) return answer([face]);
    setWrong(true);
    setTyped("");
  };
  return (
    <Dialog title={`Roll ${text}`} onClose={() => answer(null)}>
      <Form class="stack" onSubmit={give}>
        {wrong && (
          <p class="callout bad" role="alert">
            Give a number from {low} to {high}.
          </p>
        )}
        <Keypad
          label="Your roll"
          value={typed}
          placeholder={`${low} to ${high}`}
          onChange={setTyped}
        />
        <div class="big-keys">
          <Button label="That is my roll" look="primary" />
        </div>
        <div class="even">
          <Button label="Roll it for me" icon={Dices} onClick={() => answer([""])} />
          <Button label="Roll all the rest" onClick={() => answer(ROLL_THE_REST)} />
        </div>
      </Form>
    </Dialog>
  );
}
