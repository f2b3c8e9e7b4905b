// The editor of a mechanic's text, in the studio and in a mechanic's report.
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { type IndentContext, indentOnInput, indentService } from "@codemirror/language";
import { type Diagnostic, setDiagnostics } from "@codemirror/lint";
import { Annotation, EditorState, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, keymap, lineNumbers } from "@codemirror/view";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { placeOf, type Refusal } from "../../sim/errors.ts";
import { coloursOf, opensBlock } from "../../sim/mechanics/colours.ts";
import { mistakeIn } from "../../sim/mechanics/scenario.ts";
import { partsOf, plainText } from "../../sim/message.ts";
import { sentence } from "../format.ts";
import { Worded } from "../worded.tsx";
import type { EditorProps } from "./mechanic-text.ts";

const colours = EditorView.decorations.of(({ state: { doc }, viewport }): DecorationSet => {
  const marks = [];
  for (let n = doc.lineAt(viewport.from).number; n <= doc.lineAt(viewport.to).number; n++) {
    const line = doc.line(n);
    for (const { kind, from, to } of coloursOf(line.text))
      if (to > from) marks.push(Decoration.mark({ class: `as-${kind}` }).range(line.from + from, line.from + to));
  }
  return Decoration.set(marks, true);
});

const firstWord = (line: string): string => {
  const [first] = coloursOf(line);
  return first ? line.slice(first.from, first.to).toLowerCase() : "";
};

/** A line follows the one above, or goes deeper under a head. An `else` goes back to its `if`. */
function indentAt(context: IndentContext, position: number): number {
  const { text, from } = context.lineAt(position, 1);
  const above = context.state.doc
    .sliceString(0, from)
    .split("\n")
    .filter((line) => line.trim())
    .map((line) => ({ line, depth: context.countColumn(line, line.length - line.trimStart().length) }));
  const last = above.at(-1);
  if (!last) return 0;
  if (firstWord(text) !== "else") return last.depth + (opensBlock(last.line) ? context.unit : 0);
  const own = context.countColumn(text, text.length - text.trimStart().length);
  return own < last.depth ? own : (above.findLast(({ depth }) => depth < last.depth)?.depth ?? own);
}

function underlined(doc: Text, mistake: Refusal | undefined): Diagnostic[] {
  const place = mistake && placeOf(mistake);
  if (!mistake || place?.kind !== "line" || place.line > doc.lines) return [];
  const line = doc.line(place.line);
  const parts = partsOf(mistake.problem);
  const mark = parts.find((part) => typeof part !== "string" && part.kind === "mark");
  const within = (column: number): number => Math.min(line.to, line.from + column);
  const message = plainText(parts.filter((part) => part !== mark));
  return [{ from: within(mark?.from ?? 0), to: within(mark?.to ?? line.length), severity: "error", message }];
}

/** Marks a change that came from outside, such as Undo, so that it is not told back as typed. */
const fromOutside = Annotation.define<true>();

/** The least stretch of `was` to replace, so that the cursor stays near. */
function changeBetween(was: string, now: string): { from: number; to: number; insert: string } {
  let [from, kept] = [0, 0];
  while (from < was.length && was[from] === now[from]) from++;
  while (kept < Math.min(was.length, now.length) - from && was.at(-1 - kept) === now.at(-1 - kept)) kept++;
  return { from, to: was.length - kept, insert: now.slice(from, now.length - kept) };
}

export function MechanicEditor({ text, type, failure, hasOwnUndo }: EditorProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(undefined);
  const typed = useRef(type);
  typed.current = type;
  const mistake = useMemo(() => mistakeIn(text)?.refusal, [text]) ?? (failure && placeOf(failure) && failure);
  const place = mistake && placeOf(mistake);

  useLayoutEffect(() => {
    const editor = (view.current = new EditorView({
      parent: box.current ?? undefined,
      doc: text,
      extensions: [
        lineNumbers(),
        EditorView.lineWrapping,
        colours,
        indentService.of(indentAt),
        indentOnInput(),
        EditorState.languageData.of(() => [{ indentOnInput: /^\s*else[ ]?$/i, commentTokens: { line: "#" } }]),
        hasOwnUndo ? [history(), keymap.of(historyKeymap)] : [],
        keymap.of([...defaultKeymap, indentWithTab]),
        EditorView.contentAttributes.of({ "aria-label": "The mechanic's text" }),
        EditorView.updateListener.of(({ docChanged, transactions, state: { doc, selection } }) => {
          if (docChanged && !transactions.some((each) => each.annotation(fromOutside)))
            typed.current(doc.toString(), doc.lineAt(selection.main.head).number);
        }),
      ],
    }));
    return () => editor.destroy();
  }, []);

  useLayoutEffect(() => {
    const editor = view.current;
    if (!editor) return;
    const was = editor.state.doc.toString();
    if (was !== text) editor.dispatch({ changes: changeBetween(was, text), annotations: fromOutside.of(true) });
    editor.dispatch(setDiagnostics(editor.state, underlined(editor.state.doc, mistake)));
  }, [text, failure]);

  return (
    <div class="editor">
      <div ref={box} />
      {mistake ? (
        <p class="problem" role="alert">
          {place?.kind === "line" && <b>Line {place.line}: </b>}
          <Worded message={sentence(mistake.problem)} />
        </p>
      ) : (
        <p class="keys">Tab indents a line. To leave this box, press Escape and then Tab.</p>
      )}
    </div>
  );
}
