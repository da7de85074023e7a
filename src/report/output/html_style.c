/* The look of a report's page. Paper always gets the light colours. */
#include "report/output/html.h"

static const char colours[] =
    ":root { color-scheme: light dark; --paper: #f7f4ee; --card: #fff; --ink: #22201c;\n"
    "  --faint: #6a645a; --rule: #e2dccf; --track: #eee9df;\n"
    "  --c0: #0072b2; --c1: #c45200; --c2: #00805d; --c3: #ad5488; --c4: #9a6b00; --c5: #2b87ba;\n"
    "  --c6: #7a6a00; --c7: #22201c;\n"
    "  --v0: #2e7d4f; --v1: #5c7a1c; --v2: #946a00; --v3: #bd5010; --v4: #b3261e }\n"
    "@media screen and (prefers-color-scheme: dark) { :root { --paper: #171614; --card: #22201d;\n"
    "  --ink: #ece7dd; --faint: #a8a194; --rule: #3a3731; --track: #33302b;\n"
    "  --c0: #5cb3ec; --c1: #f5914d; --c2: #42c79f; --c3: #e39cc4; --c4: #e8b73f; --c5: #a3d8f5;\n"
    "  --c6: #c9bd62; --c7: #ece7dd;\n"
    "  --v0: #68c48e; --v1: #a9c75c; --v2: #e8b73f; --v3: #f5914d; --v4: #f7796f } }\n"
    ".faint { color: var(--faint) } .bold { font-weight: 700 }\n";

static const char frame[] =
    "* { box-sizing: border-box }\n"
    "body { max-width: 52rem; margin: auto; padding: clamp(1rem, 4vw, 3rem) clamp(.75rem, 3vw, "
    "2rem);\n"
    "  font: 1rem/1.5 system-ui, sans-serif; color: var(--ink); background: var(--paper);\n"
    "  overflow-wrap: break-word; print-color-adjust: exact; -webkit-print-color-adjust: exact }\n"
    "h1, h2, .verdict { font-family: Charter, Georgia, serif; line-height: 1.2 }\n"
    "h1 { font-size: clamp(1.7rem, 6vw, 2.5rem); margin: 0 }\n"
    "h2 { font-size: 1.35rem; margin: 0 0 .75rem; padding-top: 1rem;\n"
    "  border-top: 1px solid var(--rule) }\n"
    "h3 { font-size: 1.05rem; margin: 1.5rem 0 0 }\n"
    "p { margin: .5rem 0 }\n"
    "header p, footer { color: var(--faint) } footer { font-size: .85rem; margin-top: 1rem }\n"
    "section { margin-top: 2rem }\n"
    ".answer { margin-top: 1.25rem; padding: clamp(.75rem, 3vw, 1.75rem); background: "
    "var(--card);\n"
    "  border: 1px solid var(--rule); border-radius: .6rem }\n"
    ".verdict p { font-size: clamp(1.3rem, 5vw, 1.75rem); margin: 0 0 .75rem }\n"
    ".lead p { font-size: 1.15rem; margin: 0 0 .8rem } summary { cursor: pointer }\n"
    ".scale { display: flex; gap: 3px; list-style: none; margin: 0 0 1.25rem; padding: 0 }\n"
    ".scale li { flex: 1; padding: .15rem 0; font-size: .8rem; text-align: center;\n"
    "  color: var(--faint); background: var(--track); border-radius: 3px }\n"
    ".scale .this { color: var(--card); background: var(--v); font-weight: 700 }\n"
    "aside { margin-top: 1rem; padding: .1rem .8rem; border-left: 4px solid var(--v2);\n"
    "  background: var(--track) }\n"
    "pre { margin: 0; padding: .8rem 1rem; white-space: pre-wrap; font-size: .9rem;\n"
    "  background: var(--track); border-radius: .4rem; user-select: all }\n";

static const char tables[] =
    ".table { overflow-x: auto; margin: .75rem 0 }\n"
    "table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }\n"
    "th, td { padding: .35rem .5rem; text-align: left; vertical-align: baseline }\n"
    "tr > :first-child { padding-left: 0 } tr > :last-child { padding-right: 0 }\n"
    "tbody th { font-weight: 600; overflow-wrap: anywhere; min-width: 4.6em }\n"
    "thead th { font-size: .85em; font-weight: 400; color: var(--faint); vertical-align: bottom }\n"
    "tbody tr { border-top: 1px solid var(--rule) } .r { text-align: right }\n"
    "td.r { white-space: nowrap }\n"
    "tbody .more { border: 0 } .more td { padding-top: 0 }\n"
    ".bar { display: block; height: .9rem; min-width: 3rem; background: var(--track);\n"
    "  border-radius: 3px; overflow: hidden }\n"
    ".bar span { display: block; height: 100%; background: currentColor }\n"
    ".winners tr { border: 0 } .winners td { white-space: nowrap; width: 1%; color: var(--faint) "
    "}\n"
    ".winners .r { font-size: 1.4em; font-weight: 700; color: inherit; padding-right: 0 }\n"
    ".winners td:last-child { width: 55% }\n"
    ".roster p { font-size: .9rem; margin: .25rem 0; padding-left: 1rem; text-indent: -1rem }\n"
    ".roster .table { margin-top: 0 } .roster tbody th { width: 22% }\n"
    ".roster td:last-child { width: 42% }\n";

