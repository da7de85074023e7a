// The message shown at the bottom of the page.
import { signal } from "@preact/signals";

export interface Notice {
  text: string;
  /** An error stays until it is dismissed. */
  bad?: boolean;
}

export const notice = signal<Notice | null>(null);

export function notify(text: string, bad = false): void {
  const shown = (notice.value = { text, bad });
  if (!bad) setTimeout(() => notice.peek() === shown && (notice.value = null), 6000);
}
