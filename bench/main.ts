// Usage: make bench [ONLY=sampling]. docs/performance.md gives the method.
import { benchExact } from "./exact.js";
import { benchField } from "./field.js";
import { benchJournal } from "./journal.js";
import { benchJourney } from "./journey.js";
import { benchLookup } from "./lookup.js";
import { benchRules, benchSampling } from "./sampling.js";
import { benchStudies } from "./studies.js";

const parts: Record<string, () => void> = { sampling: benchSampling, rules: benchRules, field: benchField, exact: benchExact, table: benchJournal, studies: benchStudies, journey: benchJourney, lookup: benchLookup };

for (const [name, bench] of Object.entries(parts)) if (name === (process.argv[3] ?? name)) bench();
