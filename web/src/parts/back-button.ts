// Makes the browser's Back close the topmost dialog. An open dialog has an entry in the history.
// One that is closed otherwise leaves its entry to the next, since going back is not immediate and
// could undo a later navigation. Back then skips that entry.

const UNDER = "under a dialog";
const OVER = "a dialog";

const closers: (() => void)[] = [];
let onEntry = history.state === OVER;

function addEntry(): void {
  if (history.state === OVER) return;
  history.replaceState(UNDER, "");
  history.pushState(OVER, "");
  onEntry = true;
}

// Otherwise closing a dialog would scroll the page to where it was when the first one opened.
history.scrollRestoration = "manual";

addEventListener("popstate", () => {
  const wentBack = onEntry && history.state === UNDER;
  onEntry = history.state === OVER;
  if (!wentBack) return;
  if (!closers.length) return history.back();
  if (closers.length > 1) addEntry();
  closers.at(-1)?.();
});

/** Returns the function to call once the dialog is closed. */
export function closeOnBack(close: () => void): () => void {
  closers.push(close);
  addEntry();
  return () => void closers.splice(closers.indexOf(close), 1);
}
