// The first tap of a double tap may remove a row, close a dialog or change a button. The second then counts
// only for a control that was there to be aimed at: so 1, 1 on a keypad is still 11.

const CONTROLS = "button, a, summary, label, input";
/** A mouse counts its own clicks, but not every phone counts taps. */
const DOUBLE_TAP_MS = 500;
const DOUBLE_TAP_PIXELS = 32;

interface Look {
  name: string;
  place: string;
}

const lookOf = (control: Element): Look => ({
  name: control.getAttribute("aria-label") ?? control.textContent ?? "",
  place: JSON.stringify(control.getBoundingClientRect()),
});

/** The latest click that counted, and the controls within its reach. */
let first: { click: MouseEvent; control: Element | null; reach: Map<Element, Look> } | undefined;
let byMouse = true;

function isSecond(click: MouseEvent, { x, y, timeStamp }: MouseEvent): boolean {
  if (click.detail === 2) return true;
  const soon = click.timeStamp - timeStamp < DOUBLE_TAP_MS;
  const near = Math.hypot(click.x - x, click.y - y) < DOUBLE_TAP_PIXELS;
  return soon && near && (!byMouse || click.detail > 2);
}

function movedUnderPointer(control: Element): boolean {
  const [then, now] = [first?.reach.get(control), lookOf(control)];
  return then?.name !== now.name || (control !== first?.control && then.place !== now.place);
}

function guard(click: MouseEvent): void {
  // The keyboard's clicks have no count, and are aimed by the focus.
  if (!click.detail || !(click.target instanceof Element)) return;
  const control = click.target.closest(CONTROLS);
  if (control && first && isSecond(click, first.click) && movedUnderPointer(control)) {
    click.preventDefault();
    click.stopImmediatePropagation();
    return;
  }
  const controls = (click.target.closest("dialog") ?? document).querySelectorAll(CONTROLS);
  first = { click, control, reach: new Map([...controls].map((each) => [each, lookOf(each)])) };
}

export function guardDoubleTaps(): void {
  addEventListener("pointerdown", ({ pointerType }) => (byMouse = pointerType === "mouse"), true);
  addEventListener("click", guard, true);
}
