// A report's table, made to fit its room so that no figure is cut off at the edge.
import type { ComponentChild, JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

/** It is tried as it is, then in smaller type, and then as several tables of these columns. */
type Fit = "loose" | "tight" | number[][];

/** Each part has the first column, and as many of the others as there is room for. */
function partsFor(widths: number[], room: number): number[][] {
  const [first = 0, ...others] = widths;
  const parts: number[][] = [];
  let left = 0;
  others.forEach((width, i) => {
    if (width > left) {
      parts.push([0]);
      left = room - first;
    }
    parts.at(-1)?.push(i + 1);
    left -= width;
  });
  return parts;
}

function withColumns(table: HTMLTableElement, columns: number[]): HTMLTableElement {
  const part = table.cloneNode(true) as HTMLTableElement;
  for (const row of [...part.rows]) {
    const said = (): boolean => [...row.cells].slice(1).some((cell) => cell.hasChildNodes());
    const hadMore = said();
    [...row.cells].forEach((cell, i) => columns.includes(i) || cell.remove());
    if (hadMore && !said()) row.remove();
  }
  return part;
}

interface Props {
  table: HTMLTableElement;
  draw: (table: HTMLTableElement) => ComponentChild;
}

export function FittedTable({ table, draw }: Props): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState(0);
  const [tried, setTried] = useState<{ table: Element; room: number; fit: Fit }>();
  const fit = tried?.table === table && tried.room === room ? tried.fit : "loose";

  useEffect(() => {
    let next = 0;
    // A frame later, since fitting changes the size that is being observed.
    const observer = new ResizeObserver(() => {
      cancelAnimationFrame(next);
      next = requestAnimationFrame(() => setRoom(frame.current?.clientWidth ?? 0));
    });
    if (frame.current) observer.observe(frame.current);
    return () => (observer.disconnect(), cancelAnimationFrame(next));
  }, []);

  useLayoutEffect(() => {
    const shown = frame.current;
    if (!shown || shown.scrollWidth <= shown.clientWidth) return;
    const heads = [...shown.querySelectorAll("thead tr:first-child > *")];
    const widths = heads.map((head) => Math.ceil(head.getBoundingClientRect().width));
    if (fit === "loose") setTried({ table, room, fit: "tight" });
    else if (fit === "tight" && widths.length > 2 && !table.querySelector("[colspan]"))
      setTried({ table, room, fit: partsFor(widths, shown.clientWidth) });
  }, [table, room, fit]);

  // If it must scroll sideways after all, the keyboard can reach it.
  return (
    <div class={fit === "loose" ? "table" : "table tight"} ref={frame} tabIndex={0}>
      {Array.isArray(fit) ? fit.map((columns) => draw(withColumns(table, columns))) : draw(table)}
    </div>
  );
}
