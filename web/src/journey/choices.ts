// What the engine says could be varied in the open journey, and what it took each traveller to have.
import type { WhatIfField, WhatIfResult, WhatIfSubject } from "hitdice";
import { createContext } from "preact";

/** Undefined until the journey has been read. */
export const ChoicesContext = createContext<WhatIfResult | undefined>(undefined);

export interface Varied {
  subject: WhatIfSubject;
  field: WhatIfField;
}

export const pathOf = ({ subject, field }: Varied): string =>
  subject.owner ? `${subject.owner}.${field.key}` : field.key;

export const nameOf = ({ group, name }: WhatIfSubject): string =>
  group === "leg" ? `Leg ${name}` : group === "foe" ? `Foe: ${name}` : name;

/** The nearest that this journey has to a subject and a field of another, perhaps. */
export function nearest(subjects: WhatIfSubject[], owner: string, key: string): Varied | undefined {
  const subject = subjects.find((each) => each.owner === owner) ?? subjects[0];
  const field = subject?.fields.find((each) => each.key === key) ?? subject?.fields[0];
  return subject && field && { subject, field };
}

/** A change such as `Party.packed=no` in plain words, if its field is one that is listed. */
export function inWords(subjects: WhatIfSubject[], change: string): string {
  const [, owner = "", key = "", value = ""] = /^(?:([^=]*)\.)?(\w+)\s*=(.*)$/.exec(change) ?? [];
  const subject = subjects.find((each) => each.owner === owner);
  const fields = [subject, ...subjects].flatMap((each) => each?.fields ?? []);
  const field = fields.find((each) => each.key === key);
  const whose = owner && `${subject ? nameOf(subject) : owner}, `;
  return field ? `${whose}${field.label}: ${value.trim()}` : change;
}
