import type { JSX } from "preact";
import type { Refusal } from "../../sim/errors.ts";
import type { Rules } from "../../sim/rules/key.ts";
import { download } from "./download.ts";
import { type Editor, withRuleLines } from "./mechanic-text.ts";

interface PanelProps {
  Editor: Editor;
  file: string;
  text: string;
  /** The values given for its rules, which go into the saved file. */
  rules: Rules;
  failure?: Refusal;
  isEdited: boolean;
  /** Gets no text for that of the run. */
  type: (text?: string) => void;
}

/** A mechanic's text in its report. */
export function MechanicPanel({ Editor, file, text, rules, failure, isEdited, type }: PanelProps): JSX.Element {
  const name = file.replace(/^.*[/\\]/s, "");
  return (
    <section class="mechanic" aria-label="The mechanic">
      <Editor hasOwnUndo text={text} failure={failure} type={(typed) => type(typed)} />
      <div class="actions">
        <button type="button" onClick={() => download(name, "text/plain", withRuleLines(text, rules))}>
          Save {name}
        </button>
        {isEdited && (
          <button type="button" onClick={() => type()}>
            Put the text back
          </button>
        )}
      </div>
    </section>
  );
}
