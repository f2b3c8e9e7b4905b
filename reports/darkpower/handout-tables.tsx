import type { JSX } from "preact";
import { DARK_EGOS } from "../../sim/darkpower/inputs.ts";
import { USUAL } from "../../sim/rules/formula-key.ts";
import type { Rules } from "../../sim/rules/key.ts";
import { listed } from "../../sim/values/names.ts";
import { amount, percent } from "../format.ts";
import type { TablesFor } from "../game.ts";
import { BlastPrices } from "./blast-prices.tsx";
import { type HandoutHero, heroesOf } from "./handout-party.ts";
import { type HeroAtTable, callsOf, levelWords } from "./phone/calls.ts";
import { PRICE_LIST } from "./rule-words.ts";

/** A percentage in at most four signs. Only the impossible is 0, and only the certain 100. */
function shortPercent(chance: number): string {
  if (chance > 0 && chance < 0.001) return "<0.1";
  return chance < 1 && chance > 0.99 ? ">99" : String(Number((100 * chance).toPrecision(2)));
}

/** The risks at which a cell's shade deepens. */
const SHADES = [0.05, 0.2, 0.5];

function stateWords(name: string | undefined, { ego, level, growth, heroPoints }: HeroAtTable): string {
  const traits = [`Ego ${ego}`, levelWords(level), growth > 0 && `growth ${growth}`, heroPoints !== 0 && "hero point"];
  return `${name ? `${name}: ` : ""}${traits.filter(Boolean).join(", ")}`;
}

function HeroRows({ hero: { name, states }, rules }: { hero: HandoutHero; rules: Rules }): JSX.Element {
  const rows = states.map((state) => callsOf(state, 0, rules));
  return (
    <tbody>
      {rows.map((calls, i) => (
        <tr>
          <th>{stateWords(name, states[i])}</th>
          {calls.map(({ risk }) => (
            <td class={`shade${SHADES.filter((shade) => risk > shade).length}`}>{shortPercent(risk)}</td>
          ))}
        </tr>
      ))}
      <tr class="minor">
        <th>points of a success</th>
        {rows[0].map(({ pointsOnSuccess }) => (
          <td>{Number.isNaN(pointsOnSuccess) ? "–" : amount(Math.round(pointsOnSuccess))}</td>
        ))}
      </tr>
    </tbody>
  );
}

const RiskTable = ({ heroes, rules }: { heroes: HandoutHero[]; rules: Rules }): JSX.Element => (
  <>
    <h2>The risk of a catastrophe, in %, at each Dark Ego†</h2>
    <table>
      <thead>
        <tr>
          <th />
          {DARK_EGOS.map((darkEgo) => (
            <th>{darkEgo}</th>
          ))}
        </tr>
      </thead>
      {heroes.map((hero) => (
        <HeroRows hero={hero} rules={rules} />
      ))}
    </table>
    <p class="note">
      Exact odds under the rules above. Points are averages, for each hero's first row. Shades deepen past{" "}
      {listed(SHADES.map((shade) => percent(shade)))}.
      {rules["check.resistance"] === USUAL &&
        " For each further point of growth, read the risk one column to the right."}
    </p>
  </>
);

export const tablesFor: TablesFor = (party, rules) => {
  const heroes = heroesOf(party, rules);
  return {
    after: { [PRICE_LIST.title]: <BlastPrices hero={heroes[0].states[0]} rules={rules} /> },
    wide: <RiskTable heroes={heroes} rules={rules} />,
  };
};
