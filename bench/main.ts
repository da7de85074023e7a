// Usage: make bench [ONLY=sampling]. docs/internals/performance.md gives the method.
import { benchChoices } from "./choices.js";
import { benchExact } from "./exact.js";
import { benchField } from "./field.js";
import { benchJournal } from "./journal.js";
import { benchJourney } from "./journey.js";
import { benchLookup } from "./lookup.js";
import { benchPage } from "./page.js";
import { benchRules, benchSampling } from "./sampling.js";
import { benchStudies } from "./studies.js";
import { benchTap } from "./tap.js";

const parts: Record<string, () => void | Promise<void>> = { sampling: benchSampling, rules: benchRules, choices: benchChoices, field: benchField, exact: benchExact, table: benchJournal, studies: benchStudies, journey: benchJourney, lookup: benchLookup, page: benchPage, tap: benchTap };

for (const [name, bench] of Object.entries(parts)) if (name === (process.argv[3] ?? name)) await bench();
