// What the charts share: colours, the key, and a frame that resizes.
import { plot, type PlotOptions } from "@observablehq/plot";
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";

interface Props {
  /** What the chart shows, for those who cannot see it. */
  label: string;
  options: (width: number) => PlotOptions;
  /** It is drawn again when this changes, or its width does. */
  of: unknown;
}

export const seriesColour = (index: number): string =>
  index < 0 ? "var(--faint)" : `var(--c${index % 8})`;

export const percent = (chance: number, digits = 3): string =>
  `${Number((100 * chance).toPrecision(digits))}%`;

/** Drawn at the width that it has, so that its lettering does not shrink on a phone. */
export function Plot({ label, options, of }: Props): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);

  useEffect(() => {
    const observer = new ResizeObserver(([seen]) =>
      setWidth(Math.floor(seen?.contentRect.width ?? 0)),
    );
    if (frame.current) observer.observe(frame.current);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    if (!width) return;
    const drawn = plot({ width, height: 220, marginLeft: 48, marginBottom: 40, ...options(width) });
    drawn.setAttribute("aria-hidden", "true");
    frame.current?.replaceChildren(drawn);
  }, [width, of]);

  return <div class="plot" ref={frame} role="img" aria-label={label} />;
}

export interface Keyed {
  name: string;
  colour: number;
  dashed?: boolean;
}

export function Key({ series }: { series: Keyed[] }): JSX.Element {
  return (
    <p class="key">
      {series.map(({ name, colour, dashed }) => (
        <span>
          <i class={dashed ? "dashed" : ""} style={{ color: seriesColour(colour) }} />
          {name}
        </span>
      ))}
    </p>
  );
}
