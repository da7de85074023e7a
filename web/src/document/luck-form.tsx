import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { binder } from "../parts/bound";
import { TextField } from "../parts/controls";

interface Props {
  luck: Signal<{ seed: string; trials: string }>;
  /** What is counted. */
  trials: string;
}

export function LuckForm({ luck, trials }: Props): JSX.Element {
  const bind = binder(luck);
  return (
    <div class="card fields">
      <TextField label="Seed" numeric placeholder="a fresh one" {...bind("seed")} />
      <TextField label={trials} numeric placeholder="as many as suit" {...bind("trials")} />
    </div>
  );
}
