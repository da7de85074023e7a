// The fields for the seed and the number of trials.
import type { JSX } from "preact";
import { binder, type Writable } from "../parts/bind";
import { TextField } from "../parts/controls";

interface Props {
  sampling: Writable<{ seed: string; trials: string }>;
  /** The label of the trials field. */
  trials: string;
}

export function SamplingForm({ sampling, trials }: Props): JSX.Element {
  const bind = binder(sampling);
  return (
    <div class="card fields">
      <TextField label="Seed" numeric placeholder="a fresh one" {...bind("seed")} />
      <TextField label={trials} numeric placeholder="as many as suit" {...bind("trials")} />
    </div>
  );
}
