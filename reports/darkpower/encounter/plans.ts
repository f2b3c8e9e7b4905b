// What the heroes care about: the score, and the plans that weigh the city differently.
import { isSurelyAbove } from "../../../analysis/statistics/ranges.ts";
import type { View } from "../../../analysis/views/view.ts";
import { BEST_PLAY, message } from "../../../sim/message.ts";
import { aimIn } from "../../../sim/scenario.ts";
import { listed } from "../../../sim/values/names.ts";
import { figure, figureOrDash, fixedAxes } from "../../charts/gauge.ts";
import { amount } from "../../format.ts";
import type { Exhibit, Finding } from "../../story.ts";
import { affords, callersIn, countOf, egosIn, encounterOf, restsOnIn, withoutCalls } from "./played.ts";
import { teamWords } from "./words.ts";

const MOST_TACTICS_TOLD = 4;
const FEW_KILLED = 0.02;
const COSTS = ["cityCost", "bystanderCost"];
const NAMES = { score: "careful", won: "reckless" };
type PlanAim = keyof typeof NAMES;

const costsAssumed = ({ outline }: View): string[] => COSTS.filter((key) => outline.keys[key].basis === "assumed");

/** The plan for an aim. A search can miss, so the run's own plan stands for the other aim too where it does better. */
function planFor(view: View, aim: PlanAim): View {
  if (aimIn(view.inputs) === aim) return view;
  const other = view.best(aim);
  return other.value(aim) > view.value(aim) ? other : view;
}

/** "wins 70% of the time, loses the city 4% of the time and kills 2 bystanders" */
function outcomeWords(view: View): string {
  const dead = view.value("bystandersKilled");
  const killed =
    dead > 0
      ? [dead < FEW_KILLED ? "seldom kills a bystander" : `kills ${figure(view, "bystandersKilled")} bystanders`]
      : [];
  const city =
    callersIn(view).length > 0 ? `loses the city ${figure(view, "catastrophe")} of the time` : "never risks the city";
  return listed([`wins ${figure(view, "won")} of the time`, city, ...killed]);
}

const weightWords = (view: View): string =>
  `the city is worth ${amount(view.number("cityCost"), 6)} wins${countOf(view, "bystanders") > 0 ? ` and a bystander ${amount(view.number("bystanderCost"), 6)}` : ""}`;

export function planFinding(view: View, aim: PlanAim): Finding | undefined {
  if (!view.cell?.play || egosIn(view).length === 0) return undefined;
  const plan = planFor(view, aim);
  const tactics = (of: View): string => teamWords(encounterOf(view.outline), egosIn(of));
  const isOwn = aimIn(view.inputs) === aim;
  const cares = aim === "score" ? `where ${weightWords(view)}` : "for winning at any price";
  // A Dark Ego that the file gives is held, so the search cannot have a hero keep from calling.
  const isBeaten =
    aim === "score" && affords(view, 1) && isSurelyAbove(withoutCalls(view).measure(aim), plan.measure(aim));
  return {
    label: `The ${NAMES[aim]} plan`,
    figure: figure(plan, "won"),
    text:
      !isOwn && tactics(plan) === tactics(view)
        ? `It is the same plan: the search found none better ${cares}.`
        : `${teamWords(encounterOf(view.outline), egosIn(plan), MOST_TACTICS_TOLD)} That ${outcomeWords(plan)}. These are the best fixed tactics found ${cares}.${isBeaten ? " Never calling scores higher still." : ""}`,
    restsOn: [...restsOnIn(plan), ...(aim === "score" ? costsAssumed(view) : [])],
  };
}

const COLUMNS = {
  won: "Wins",
  catastrophe: "City lost",
  bystandersKilled: "Bystanders killed",
  heroesDown: "Heroes down",
  score: "Score",
};

/** Never calling, beside the careful and the reckless plan or else the tactics that were given. */
export function plansTable(view: View): Exhibit | undefined {
  const searched = view.cell?.play !== undefined;
  if ((searched ? egosIn(view) : callersIn(view)).length === 0 || !affords(view, 1)) return undefined;
  const called: Record<string, View> = searched
    ? { Careful: planFor(view, "score"), Reckless: planFor(view, "won") }
    : { "As given": view };
  const plans = Object.entries<View>({ "Never calling": withoutCalls(view), ...called });
  const columns = Object.entries(COLUMNS).filter(
    ([metric]) => metric !== "bystandersKilled" || countOf(view, "bystanders") > 0,
  );
  const tacticsOf = (plan: View): string => teamWords(encounterOf(view.outline), egosIn(plan));
  const brief = (plan: View): string =>
    `wins ${figure(plan, "won")} at a risk to the city of ${figure(plan, "catastrophe")}`;
  const [never, first, second] = plans.map(([, plan]) => plan);
  return {
    id: "plans",
    title: `${searched ? `The careful plan ${brief(first)}, and the reckless one ${brief(second)}` : `The plan as given ${brief(first)}`}; never calling wins ${figure(never, "won")}`,
    note: message`The score is the chance of winning, less ${amount(view.number("cityCost"), 6)} times that of losing the city, less ${amount(view.number("bystanderCost"), 6)} for each bystander killed. ${searched ? "The careful plan aims at the score, and the reckless one only at winning." : message`With ${BEST_PLAY}, a careful and a reckless plan are searched for.`}`,
    fixed: fixedAxes(view),
    wide: true,
    rows: plans.map(([name, plan]) => ({
      plan: name,
      ...Object.fromEntries(columns.map(([metric]) => [metric, plan.value(metric)])),
      tactics: tacticsOf(plan),
    })),
    columns: { plan: "plan", ...Object.fromEntries(columns.map(([metric]) => [metric, metric])), tactics: "tactics" },
    tables: [
      {
        head: ["", ...plans.map(([name]) => name)],
        body: columns.map(([metric, heading]) => [heading, ...plans.map(([, plan]) => figureOrDash(plan, metric))]),
      },
      { head: ["Plan", "What the heroes do"], body: plans.slice(1).map(([name, plan]) => [name, tacticsOf(plan)]) },
    ],
  };
}
