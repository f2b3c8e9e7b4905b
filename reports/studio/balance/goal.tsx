import type { JSX } from "preact";
import type { Inputs, Outline } from "../../../sim/scenario.ts";
import { decimal } from "../../../sim/values/kinds.ts";
import { parseDecimal } from "../../../sim/values/numbers.ts";
import { describeValue, nounOf } from "../../format.ts";
import { overWords } from "../../goals/words.ts";
import { useStudio } from "../context.ts";
import type { Texts } from "../declared.ts";
import { type PickOption, InPlace, More, NameBox, Picker, Problem, Remove } from "../parts/controls.tsx";
import type { Fault } from "../work/plain.ts";
import { without } from "../work/texts.ts";
import type { GoalDraft } from "../work/work.ts";
import { isUnder, Ranges, searchableIn, searchText, settableIn } from "./ranges.tsx";
import { outlineOf } from "./subjects.ts";

const BOUNDS: Texts = { atLeast: "at least", atMost: "at most", withinOfBase: "within" };
const AFTER_BOUND: Texts = { withinOfBase: " of what the written rules give" };
const A_SHARE = "75%";
const HOLDS: PickOption[] = [
  ["every", "every case"],
  [A_SHARE, "a share of the cases"],
  ["some", "some case"],
];

const valuesIn = (texts: Texts): Inputs =>
  Object.fromEntries(
    Object.entries(texts).map(([name, text]) => [name, /^[\d.]+%?$/.test(text) ? (parseDecimal(text) ?? text) : text]),
  );

const inWords = (outline: Outline, texts: Texts): string =>
  Object.entries(valuesIn(texts))
    .map(([name, value]) => describeValue(outline, name, value))
    .join("; ");

/** A goal on something that a player can aim at is played best, unless it says otherwise or is an encounter's. */
const aimOf = ({ aim, play, metric }: Texts, outline: Outline | undefined): string =>
  aim ?? (play === undefined && !outline?.source && outline?.aims?.[metric] ? metric : "");

const isShare = ({ holdsIn = "every" }: Texts): boolean => holdsIn !== "every" && holdsIn !== "some";

const PARTS = ["inputs", "anywhere", "over"] as const;
type Part = (typeof PARTS)[number];

/** A name is either listed or searched, so adding it to one takes it from the other. */
function withPart(goal: GoalDraft, part: Part, texts: Texts): Partial<GoalDraft> {
  const rival = part === "inputs" ? "anywhere" : "inputs";
  const others = part === "over" ? undefined : goal[rival];
  return { [part]: texts, ...(others && { [rival]: without(others, ...Object.keys(texts)) }) };
}

interface GoalProps {
  goal: GoalDraft;
  place: string;
  fault: Fault | undefined;
  edit: (change: (goal: GoalDraft) => Partial<GoalDraft>) => void;
}

