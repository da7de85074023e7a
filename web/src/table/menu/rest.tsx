// A rest of any length.
import { Coffee, HeartPulse, Moon, Sun } from "lucide-preact";
import type { JSX } from "preact";
import { Button, Form, Select, TextField } from "../../parts/controls";
import { line } from "../command";
import type { SheetProps } from "../open-dialog";
import { useFields } from "../use-fields";

export function RestSheet({ act }: SheetProps): JSX.Element {
  const [{ length, unit }, bind] = useFields({ length: "3", unit: "days" });
  return (
    <>
      <div class="menu">
        <Button label="Short rest" icon={Coffee} onClick={() => act("rest short")} />
        <Button label="Long rest" icon={Moon} onClick={() => act("rest long")} />
        <Button label="A day" icon={Sun} onClick={() => act("rest days=1")} />
        <Button label="Until whole" icon={HeartPulse} onClick={() => act("rest whole")} />
      </div>
      <Form onSubmit={() => act(line(["rest"], { [unit]: length }))}>
        <TextField label="Or for" numeric {...bind("length")} />
        <Select label="Days or weeks" choices={["days", "weeks"]} {...bind("unit")} />
        <Button label="Rest that long" disabled={!length.trim()} />
      </Form>
    </>
  );
}
