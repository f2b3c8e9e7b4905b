import type { JSX } from "preact";
import type { Message } from "../../../sim/message.ts";
import { choiceWords } from "../../format.ts";
import { RuleBox } from "../../rules/rule-box.tsx";
import { useStudio } from "../context.ts";
import type { FieldGroup, Texts } from "../declared.ts";
import { More } from "../parts/controls.tsx";
import { applies } from "../work/encounters.ts";
import type { Fault } from "../work/plain.ts";
import { readRules } from "../work/rules.ts";
import { isBlank, typedText, valueProblem } from "../work/texts.ts";

/** The words of a fault that is at exactly one of these places. A bad value is left to its own box. */
export const wordsAt = (fault: Fault | undefined, ...places: string[]): Message | undefined =>
  fault && places.includes(fault.place) ? fault.words : undefined;

interface FieldsProps {
  groups: readonly FieldGroup[];
  texts: Texts;
  type: (name: string, text: string) => void;
  /** What the rest are shown under. */
  more: string;
  /** Set where what the groups need is given elsewhere. */
  isForced?: boolean;
  /** The encounter's fault, and the place in its file of what these boxes belong to. */
  fault?: Fault;
  place?: string;
}

/** Boxes for groups of fields: the few that matter first, and the rest on request. */
export function FieldBoxes({ groups, texts, type, more, isForced, fault, place }: FieldsProps): JSX.Element {
  const rules = readRules(useStudio().work.rules).inForce;
  const fields = groups
    .filter((group) => isForced || applies(group, texts))
    .flatMap((group) =>
      Object.entries(group.fields).map(([name, field]) => {
        const text = texts[name] ?? "";
        const problem =
          (isBlank(text) ? wordsAt(fault, [place, ...name.split(".")].join("/")) : valueProblem(field.kind, text)) ??
          field.warning?.(texts);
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
            meaning={field.note?.(texts, rules)}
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