function Details({ goal, place, fault, edit, outline }: GoalProps & { outline: Outline }): JSX.Element {
  const { fields } = goal;
  const set = (texts: Texts, ...gone: string[]): void =>
    edit((now) => ({ fields: { ...without(now.fields, ...gone), ...texts } }));
  const anyBound =
    Object.keys(BOUNDS)
      .map((name) => fields[name])
      .find(Boolean) ?? "";
  const aims = Object.keys(outline.aims ?? {}).map((name): PickOption => [
    name,
    `for the best ${nounOf(outline.metrics[name])}`,
  ]);
  // An aim that was right for the old metric would have the player pursue something that the goal is no longer about.
  const measure = (metric: string): void =>
    set({ metric, ...(aimOf(fields, outline) && outline.aims?.[metric] && { aim: metric }) }, "aim");
  const rangesFor = (part: Part, adding: string): JSX.Element => (
    <Ranges
      texts={goal[part] ?? {}}
      declarations={(part === "anywhere" ? searchableIn : settableIn)(outline)}
      startOf={part === "anywhere" ? searchText : undefined}
      adding={adding}
      fault={fault}
      place={`${place}/${part}`}
      edit={(change) => edit((now) => withPart(now, part, change(now[part] ?? {})))}
    />
  );
  return (
    <>
      <div class="boxes">
        <Picker
          label="It is about the"
          value={fields.metric}
          choices={Object.entries(outline.metrics).map(([name, each]) => [name, nounOf(each)])}
          pick={measure}
        />
        <Picker
          label="It must hold in"
          value={isShare(fields) ? A_SHARE : (fields.holdsIn ?? "every")}
          choices={HOLDS}
          pick={(holdsIn) => set({ holdsIn })}
        />
        {outline.aims && (
          <Picker
            label="Players play"
            value={aimOf(fields, outline)}
            choices={[["", "as set here"], ...aims]}
            pick={(aim) => set(aim ? { aim } : { play: "fixed" }, "aim", "play")}
          />
        )}
      </div>
      <div class="buttons" role="group" aria-label="Its bounds">
        {Object.entries(BOUNDS).map(([name, words]) => (
          <label class="tick">
            <input
              type="checkbox"
              checked={name in fields}
              onChange={() => set(name in fields ? {} : { [name]: anyBound }, name)}
            />{" "}
            {words} …{AFTER_BOUND[name]}
          </label>
        ))}
      </div>
      <h3>Its cases</h3>
      {rangesFor("inputs", "Also set")}
      <h3>Ranges to search</h3>
      <p class="hint">
        Give the two ends, such as 1..60. The audit hunts between them for a case in which the goal fails.
      </p>
      {rangesFor("anywhere", "Also search")}
      <h3>Compared with</h3>
      <p class="hint">Set something here to judge each case against the same case with that changed.</p>
      {rangesFor("over", "Compare with")}
    </>
  );
}

/** One goal as a sentence, with its bounds ready to edit where they stand. */
export function Goal({ remove, ...props }: GoalProps & { remove: () => void }): JSX.Element {
  const { goal, place, fault, edit } = props;
  const { fields, inputs, anywhere = {}, over } = goal;
  const outline = outlineOf(useStudio().work, fields.scenario);
  const metric = outline?.metrics[fields.metric];
  const set = (name: string, text: string): void => edit((now) => ({ fields: { ...now.fields, [name]: text } }));
  const box = (name: string, label: string): JSX.Element => (
    <InPlace
      name={name}
      label={label}
      kind={decimal(0, 1e9)}
      text={fields[name]}
      isInvalid={isUnder(fault, `${place}/${name}`)}
      type={(typed) => set(name, typed)}
    />
  );
  const isInDetails = PARTS.some((part) => isUnder(fault, `${place}/${part}`));
  const hasOver = Object.keys(over).length > 0;
  return (
    <div class="card goal" role="group" aria-label={fields.name}>
      <div class="head">
        <NameBox label="Name of the goal" text={fields.name} type={(text) => set("name", text)} />
        <Remove what={`the goal “${fields.name}”`} remove={remove} />
      </div>
      <p class="rule">
        {outline && hasOver ? `Compared with ${overWords(outline, valuesIn(over))}, the gain in the ` : "The "}
        {metric ? nounOf(metric) : "figure"}
        {" is "}
        {Object.keys(BOUNDS)
          .filter((name) => name in fields)
          .map((name, i) => (
            <span key={name}>
              {i > 0 && " and "}
              {BOUNDS[name]} {box(name, BOUNDS[name])}
              {AFTER_BOUND[name]}
            </span>
          ))}
        , in{" "}
        {isShare(fields) ? (
          <>{box("holdsIn", "Share of the cases")} of the cases</>
        ) : (
          `${fields.holdsIn ?? "every"} case`
        )}
        .
      </p>
      <p class="hint">
        {outline?.source && `${outline.about}. `}
        {outline && Object.keys(inputs).length > 0 && `For: ${inWords(outline, inputs)}. `}
        {outline && Object.keys(anywhere).length > 0 && `Searched: ${inWords(outline, anywhere)}. `}
        {aimOf(fields, outline) && "Players play at their best."}
      </p>
      <Problem
        words={
          isUnder(fault, place) &&
          !isInDetails &&
          (outline ? fault?.words : "Its encounter is gone, or is not ready to play.")
        }
      />
      {outline && (
        <More title="Edit this goal" isNeeded={isInDetails}>
          <Details {...props} outline={outline} />
        </More>
      )}
    </div>
  );
}