static const char charts[] =
    "figure { margin: .75rem 0 }\n"
    ".picture { overflow-x: auto; margin: 1rem 0 0 }\n"
    ".picture svg { display: block; width: 100%; min-width: 34rem; height: auto }\n"
    ".picture svg > rect:first-of-type { fill: none }\n"
    "@media screen and (prefers-color-scheme: dark) {\n"
    "  .picture svg { filter: invert(1) hue-rotate(180deg) }\n"
    "  .picture [stroke='#e3e3e3'] { stroke: #c4c4c4 } }\n"
    ".sideways { display: none }\n"
    "@media screen and (max-width: 38rem) { .sideways { display: block; margin-top: .5rem } }\n"
    ".key { display: flex; flex-wrap: wrap; gap: 0 1.25rem; font-size: .9rem; margin: 0 }\n"
    ".key > span { min-width: 0 }\n"
    ".key i { display: inline-block; width: 1.4rem; margin-right: .4rem; vertical-align: middle;\n"
    "  border-top: 3px solid } .key .faint { border-top: 2px dashed }\n"
    ".plot { padding: 1rem 1rem 1.6rem 3.2rem }\n"
    ".plot > svg { display: block; width: 100%; height: clamp(11rem, 34vw, 16rem) }\n"
    ".plot svg { overflow: visible } .plot text { fill: var(--faint); font-size: .8rem }\n"
    ".plot line { stroke: var(--rule) } .plot .zero { stroke: var(--faint) }\n"
    ".plot path { fill: none; stroke: currentColor; stroke-width: 2.5; stroke-linejoin: round;\n"
    "  vector-effect: non-scaling-stroke }\n"
    ".key .echo { border-top: 2px dashed }\n"
    ".plot path.faint, .plot path.echo { stroke-width: 1.5; stroke-dasharray: 6 4 }\n"
    ".plot rect { fill: currentColor }\n"
    ".axis { margin: 0; font-size: .85rem; color: var(--faint) } .plot + .axis { text-align: "
    "center }\n";

static const char differences[] =
    ".differences figcaption { font-weight: 600 }\n"
    ".differences div { display: grid; grid-template-columns: 36% 1fr 7.5em; gap: 0 1rem;\n"
    "  align-items: center; font-size: .9rem; break-inside: avoid }\n"
    ".differences span { min-width: 0; line-height: 1.2; padding: .15rem 0 }\n"
    ".differences b { grid-area: 1 / 3; font-weight: 400; text-align: right; white-space: nowrap "
    "}\n"
    ".differences svg { grid-area: 1 / 2; width: 100%; overflow: visible }\n"
    ".differences rect { fill-opacity: .55 }\n"
    ".differences text { fill: var(--faint); font-size: .8rem }\n"
    "@media (max-width: 36rem) { .differences div { grid-template-columns: 1fr auto }\n"
    "  .differences span { padding-top: .5rem } .differences b { grid-area: 1 / 2; align-self: end "
    "}\n"
    "  .differences svg { grid-area: 2 / 1 / 3 / 3; padding: 0 .8rem }\n"
    "  .variants tr { display: grid; grid-template-columns: 4fr 7fr 5fr 4fr 7fr }\n"
    "  .variants tr > :first-child { grid-column: 1 / -1; padding-bottom: 0 } }\n";

static const char media[] =
    "@media (max-width: 30rem) { table { font-size: .85rem } th, td { padding: .3rem .25rem }\n"
    "  .winners td:last-child { width: 30% }\n"
    "  table:has(td:nth-child(6)) { font-size: .75rem } }\n"
    "@page { margin: 16mm }\n"
    "@media print { :root { font-size: 10pt; --paper: #fff } body { max-width: none; padding: 0 }\n"
    "  h2, h3 { break-after: avoid } footer { break-before: avoid }\n"
    "  figure:not(.differences), tr, pre { break-inside: avoid }\n"
    "  .table { overflow: visible } }\n";

void hd_add_style_sheet(hd_text *markup) {
  hd_text_printf(markup, "%s%s%s%s%s%s", colours, frame, tables, charts, differences, media);
  for (int i = 0; i < HD_MOST_SERIES; i++)
    hd_text_printf(markup, ".c%d { color: var(--c%d) }\n", i, i);
  for (int i = 0; i < HD_GRADE_COUNT; i++)
    hd_text_printf(markup, ".v%d { --v: var(--v%d) }\n", i, i);
}
