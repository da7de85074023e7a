// The two lists that choose what to vary.
import type { WhatIfSubject } from "hitdice";
import type { JSX } from "preact";
import { Select } from "../parts/controls";
import { nameOf, type Varied } from "./choices";

interface Props {
  subjects: WhatIfSubject[];
  varied: Varied;
  onChange: (owner: string, key: string) => void;
}

export function Vary({ subjects, varied: { subject, field }, onChange }: Props): JSX.Element {
  return (
    <div class="fields">
      <Select
        class="wide"
        label="Of"
        value={subject.owner}
        choices={subjects.map((each) => [each.owner, nameOf(each)] as const)}
        onChange={(owner) => onChange(owner, field.key)}
      />
      <Select
        class="wide"
        label="Vary"
        value={field.key}
        choices={subject.fields.map(({ key, label }) => [key, label] as const)}
        onChange={(key) => onChange(subject.owner, key)}
      />
    </div>
  );
}
