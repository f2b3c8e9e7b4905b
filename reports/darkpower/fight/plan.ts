import type { Opening } from "../../../sim/engine/best/plan.ts";
import type { Play } from "../../../sim/engine/settle.ts";
import type { Inputs } from "../../../sim/scenario.ts";
import { tableExhibit } from "../../charts/tables.ts";
import { percent, valueText } from "../../format.ts";
import type { Exhibit } from "../../story.ts";

const MOST_IN_A_SENTENCE = 3;
/** An opening that brings less than this share of the wins is left out of the table. */
const WORTH_LISTING = 0.001;

const areaWords = ({ area }: Inputs): string => (area === 0 ? "one target" : `a radius of ${Number(area)} m`);
const shortAreaWords = (choices: Inputs): string => (choices.area === 0 ? "one target" : `${Number(choices.area)} m`);
const tierWords = ({ tier, quick }: Inputs): string =>
  `tier ${Number(tier)}${quick === undefined ? "" : quick ? ", quick" : ", not quick"}`;

const pointsWords = (opening: Opening, all: Opening[], unit = ""): string =>
  opening === all.at(-1)
    ? `${opening.from}${unit} or more`
    : opening.from === opening.to
      ? `${opening.from}${unit}`
      : `${opening.from} to ${opening.to}${unit}`;

/** An opening names only the choices that are free, and the plan has the others. */
const withHeld = (openings: Opening[], plan: Inputs): Opening[] =>
  openings.map((opening) => ({ ...opening, choices: { ...plan, ...opening.choices } }));

function winning(openings: Opening[], share: number): Opening[] {
  const wins = openings.reduce((sum, opening) => sum + opening.wins, 0);
  return openings.filter((opening) => opening.wins > share * wins && "tier" in opening.choices);
}

/** Every range of points that can win, if a sentence has room for them all. Otherwise the one that wins most. */
function openingWords(openings: Opening[]): string {
  const first = openings.findIndex(({ wins }) => wins > 0);
  const [commonest] = winning(openings, 0).toSorted((a, b) => b.wins - a.wins);
  if (!commonest) return "";
  const words = (opening: Opening): string =>
    `${pointsWords(opening, openings, " points")}, take ${areaWords(opening.choices)} and open at ${tierWords(opening.choices)}`;
  const all = openings.slice(first);
  return all.length > MOST_IN_A_SENTENCE
    ? ` Pick each blast by the points in hand: for example, with ${words(commonest)}.`
    : all.map((opening) => ` With ${words(opening)}.`).join("");
}

/** A fight's plan as a player could follow it at the table. */
export function fightPlanWords({ plan, openings }: Pick<Play, "plan" | "openings">): string {
  if (!("darkEgo" in plan)) return "No call is within the risk accepted.";
  const call = `Call at Dark Ego ${Number(plan.darkEgo)}.`;
  const frames = plan.buyFrames === true ? " Buy frames rather than wait." : "";
  if (openings) return `${call}${openingWords(withHeld(openings, plan))}${frames}`;
  if (!("tier" in plan)) return call;
  return `${call} Take ${areaWords(plan)} and fire every blast at ${tierWords(plan)}.${frames}`;
}

/** How to open with each number of points. */
export function openingsTable({ plan, openings = [] }: Play, aimWords: string, fixed: string[]): Exhibit | undefined {
  const all = withHeld(openings, plan);
  const body = winning(all, WORTH_LISTING).map((opening) => [
    pointsWords(opening, all),
    percent(opening.chance),
    shortAreaWords(opening.choices),
    valueText(opening.choices.tier),
    valueText(opening.choices.quick),
    // Nothing has proved a start certain to win.
    percent(Math.min(1 - 1e-9, opening.wins / opening.chance)),
  ]);
  if (body.length === 0) return undefined;
  const words = {
    id: "openings",
    title: `How to open, after a call at Dark Ego ${Number(plan.darkEgo)}`,
    note: "The best first blast for the points won. The player picks each later blast afresh. Rare and hopeless starts are left out.",
    fixed,
  };
  return tableExhibit(words, [{ head: ["Points", "Share of calls", "Area", "Tier", "Quick", aimWords], body }]);
}
