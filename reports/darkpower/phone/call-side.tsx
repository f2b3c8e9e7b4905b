import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { callKeys, decayKeys, levelKeys } from "../../../sim/darkpower/keys.ts";
import { afterRest } from "../../../sim/darkpower/rules/growth.ts";
import type { Rules } from "../../../sim/rules/key.ts";
import { defaultsOf } from "../../../sim/rules/ruleset.ts";
import { amount, counted, percent } from "../../format.ts";
import { Answer, attempt, Figure, Scene, Stepper } from "../../phone/controls.tsx";
import { type Form, side, type PhoneValues } from "../../phone/side.ts";
import { CallPreview } from "./call-preview.tsx";
import { bestDarkEgo, type CallOdds, callsOf } from "./calls.ts";
import { FIELDS, type PowerFields } from "./fields.ts";

const pointsWords = (need: number): string => counted(need, "point");

function Card({ title, call, need }: { title: string; call?: CallOdds; need: number }): JSX.Element {
  return (
    <div class={`card ${title.toLowerCase()}`}>
      <h2>{title}</h2>
      {call ? (
        <>
          <p class="ego">{call.darkEgo}</p>
          {need > 0 ? (
            <Figure value={percent(call.enough)} words="enough points" />
          ) : (
            <Figure value={amount(call.points)} words="points on average" />
          )}
          <Figure value={percent(call.risk)} words="risk to the city" warn />
        </>
      ) : (
        <p class="none">There is no {title.toLowerCase()} call.</p>
      )}
    </div>
  );
}

function Advice({
  calls,
  best,
  values: { need, mostRisk },
}: {
  calls: CallOdds[];
  best?: CallOdds;
  values: PhoneValues<PowerFields>;
}): JSX.Element {
  if (!best) {
    const least = Math.min(...calls.map(({ risk }) => risk));
    return (
      <>
        <h1>Do not call</h1>
        <p>
          {least > mostRisk / 100
            ? `Even the safest call risks the city ${percent(least)} of the time, and your limit is ${mostRisk}%.`
            : `No call${mostRisk < 100 ? " within your limit" : ""} has a real chance of ${need > 0 ? pointsWords(need) : "any points"}.`}
        </p>
      </>
    );
  }
  const at = calls.indexOf(best);
  return (
    <>
      <h1>Call Dark Ego {best.darkEgo}</h1>
      <p class={best.risk > best.enough ? "risk" : "muted"}>
        {need === 0
          ? `The most points on average${mostRisk < 100 ? ` within ${mostRisk}% risk` : ""}.`
          : best.risk > best.enough
            ? "Catastrophe is likelier than enough points."
            : `Your best chance of ${pointsWords(need)}${mostRisk < 100 ? ` within ${mostRisk}% risk` : ""}.`}
      </p>
      <div class="cards">
        <Card title="Safer" call={calls[at - 1]} need={need} />
        <Card title="Best" call={best} need={need} />
        <Card title="Bolder" call={calls[at + 1]} need={need} />
      </div>
    </>
  );
}

/** The successful calls that take a hero from this level to the next, if there is one to reach. */
const callsToAdvance = (level: number, rules: Rules): number | undefined =>
  [rules["levels.callsToAdvance"] ?? levelKeys["levels.callsToAdvance"].value].flat().map(Number).at(Math.floor(level));

function progressWords({ level, successes }: PhoneValues<PowerFields>, rules: Rules): string {
  const needed = callsToAdvance(level, rules);
  return needed === undefined ? String(successes) : `${successes} of ${needed}`;
}

