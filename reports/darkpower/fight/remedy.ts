import { valueOf } from "../../../analysis/result.ts";
import type { View } from "../../../analysis/views/view.ts";
import { BLAST_FIX } from "../../../sim/darkpower/audit-fixes.ts";
import { message } from "../../../sim/message.ts";
import type { Inputs } from "../../../sim/scenario.ts";
import { cellRows, figure, fixedAxes, gaugeOf, MEASURE_COLUMNS, scaleOf } from "../../charts/gauge.ts";
import { barsSpec } from "../../charts/specs.ts";
import { commandLine, setFlags, settingAdvice } from "../../command.ts";
import { capital, counted, describe } from "../../format.ts";
import { isChanged, isOpen } from "../../stories/common.ts";
import { isPlayedBest } from "../../stories/play-words.ts";
import type { Exhibit, Finding, StoryOptions } from "../../story.ts";
import { bestOf, unbound } from "./best.ts";
import { AT_ONCE, blastsRestOn, foeWords, isCrowd } from "./words.ts";

/** A crowd that is wiped out in one round so often shows a broken blast. */
const TOO_OFTEN = 0.5;
/** A fix holds if it leaves the best play no more than this, as in the audit. */
const RARE_ENOUGH = 0.1;
const MOST_FIGHTS_TRIED = 24;

const CAP = { "blast.refundCap": 10 };

const wipeOut = bestOf(AT_ONCE);
const chanceIn = (fight: View): number => valueOf(wipeOut.read(fight)) ?? NaN;

/** The grid's fights against a crowd with every choice free, those that fall most often first. */
function crowdsIn(view: View): View[] {
  const isChoice = (name: string): boolean => view.outline.inputs[name]?.choice === true || name === "maxRisk";
  const cells = view
    .grid()
    .filter(({ inputs }) => isCrowd(inputs))
    .toSorted((a, b) => (valueOf(b.metrics[AT_ONCE]) ?? 0) - (valueOf(a.metrics[AT_ONCE]) ?? 0));
  const fights = new Map<string, View>();
  for (const { inputs } of cells) {
    const follows = (name: string): boolean => isChoice(name) || (name === "targets" && !(name in view.axes));
    const fight = JSON.stringify(Object.entries(inputs).filter(([name]) => !follows(name)));
    if (!fights.has(fight)) fights.set(fight, unbound(view.toCell(inputs), AT_ONCE));
  }
  return [...fights.values()];
}

/** The fight in which best play wipes the crowd out most often, if that is known for them all. */
function worstOf(fights: View[], changes: Inputs = {}): View | undefined {
  const changed = fights.map((fight) => fight.at(changes));
  if (changed.some((fight) => Number.isNaN(chanceIn(fight)))) return undefined;
  return changed.toSorted((a, b) => chanceIn(b) - chanceIn(a))[0];
}

/** The crowds to try a fix on, where the blast is broken in any. */
function brokenIn(view: View): { fights: View[]; untried: number; worst: View } | undefined {
  const all = crowdsIn(view);
  const fights = all.slice(0, MOST_FIGHTS_TRIED).filter((fight) => !Number.isNaN(chanceIn(fight)));
  const worst = worstOf(fights);
  return worst && chanceIn(worst) > TOO_OFTEN ? { fights, untried: all.length - fights.length, worst } : undefined;
}

/** Whether the user has changed the rules themselves, and not just our readings and assumptions. */
const hasOwnRules = (view: View): boolean =>
  Object.entries(view.outline.keys).some(([name, key]) => !isOpen(key) && isChanged(view, name));

/** A fix is judged by the best reply to it, in the worst of the run's fights. */
export function remedyFinding(view: View, { launcher }: StoryOptions): Finding | undefined {
  const broken = brokenIn(view);
  if (!broken) return undefined;
  const { fights, untried, worst } = broken;
  const named = (fight: View): string => {
    const where = describe(view.outline, fight.point, fixedAxes(view, "maxRisk"));
    return fights.length > 1 && where ? ` (${where})` : "";
  };
  const left = worstOf(fights, BLAST_FIX);
  const holds = left !== undefined && chanceIn(left) <= RARE_ENOUGH;
  const among =
    untried > 0
      ? `the ${counted(fights.length, "crowd fight")} tried of your ${fights.length + untried}`
      : `your ${fights.length} crowd fights`;
  const scope = fights.length + untried > 1 ? ` in the worst of ${among}` : "";
  const fix = settingAdvice(view.outline.keys, BLAST_FIX);
  const fixWords = !left
    ? ""
    : holds
      ? message` With ${fix} that falls to ${figure(left, wipeOut)}${scope}${named(left)}.${hasOwnRules(view) ? " Beside your other changes it may fail elsewhere." : ""}`
      : message` Our usual fix, ${fix}, is not enough here: it leaves ${figure(left, wipeOut)}${named(left)}.`;
  return {
    label: "A fix that holds against the best player",
    figure: holds ? figure(left, wipeOut) : left ? "none found" : "not worked out",
    text: message`A player who adapts wipes out ${foeWords(worst)} in round one ${figure(worst, wipeOut)} of the time${named(worst)}.${fixWords}`,
    command: {
      purpose: `To try ${holds ? "the fix" : "these rules"} on every hero and foe`,
      line: commandLine(["audit", ...setFlags({ ...view.trial.rules, ...(holds && BLAST_FIX) })], launcher),
    },
    restsOn: blastsRestOn,
  };
}

/** What each change does to one fixed tactic, beside what it does to a player who adapts. */
export function remediesChart(view: View): Exhibit | undefined {
  const free = unbound(view, AT_ONCE);
  if (!isCrowd(view.inputs) || !(chanceIn(free) > TOO_OFTEN)) return undefined;
  const gauge = gaugeOf(view, AT_ONCE);
  const tried = Object.entries({ "No fix": {}, "Refund cap 10": CAP, "The fix": BLAST_FIX });
  const rows = tried.flatMap(([name, changes], order) => {
    const fields = (series: string) => ({ x: name, originalX: name, series, order });
    return [
      ...(isPlayedBest(view)
        ? []
        : cellRows(view.at(changes), gauge, `${name}, one fixed tactic`, fields("One fixed tactic"))),
      ...cellRows(free.at(changes), wipeOut, `${name}, best play`, fields("Best play")),
    ];
  });
  return {
    id: "fixes",
    title:
      chanceIn(free.at(CAP)) > RARE_ENOUGH
        ? "A player who adapts defeats a cap on the refund"
        : "What each change does to a wipe-out in round one",
    note: `${capital(gauge.noun)}, under each change of the rules. Best play is a player who knows the change, and plays as well as can be. The fix: ${describe(view.outline, BLAST_FIX)}.`,
    fixed: fixedAxes(view),
    rows,
    columns: { x: "rules", series: "play", ...MEASURE_COLUMNS },
    spec: barsSpec(
      scaleOf(gauge),
      tried.map(([name]) => name),
      [...new Set(rows.map(({ series }) => String(series)))],
    ),
  };
}
