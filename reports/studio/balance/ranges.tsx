import type { JSX } from "preact";
import type { Key } from "../../../sim/rules/key.ts";
import { alternatives } from "../../../sim/rules/ruleset.ts";
import type { Input, Outline } from "../../../sim/scenario.ts";
import { choice, type Value } from "../../../sim/values/kinds.ts";
import { capital } from "../../format.ts";
import { RuleBox } from "../../rules/rule-box.tsx";
import { inputsOf, typicalOf } from "../ask/form.ts";
import type { Texts } from "../declared.ts";
import { Adder, Problem, Remove } from "../parts/controls.tsx";
import { spanText } from "../work/goals.ts";
import type { Fault } from "../work/plain.ts";
import { typedText, without } from "../work/texts.ts";

type Declarations = Readonly<Record<string, Input | Key>>;

export const settableIn = (...outlines: Outline[]): Declarations =>
  Object.assign({}, ...outlines.map(inputsOf), ...outlines.map(({ keys }) => keys));

type Declared = Input | Key;

const usualOf = (declared: Declared): Value =>
  "basis" in declared
    ? declared.value
    : (typicalOf(declared) ?? (declared.kind.type === "switch" ? false : declared.kind.min));

// What a new box starts with: a usual value, several to choose among, or a range to search.

const usualText = (declared: Declared): string => typedText(declared.kind, usualOf(declared));

export const choicesText = (declared: Declared): string =>
  [usualOf(declared), ...("basis" in declared ? alternatives(declared, declared.value) : [])]
    .map((value) => typedText(declared.kind, value))
    .join(", ");

export function searchText(declared: Declared): string {
  const { min, max } = declared.kind;
  const from = Math.max(0, min);
  return spanText(declared.kind, [from, Math.min(max, Math.max(from + 10, 2 * (Number(usualOf(declared)) || 0)))]);
}

/** Those that are numbers, and so have a range to search. */
export const searchableIn = (outline: Outline): Declarations =>
  Object.fromEntries(
    Object.entries(settableIn(outline)).filter(([, { kind }]) => kind.type === "whole" || kind.type === "decimal"),
  );

export const isUnder = (fault: Fault | undefined, place: string): boolean => `${fault?.place}/`.startsWith(`${place}/`);

interface RangesProps {
  texts: Texts;
  declarations: Declarations;
  /** What the list of others is called. */
  adding: string;
  fault: Fault | undefined;
  place: string;
  startOf?: (declared: Declared) => string;
  edit: (change: (texts: Texts) => Texts) => void;
}

/** A box of values for each input or rule that is set, and a way to set another. */
export function Ranges({
  texts,
  declarations,
  adding,
  fault,
  place,
  startOf = usualText,
  edit,
}: RangesProps): JSX.Element {
  const set = (name: string, text: string): void => edit((now) => ({ ...now, [name]: text }));
  const others = Object.entries(declarations).filter(([name]) => !(name in texts));
  return (
    <section class="ranges" tabIndex={-1}>
      {Object.entries(texts).map(([name, text]) => {
        const { kind, label } = Object.hasOwn(declarations, name)
          ? declarations[name]
          : { kind: choice(), label: name };
        return (
          <div class="removable" key={name}>
            <RuleBox
              isPlain
              takesMany
              name={name}
              declared={{ kind, label }}
              text={text}
              problem={isUnder(fault, `${place}/${name}`) ? fault?.words : undefined}
              type={(typed) => set(name, typed)}
            />
            <Remove what={`“${capital(label)}”`} remove={() => edit((now) => without(now, name))} />
          </div>
        );
      })}
      <Problem words={fault?.place === place && fault.words} />
      <Adder
        label={adding}
        choices={others.map(([name, { label }]) => [name, capital(label)])}
        pick={(name) => set(name, startOf(declarations[name]))}
      />
    </section>
  );
}
