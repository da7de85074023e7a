// Asks the player for a die roll.
import type { DieRequest } from "hitdice";
import { Dices } from "lucide-preact";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Button, Form } from "../parts/controls";
import { Dialog } from "../parts/dialog";
import { Keypad } from "./keypad";
import type { DieAnswer } from "./state";

interface Props extends DieRequest {
  answer: (roll: DieAnswer) => void;
}

export function DiePrompt({ text, low, high, answer }: Props): JSX.Element {
  const [typed, setTyped] = useState("");
  const [wrong, setWrong] = useState(false);
  const give = (): void => {
    const face = typed.trim() === "00" ? "100" : typed.trim();
    if (/^-?\d+$/.test(face) && Number(face) >= low && Number(face) <= high)
      return answer(Number(face));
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
          <Button label="Roll it for me" icon={Dices} onClick={() => answer("this one")} />
          <Button label="Roll all the rest" onClick={() => answer("the rest")} />
        </div>
      </Form>
    </Dialog>
  );
}
