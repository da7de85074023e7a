// Serialises access to the journal, in this tab and, with Web Locks, among all tabs.

const LOCK = "hitdice.table";
const WROTE = `${LOCK}.wrote `;
/** Far longer than a write takes to reach another tab. */
const SYNC_MS = 2000;
const POLL_MS = 10;

const locks = navigator.locks as LockManager | undefined;
const pause = (ms: number): Promise<void> => new Promise((resume) => setTimeout(resume, ms));
let queue: Promise<unknown> = Promise.resolve();

async function locked<T>(job: () => Promise<T>): Promise<T> {
  let started: Promise<T> | undefined;
  // A browser may have locks and still refuse them, as it does when storage is blocked.
  await locks?.request(LOCK, () => (started = job())).catch(() => undefined);
  return started ?? job();
}

export function enqueue<T>(job: () => Promise<T>): Promise<T> {
  const result = queue.then(() => locked(job));
  queue = result.catch(() => undefined);
  return result;
}

/** A tab can get the lock before it sees the last write, so a second lock's name announces it. */
export function announce(length: number): Promise<void> {
  return new Promise((held) => {
    if (!locks) return held();
    const hold = (): Promise<void> => (held(), pause(SYNC_MS));
    locks.request(`${WROTE}${Date.now()} ${length}`, { mode: "shared" }, hold).catch(() => held());
  });
}

/** Waits until this tab sees the latest write that was announced. */
export async function catchUp(length: () => number | undefined): Promise<void> {
  const snapshot = await locks?.query().catch(() => undefined);
  const names = (snapshot?.held ?? []).map(({ name }) => name ?? "");
  const latest = names
    .filter((name) => name.startsWith(WROTE))
    .sort()
    .at(-1);
  for (let ms = 0; latest && !latest.endsWith(` ${length()}`) && ms < SYNC_MS; ms += POLL_MS)
    await pause(POLL_MS);
}