/** Counts growth and successful calls as play goes on. A slip of the thumb can be undone. */
function Counting({ form }: { form: Form<PowerFields> }): JSX.Element {
  const { values, party, rules, record, recordForAll, undo } = form;
  const inForce = { ...defaultsOf({ ...callKeys, ...decayKeys }), ...rules };
  const { growth, calls, level, successes } = values;
  const called = Math.min(FIELDS.growth.kind.max, growth + Number(inForce["growth.perCall"]));
  const rested = (from: number): number => afterRest(from, 60, Number(inForce["growth.decayPerHour"]));
  const growths = [growth, ...party.map((hero) => hero.values.growth)];
  const needed = callsToAdvance(level, rules);
  const nextLevel = Math.floor(level) + 1;
  const succeeded =
    successes + 1 >= (needed ?? Infinity) ? { level: nextLevel, successes: 0 } : { successes: successes + 1 };
  const towards = needed === undefined ? "" : ` Successes towards level ${nextLevel}: ${progressWords(values, rules)}.`;
  return (
    <Scene
      undo={undo}
      note={`${calls === 0 ? "Tap these as you play." : "Take off any hero point that you spent."}${towards}`}
    >
      <button type="button" class="main" onClick={() => record("the call", { growth: called, calls: calls + 1 })}>
        I called
      </button>
      <button type="button" onClick={() => record("the success", succeeded)}>
        It succeeded
      </button>
      <button
        type="button"
        disabled={growths.every((each) => rested(each) === each)}
        onClick={() => recordForAll("the hour", (hero) => ({ growth: rested(hero.growth) }))}
      >
        An hour passed
      </button>
    </Scene>
  );
}

const PartyTable = ({ form: { party, rules } }: { form: Form<PowerFields> }): JSX.Element => (
  <table class="party" aria-label="The party">
    <thead>
      <tr>
        {["Hero", "Level", "Successes", "Growth", "Hero points"].map((heading) => (
          <th>{heading}</th>
        ))}
      </tr>
    </thead>
    <tbody>
      {party.map(({ name, values }) => (
        <tr>
          <th>{name}</th>
          {[values.level, progressWords(values, rules), values.growth, values.heroPoints].map((figure) => (
            <td>{figure}</td>
          ))}
        </tr>
      ))}
    </tbody>
  </table>
);

function CallView({ form }: { form: Form<PowerFields> }): JSX.Element {
  const { values, rules } = form;
  const { ego, level, growth, heroPoints, need, mostRisk } = values;
  const { done: odds, problem } = useMemo(
    () =>
      attempt(() => {
        const [calls, best] = [callsOf(values, need, rules), bestDarkEgo(values, need, mostRisk / 100, rules)];
        return { calls, best: calls.find(({ darkEgo }) => darkEgo === best) };
      }),
    [ego, level, growth, heroPoints, need, mostRisk],
  );
  return (
    <>
      <Answer tall>{odds ? <Advice {...odds} values={values} /> : <p class="risk">{problem}</p>}</Answer>
      <div class="fields">
        <Stepper form={form} name="ego" />
        <Stepper form={form} name="level" />
        <Stepper form={form} name="growth" />
        <Stepper form={form} name="heroPoints" />
        <Stepper form={form} name="need" step={5} />
        <Stepper form={form} name="mostRisk" step={5} />
      </div>
      <Counting form={form} />
      {form.party.length > 0 && <PartyTable form={form} />}
      <details>
        <summary>Correct the count of successes</summary>
        <div class="fields">
          <Stepper form={form} name="successes" most={(callsToAdvance(level, rules) ?? Infinity) - 1} />
        </div>
      </details>
      <details>
        <summary>Every Dark Ego</summary>
        <table>
          <thead>
            <tr>
              <th>Dark Ego</th>
              {need > 0 && <th>Enough points</th>}
              <th>Risk to the city</th>
              <th>Average win</th>
            </tr>
          </thead>
          <tbody>
            {odds?.calls.map(({ darkEgo, enough, risk, pointsOnSuccess }) => (
              <tr>
                <th>{darkEgo}</th>
                {need > 0 && <td>{percent(enough)}</td>}
                <td>{percent(risk)}</td>
                <td>{Number.isNaN(pointsOnSuccess) ? "–" : amount(pointsOnSuccess)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </details>
    </>
  );
}

export const callSide = side({
  name: "call",
  title: "Call",
  fields: FIELDS,
  keys: callKeys,
  View: CallView,
  previewsEachHero: true,
  Preview: CallPreview,
});
