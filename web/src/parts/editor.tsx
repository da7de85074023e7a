// The YAML editor, with errors marked and keys suggested.
import { autocompletion, type CompletionSource } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics, type Diagnostic } from "@codemirror/lint";
import type { Text } from "@codemirror/state";
import { EditorView, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { fields } from "../engine/fields";
import type { Problem } from "../engine/run";
import { placed } from "../party/origin";

interface Props {
  label: string;
  text: string;
  onChange: (text: string) => void;
  problem?: Problem;
  warnings?: Problem[];
}

function markerOf(doc: Text, problem: Problem, severity: Diagnostic["severity"]): Diagnostic {
  if (problem.file) {
    // It is in an included file, so the mark goes on that file's name.
    const from = doc.toString().indexOf(problem.file);
    const range = from < 0 ? { from: 0, to: 0 } : { from, to: from + problem.file.length };
    return { ...range, severity, message: placed(problem) };
  }
  const line = doc.line(Math.min(problem.line, doc.lines));
  const before = [...line.text].slice(0, Math.max(0, problem.column - 1)).join("");
  const word = /^[^,:}\]]*/.exec(line.text.slice(before.length))?.[0].trimEnd() ?? "";
  const from = line.from + before.length;
  return { from, to: from + word.length, severity, message: problem.cause };
}

const suggestKeys: CompletionSource = (context) => {
  const typed = context.matchBefore(/(^\s*(- )?|[{,]\s*)\w{2,}$/) && context.matchBefore(/\w+$/);
  if (!typed) return null;
  const { top, rules, side, creature, attack } = fields.peek();
  const all = new Map([attack, creature, side, top, rules].flat().map((f) => [f.name, f.help]));
  const options = [...all].map(([label, help]) => ({
    label,
    apply: `${label}: `,
    info: help ?? undefined,
  }));
  return { from: typed.from, options };
};

/** Tab is left to the browser, so that the keyboard is never trapped. */
export function Editor({ label, text, onChange, problem, warnings }: Props): JSX.Element {
  const frame = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>();
  const known = useRef(text);

  useLayoutEffect(() => {
    view.current = new EditorView({
      parent: frame.current ?? undefined,
      doc: text,
      extensions: [
        lineNumbers(),
        lintGutter(),
        EditorView.lineWrapping,
        history(),
        yaml(),
        syntaxHighlighting(classHighlighter),
        autocompletion({ override: [suggestKeys], icons: false }),
        keymap.of([...defaultKeymap, ...historyKeymap]),
        EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged && state.doc.toString() !== known.current)
            onChange((known.current = state.doc.toString()));
        }),
      ],
    });
    return () => view.current?.destroy();
  }, []);

  useLayoutEffect(() => {
    if (text === known.current || !view.current) return;
    known.current = text;
    view.current.dispatch({
      changes: { from: 0, to: view.current.state.doc.length, insert: text },
    });
  }, [text]);

  useEffect(() => {
    if (!view.current) return;
    const { state } = view.current;
    const marks = (problem ? [problem] : (warnings ?? []))
      .filter(({ line }) => line > 0)
      .map((each) => markerOf(state.doc, each, problem ? "error" : "warning"));
    view.current.dispatch(setDiagnostics(state, marks));
  }, [problem, warnings]);

  return <div class="editor" ref={frame} />;
}
