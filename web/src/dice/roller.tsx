// The Roll tool.
import { Dices, RotateCw } from "lucide-preact";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Problem } from "../engine/run";
import { binder } from "../parts/bind";
import { Button, Form, TextField } from "../parts/controls";
import { ErrorMessage } from "../parts/result";
import { stored } from "../store/stored";
import { Face, RolledDie } from "./die";
import { Notation } from "./notation";
import { recent, roll, type Roll } from "./rolls";

const QUICK = [4, 6, 8, 10, 12, 20, 100];

const form = stored("dice.roll", { dice: "4d6kh3", times: "", seed: "" });

/** Rolls end in the order asked, or a slow one would hide the answer to a later one. */
let queue = Promise.resolve<Problem | undefined>(undefined);

function Latest({ latest }: { latest: Roll }): JSX.Element {
  const { expression, seed, readings, throws } = latest;
  return (
    <>
      <p class="small-print">
        <b>{expression}</b> · seed {seed}
      </p>
      {throws.map(({ total, dice, more }) => (
        <div class={throws.length > 1 ? "roll-throw roll-several" : "roll-throw"}>
          <b class="roll-total">{total}</b>
          <div>
            {dice.map((die) => (
              <RolledDie die={die} />
            ))}
            {more > 0 && <span class="faint">and {more.toLocaleString("en")} more</span>}
          </div>
        </div>
      ))}
      {readings.map((reading) => (
        <p class="small-print">{reading}</p>
      ))}
    </>
  );
}

function Recent({ again }: { again: (dice: string, times: string) => void }): JSX.Element {
  return (
    <section class="card roll-recent">
      <div class="toolbar">
        <h2>Recent rolls</h2>
        <Button label="Clear" look="quiet" onClick={() => (recent.value = [])} />
      </div>
      <ol>
        {recent.value.map(({ expression, throws }) => (
          <li>
            <b>{throws.length > 1 ? `×${throws.length}` : throws[0]?.total}</b>
            <span>
              {expression}
              <small>
                {throws.length > 1
                  ? throws.map(({ total }) => total).join(", ")
                  : throws[0]?.working}
              </small>
            </span>
            <Button
              label={`Roll ${expression} again`}
              icon={RotateCw}
              look="icon"
              onClick={() => again(expression, `${throws.length}`)}
            />
          </li>
        ))}
      </ol>
    </section>
  );
}

export function Roller(): JSX.Element {
  const [problem, setProblem] = useState<Problem>();
  const [pending, setPending] = useState(0);
  const rollDice = async (dice: string, times?: string, seed?: string): Promise<void> => {
    setPending((count) => count + 1);
    const job = (): Promise<Problem | undefined> => roll(dice, times, seed);
    setProblem(await (queue = queue.then(job, job)));
    setPending((count) => count - 1);
  };
  const rollTyped = (): Promise<void> =>
    rollDice(form.value.dice, form.value.times.trim(), form.value.seed.trim());
  const [latest] = recent.value;
  useEffect(() => {
    if (!latest) void rollTyped();
  }, []);
  const bind = binder(form, problem);
  return (
    <div class="split roll-layout">
      <div class="stack">
        <section class="card roll-latest" role="status" aria-busy={pending > 0}>
          {problem ? (
            <ErrorMessage problem={problem} />
          ) : latest ? (
            <Latest key={latest} latest={latest} />
          ) : (
            <p class="faint">Press a die, or write your own below.</p>
          )}
        </section>
        <div class="card stack">
          <div class="roll-quick" role="group" aria-label="Roll one die">
            {QUICK.map((sides) => (
              <button type="button" aria-label={`d${sides}`} onClick={() => rollDice(`d${sides}`)}>
                <Face sides={sides} text={`d${sides}`} />
              </button>
            ))}
          </div>
          <Form class="fields roll-form" onSubmit={rollTyped}>
            <TextField class="wide" label="Dice" {...bind("dice")} />
            <TextField label="Times" numeric placeholder="1" {...bind("times")} />
            <TextField label="Seed" numeric placeholder="any" {...bind("seed")} />
            <Button label="Roll" icon={Dices} look="primary" />
          </Form>
          <Notation />
        </div>
      </div>
      {latest && <Recent again={rollDice} />}
    </div>
  );
}
