// The attacks of a creature that is added by its figures.
import { Plus } from "lucide-preact";
import type { JSX } from "preact";
import { Button, TextField } from "../../parts/controls";
import type { Options } from "../command";

const COLUMNS = [
  ["name", "Attack", "claw"],
  ["count", "Times", "1"],
  ["bonus", "To hit", "+2"],
  ["damage", "Damage", "1d8+1"],
] as const;

export type Attack = Partial<Record<(typeof COLUMNS)[number][0], string>>;

/** The option of `add` that gives them. */
export function attacksOption(attacks: Attack[]): Options {
  const filled = attacks
    .map((attack) => Object.entries(attack).filter(([, value]) => value.trim()))
    .filter((entries) => entries.length)
    .map((entries) => Object.fromEntries(entries));
  const [{ name, count, ...figures } = {}, second] = filled;
  return second || name || count ? { attacks: JSON.stringify(filled) } : figures;
}

export function Attacks(props: {
  attacks: Attack[];
  onChange: (attacks: Attack[]) => void;
}): JSX.Element {
  const { attacks, onChange } = props;
  return (
    <>
      {attacks.map((attack, i) => (
        <div class="figures attack">
          {COLUMNS.map(([key, label, placeholder]) => (
            <TextField
              label={label}
              ariaLabel={i ? `${label} ${i + 1}` : undefined}
              placeholder={placeholder}
              value={attack[key] ?? ""}
              onChange={(value) => onChange(attacks.with(i, { ...attack, [key]: value }))}
            />
          ))}
        </div>
      ))}
      <Button
        label="Another attack"
        icon={Plus}
        look="quiet"
        onClick={() => onChange([...attacks, {}])}
      />
    </>
  );
}
