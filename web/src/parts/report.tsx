// The library's reports are markup with users' text escaped. Even so, only the tags and attributes
// that it is known to write get through, as elements made here.
import { h, type ComponentChild, type JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Chart, type ChartData } from "./chart";
import { FittedTable } from "./fitted-table";

const words = (list: string): Set<string> => new Set(list.split(" "));
const TAGS = words(
  "aside b details div figcaption figure h2 h3 i li ol p pre section span summary table tbody td th " +
    "thead tr svg circle g line path rect text title",
);
const ATTRIBUTES = words(
  "class colspan scope role aria-hidden aria-label viewBox preserveAspectRatio width height d r " +
    "x y x1 x2 y1 y2 cx cy dy fill stroke stroke-width text-anchor",
);

/** The length of a bar, and the colours of a chart. */
const STYLE = /^(width:[\d.]+%|((fill|stroke):(none|var\(--\w+\));?)+)$/;

function propsOf(element: Element): Record<string, string | number> {
  const props: Record<string, string | number> = {};
  for (const { name, value } of element.attributes)
    if (ATTRIBUTES.has(name) || (name === "style" && STYLE.test(value))) props[name] = value;
  return props;
}

function convert(node: Node, picture: ComponentChild): ComponentChild {
  if (!(node instanceof Element)) return node instanceof Text ? node.data : null;
  if (node.matches("figure.chart"))
    return <Chart data={JSON.parse(node.textContent ?? "") as ChartData} />;
  if (node.matches("figure.picture"))
    return (
      picture ?? <Picture svg={new XMLSerializer().serializeToString(node.children[0] ?? node)} />
    );
  const table = node.matches(".table") && node.querySelector("table");
  if (table) return <FittedTable table={table} draw={(part) => convert(part, picture)} />;
  if (!TAGS.has(node.localName) || node.matches(".sideways")) return null;
  const children = [...node.childNodes].map((child) => convert(child, picture));
  return h(node.localName, propsOf(node), ...children);
}

interface Props {
  /** A report in the format `fragment` or `html`. */
  markup: string;
  /** Drawn in place of the report's own picture. */
  picture?: ComponentChild;
  /** A selector, to show just those parts. */
  only?: string;
  /** Rewrites each piece of its text. */
  reword?: (text: string) => string;
}

export function Report({ markup, picture, only, reword }: Props): JSX.Element {
  const content = useMemo(() => {
    const { body } = new DOMParser().parseFromString(markup, "text/html");
    const texts = document.createTreeWalker(body, NodeFilter.SHOW_TEXT);
    while (reword && texts.nextNode())
      texts.currentNode.nodeValue = reword(texts.currentNode.nodeValue ?? "");
    if (only) return [...body.querySelectorAll(only)].map((node) => convert(node, picture));
    const nodes = [...(body.querySelector("main") ?? body).childNodes];
    const subtitle = body.querySelector("header p")?.textContent;
    return [
      subtitle && <p class="footing">{subtitle}</p>,
      ...nodes.map((n) => convert(n, picture)),
    ];
  }, [markup]);
  return <div class="report">{content}</div>;
}

/** Shows SVG as an image, where scripts cannot run. */
export function Picture({ svg, label }: { svg: string; label?: string }): JSX.Element {
  const title = (): string =>
    new DOMParser().parseFromString(svg, "image/svg+xml").querySelector("title")?.textContent ?? "";
  return (
    <figure class="picture" tabIndex={0}>
      <img src={`data:image/svg+xml,${encodeURIComponent(svg)}`} alt={label ?? title()} />
    </figure>
  );
}
