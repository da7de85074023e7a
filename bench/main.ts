// Usage: make bench [ONLY=sampling]. docs/performance.md gives the method.
import { benchExact } from "./exact.js";
import { benchJournal } from "./journal.js";
import { benchRules, benchSampling } from "./sampling.js";

const parts: Record<string, () => void> = { sampling: benchSampling, rules: benchRules, exact: benchExact, table: benchJournal };

for (const [name, bench] of Object.entries(parts)) if (name === (process.argv[3] ?? name)) bench();
