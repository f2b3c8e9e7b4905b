import type { JSX } from "preact";
import { alternatives } from "../../../sim/rules/ruleset.ts";
import { capital, nounOf } from "../../format.ts";
import { choiceWordsOf } from "../../rules/rule-book.ts";
import { RuleBox } from "../../rules/rule-box.tsx";
import { useStudio } from "../context.ts";
import { Adder, type PickOption, More, Picker, Remove } from "../parts/controls.tsx";
import { Notation } from "../parts/notation.tsx";
import { typedText, valueProblem, without } from "../work/texts.ts";
import type { Asked } from "../work/work.ts";
import { type Box, isAlwaysBest, isBest, NOTHING_ASKED } from "./form.ts";
import { type Asking, luckBoxes, metricsAsked, trialsOf } from "./job.ts";

interface Editing {
  edit(this: void, change: (asked: Asked) => Partial<Asked>): void;
  set(this: void, part: keyof Asked, texts: Asked["inputs"]): void;
}

export function useAsked({ question: { scenario } }: Asking): Editing {
  const { change } = useStudio();
  const edit: Editing["edit"] = (next) =>
    change((work) => {
      const asked = work.asked[scenario] ?? NOTHING_ASKED;
      return { ...work, asked: { ...work.asked, [scenario]: { ...asked, ...next(asked) } } };
    });
  return { edit, set: (part, texts) => edit((asked) => ({ [part]: { ...asked[part], ...texts } })) };
}

const PLAYS: PickOption[] = [
  ["fixed", "As these boxes say"],
  ["best", "As well as they can"],
];

function Play(asking: Asking): JSX.Element | null {
  const { outline, asked } = asking;
  const { edit, set } = useAsked(asking);
  if (!outline.aims) return null;
  const aims = metricsAsked(asking).filter(([name]) => outline.aims?.[name]);
  // The choices that were typed for one way of playing would tie the player's hands in the other.
  const choices = Object.keys(outline.inputs).filter((name) => outline.inputs[name].choice);
  const pick = (play: string): void =>
    edit(({ inputs, options }) => ({ inputs: without(inputs, ...choices), options: { ...options, play } }));
  return (
    <>
      {!isAlwaysBest(outline) && (
        <Picker label="The players choose" value={asked.options.play ?? "fixed"} choices={PLAYS} pick={pick} />
      )}
      {isBest(outline, asked) && aims.length > 1 && (
        <Picker
          label="Aiming for"
          value={aims.find(([name]) => name === asked.options.aim)?.[0] ?? aims[0][0]}
          choices={aims.map(([name, metric]) => [name, capital(metric.label)])}
          pick={(aim) => set("options", { aim })}
        />
      )}
    </>
  );
}

const DICE = [
  ["2d6+3", "two six-sided dice, plus 3"],
  ["4d6kh3", "keep the highest three"],
  ["2d20kl1", "keep the lowest one"],
  ["4d6dl1", "drop the lowest one"],
  ["1d6!", "a 6 adds another die"],
  ["2d6r1", "roll a 1 again, until it is no 1"],
  ["2d6ro1", "roll a 1 again, once"],
  ["7d10>=6", "count the dice that show 6 or more"],
  ["7d10>=6f1", "the same, less one for each 1"],
  ["4dF", "Fudge dice: each is −1, 0 or 1"],
  ["d{0,1,1,3}", "a die with your own faces"],
  ["3d6, 1d20", "two rolls, side by side"],
] as const;

/** The boxes of a question: the few that its game names, and the rest on request. */
export function InputBoxes(asking: Asking): JSX.Element {
  const { question, boxes } = asking;
  const { set } = useAsked(asking);
  const boxIn =
    (part: keyof Asked) =>
    ({ name, input, text, usual, problem }: Omit<Box, "values">): JSX.Element => (
      <RuleBox
        key={name}
        isPlain
        name={name}
        declared={input}
        text={text}
        usual={usual}
        problem={problem}
        type={(typed) => set(part, { [name]: typed })}
      />
    );
  const others = boxes.filter(({ name }) => !(name in question.first));
  const luck = luckBoxes(asking);
  return (
    <>
      <div class="boxes">{boxes.filter((box) => !others.includes(box)).map(boxIn("inputs"))}</div>
      {boxes.some((box) => !others.includes(box) && box.input.kind.type === "dice") && (
        <Notation label="How to write dice" forms={DICE} />
      )}
      <More key={question.scenario} title="More to set" isNeeded={[...others, ...luck].some(({ problem }) => problem)}>
        <p class="hint">
          To get several answers at once, type a list such as 8, 13, 18. The range 1..20 means every number from 1 to
          20.
        </p>
        <div class="boxes">
          <Play {...asking} />
          {others.map(boxIn("inputs"))}
          {luck.map(boxIn("options"))}
        </div>
      </More>
    </>
  );
}

/** The changes of rule that a comparison tries. */
export function Trials(asking: Asking): JSX.Element {
  const {
    outline: { keys },
    asked,
    changes,
  } = asking;
  const { edit, set } = useAsked(asking);
  const add = (name: string): void => {
    const now = changes[name] ?? keys[name].value;
    set("trials", { [name]: typedText(keys[name].kind, alternatives(keys[name], now)[0] ?? now) });
  };
  return (
    <section class="settings" tabIndex={-1} aria-label="Changes to try">
      <p class="hint">
        This compares your rules with the rules as written. You can also try a change here without keeping it.
      </p>
      {trialsOf(asking).map(([name, text]) => (
        <div class="removable" key={name}>
          <RuleBox
            isPlain
            name={name}
            declared={keys[name]}
            words={choiceWordsOf(name)}
            text={text}
            problem={valueProblem(keys[name].kind, text)}
            type={(typed) => set("trials", { [name]: typed })}
          />
          <Remove
            what={`the change in “${keys[name].label}”`}
            remove={() => edit(({ trials }) => ({ trials: without(trials, name) }))}
          />
        </div>
      ))}
      <Adder
        label="Try a change in"
        choices={Object.entries(keys).flatMap(([name, { label, isUnused }]): PickOption[] =>
          isUnused || name in asked.trials ? [] : [[name, label]],
        )}
        pick={add}
      />
    </section>
  );
}

/** The figure that the rules are ranked by. */
export function Watched(asking: Asking): JSX.Element {
  const { set } = useAsked(asking);
  const choices = metricsAsked(asking).map(([name, metric]): PickOption => [name, capital(nounOf(metric))]);
  return (
    <div class="settings">
      <Picker
        label="Rank the rules by what they do to the"
        value={asking.asked.options.metric ?? ""}
        choices={[["", "Main figure"], ...choices]}
        pick={(metric) => set("options", { metric })}
      />
    </div>
  );
}
