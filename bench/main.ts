// Usage: make bench [ONLY=sampling]. docs/performance.md gives the method.
import { benchSampling } from "./sampling.js";

const parts: Record<string, () => void> = { sampling: benchSampling };

for (const [name, bench] of Object.entries(parts)) if (name === (process.argv[3] ?? name)) bench();
