import type { JSX } from "preact";
import { choiceWords } from "../../format.ts";
import { RuleBox } from "../../rules/rule-box.tsx";
import type { FieldGroup, Texts } from "../declared.ts";
import { More } from "../parts/controls.tsx";
import { applies } from "../work/encounters.ts";
import { isBlank, typedText, valueProblem } from "../work/texts.ts";

interface FieldsProps {
  groups: readonly FieldGroup[];
  texts: Texts;
  type: (name: string, text: string) => void;
  /** What the rest are shown under. */
  more: string;
  /** Set where what the groups need is given elsewhere. */
  isForced?: boolean;
}

/** Boxes for groups of fields: the few that matter first, and the rest on request. */
export function FieldBoxes({ groups, texts, type, more, isForced }: FieldsProps): JSX.Element {
  const fields = groups
    .filter((group) => isForced || applies(group, texts))
    .flatMap((group) =>
      Object.entries(group.fields).map(([name, field]) => {
        const text = texts[name] ?? "";
        const problem = isBlank(text) ? undefined : valueProblem(field.kind, text);
        const usual = field.usual === undefined ? "" : typedText(field.kind, field.usual);
        const box = (
          <RuleBox
            key={name}
            isPlain
            name={name}
            declared={{ ...field, about: choiceWords(field.about) }}
            words={field.words}
            text={text}
            usual={usual}
            problem={problem}
            type={(typed) => type(name, typed)}
          />
        );
        return { box, problem, isFirst: group.first.includes(name) };
      }),
    );
  const rest = fields.filter(({ isFirst }) => !isFirst);
  return (
    <>
      <div class="boxes brief">{fields.flatMap(({ box, isFirst }) => (isFirst ? box : []))}</div>
      {rest.length > 0 && (
        <More title={more} isNeeded={rest.some(({ problem }) => problem)}>
          <div class="boxes">{rest.map(({ box }) => box)}</div>
        </More>
      )}
    </>
  );
}
