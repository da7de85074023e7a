// A modal dialog.
import { X } from "lucide-preact";
import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { closeOnBack } from "./back-button";
import { Button } from "./controls";

interface Props {
  title: string;
  onClose: () => void;
  /** Its fields are seldom needed, so none is to bring up a phone's keyboard. */
  byTaps?: boolean;
  children: ComponentChildren;
}

function revealOpened({ target }: Event): void {
  if (target instanceof HTMLDetailsElement && target.open)
    target.scrollIntoView({ block: "nearest" });
}

/** Open for as long as it is rendered. The focus goes to its first field, and back afterwards.
 * The browser's Back closes it. */
export function Dialog({ title, onClose, byTaps, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.addEventListener("toggle", revealOpened, true);
    if (!byTaps) element?.querySelector<HTMLElement>("input:not([type]), textarea")?.focus();
    const forget = closeOnBack(() => element?.close());
    return () => (forget(), element?.close());
  }, []);
  // The event also comes after it is no longer rendered, when another may have taken its place.
  return (
    <dialog ref={dialog} aria-labelledby={id} onClose={() => dialog.current && onClose()}>
      <header>
        <h2 id={id}>{title}</h2>
        <Button label="Close" icon={X} look="icon" onClick={onClose} />
      </header>
      <div class="stack">{children}</div>
    </dialog>
  );
}
