import type { JSX } from "preact";
import { gameKeys } from "../../sim/games.ts";
import type { Keys, Rules } from "../../sim/rules/key.ts";
import { changedFrom, defaultsOf } from "../../sim/rules/ruleset.ts";
import type { Value } from "../../sim/values/kinds.ts";
import { listed } from "../../sim/values/names.ts";
import { upTo } from "../../sim/values/numbers.ts";
import { BASIS_MARKS, valueText } from "../format.ts";
import type { NamedHero } from "../game.ts";
import { offlinePage } from "../offline-page.tsx";
import { type GameName, gamesIn, ruleSentences } from "../rules/rule-book.ts";
import { FIELDS, keptName, type PhoneData, SIDES, valuesOfHero } from "./fields.ts";
import type { PhoneValues, PhoneSide } from "./side.ts";
import { STYLE } from "./style.ts";

const openQuestions = (keys: Keys, rules: Rules): string[] =>
  Object.entries(keys).flatMap(([name, { basis, about }]) =>
    basis === "reading" || basis === "assumed" ? `${about}${BASIS_MARKS[basis]}: ${valueText(rules[name])}` : [],
  );

function Notes({ title, lines }: { title: string; lines: string[] }): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <details>
      <summary>
        {title} ({lines.length})
      </summary>
      <ul>
        {lines.map((line) => (
          <li>{line}</li>
        ))}
      </ul>
    </details>
  );
}

/** A group's members each keep their own count. */
const membersOf = (party: readonly NamedHero[]): NamedHero[] =>
  party.flatMap((hero) =>
    hero.count === 1 ? hero : upTo(hero.count).map((member) => ({ ...hero, name: `${hero.name} ${member}` })),
  );

function dataOf(
  rules: Rules,
  shared: PhoneValues,
  sides: readonly PhoneSide[],
  party: readonly NamedHero[],
): PhoneData {
  const members = membersOf(party);
  const heroes = members.map(({ name }) => name);
  const start = Object.entries<Value>({ ...shared, side: sides[0].name }).flatMap(([name, value]) =>
    FIELDS[name].isOwn && members.length > 0
      ? members.map((hero: Partial<Record<string, Value>>, place) => [
          keptName({ heroes }, place, name),
          hero[name] ?? value,
        ])
      : [[name, value]],
  );
  return { rules, sides: sides.map(({ name }) => name), heroes, start: Object.fromEntries(start) };
}

/** The page for a phone. Until `script` replaces them it holds tables, since a phone's preview of a file runs none. */
export function phoneHtml(
  inForce: Rules,
  start: PhoneValues,
  script: string,
  game: GameName = "both",
  party: readonly NamedHero[] = [],
): string {
  const games = gamesIn(game);
  const keys = Object.assign({}, ...games.map((each) => each.keys));
  const sides = SIDES.filter((side) => Object.keys(side.keys).some((name) => name in keys));
  const rules = changedFrom(defaultsOf(gameKeys), inForce);
  const data = dataOf(rules, start, sides, party);
  const previewsOf = ({ Preview, previewsEachHero }: PhoneSide): JSX.Element[] =>
    (previewsEachHero && party.length > 0 ? data.heroes : [""]).map((name, hero) => (
      <>
        {name && <h2>{name}</h2>}
        <Preview values={valuesOfHero(data, data.start, hero)} rules={rules} />
      </>
    ));
  return offlinePage({
    title: `${listed(games.map(({ title }) => title))}: the odds at the table`,
    style: STYLE,
    script,
    data: { data },
    body: (
      <>
        <div id="page">
          <main class="preview">
            <p class="muted">
              This is a preview. Open the file in a browser to change the figures and keep count of growth.
            </p>
            {sides.flatMap(previewsOf)}
          </main>
        </div>
        <footer>
          <Notes
            title="Rules changed"
            lines={ruleSentences(Object.fromEntries(Object.entries(rules).filter(([name]) => name in keys)))}
          />
          <Notes
            title="The odds rest on our readings† and assumptions‡"
            lines={openQuestions(Object.fromEntries(sides.flatMap((side) => Object.entries(side.keys))), inForce)}
          />
        </footer>
      </>
    ),
  });
}
