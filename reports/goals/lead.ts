// The headline of a result, and what must be read with it.
import type { Check, Judged, Tuned, Verdict } from "../../analysis/goals/verdict.ts";
import { advice, code, type Message, message, option } from "../../sim/message.ts";
import type { Keys } from "../../sim/rules/key.ts";
import type { Value } from "../../sim/values/kinds.ts";
import { listed } from "../../sim/values/names.ts";
import { grouped } from "../../sim/values/numbers.ts";
import { settingAdvice } from "../command.ts";
import { capital, counted, keyValueText, keyWords } from "../format.ts";
import {
  atWorst,
  boundWords,
  casesWords,
  changeWords,
  figureWords,
  measuredWords,
  quotedNames,
  sentences,
  settingWords,
  type ToldGoal,
} from "./words.ts";

export interface Lead {
  headline: string;
  caveat: Message;
}

const MOST_NAMED = 3;

/** Goals that are missed come first, the worst of them at the front. */
export const byShortfall = (a: Verdict, b: Verdict): number =>
  Number(a.met) - Number(b.met) || (a.met ? 0 : b.shortfall - a.shortfall);

export const worstFirst = (goals: ToldGoal[]): ToldGoal[] =>
  goals.toSorted((a, b) => byShortfall(a.verdict, b.verdict));

/** `goals` come with the worst first. */
function checkLead(goals: ToldGoal[]): Lead {
  const having = (status: Verdict["status"]): ToldGoal[] => goals.filter(({ verdict }) => verdict.status === status);
  const [met, missed, undecided] = [having("met"), having("missed"), having("undecided")];
  const count = `The rules meet ${met.length} of ${counted(goals.length, "goal")}`;
  if (missed.length === 0) {
    const names = quotedNames(undecided.map(({ verdict }) => verdict.name));
    return { headline: undecided.length === 1 ? `${count}; ${names} cannot be called either way` : count, caveat: "" };
  }
  const [{ verdict }] = missed;
  const miss = `miss “${verdict.name}”${verdict.cells > 1 ? ` in ${casesWords(verdict.cellsMissed, verdict)}` : ""}`;
  const isOneOfMany = verdict.cells > 1 && verdict.holdsIn === "every" && !verdict.worst.forbidden;
  return {
    headline: `${count}, and ${missed.length > 1 ? "above all " : ""}${miss}`,
    caveat: isOneOfMany
      ? `${capital(measuredWords(missed[0]))} is ${figureWords(verdict, verdict.worst)} ${atWorst(verdict)}. It should be ${boundWords(verdict, verdict.worst)}.`
      : "",
  };
}

function tuningLead(tuned: Tuned, keys: Keys): Lead {
  const { best, nearestMiss, conflicts, searched, candidates, undecided, confirmedOnSeed, stopped } = tuned;
  const more = undecided.length > MOST_NAMED ? [`${grouped(undecided.length - MOST_NAMED)} more`] : [];
  const named = undecided.slice(0, MOST_NAMED).map((changes) => `(${changeWords(keys, changes)})`);
  const doubt =
    undecided.length > 0 &&
    !stopped &&
    message`${counted(undecided.length, best ? "smaller change" : "change")} could not be called either way, and may meet every goal too: ${listed([...named, ...more])}.${advice(message` Raise ${option("runsPerCell")}, or check one with ${code("sim check")}.`)}`;
  const tried = `The search tried ${grouped(searched)} of ${counted(candidates, "possible change")}, the smallest first.`;
  const again =
    confirmedOnSeed !== null && `Simulated figures were checked again on the fresh seed ${confirmedOnSeed}.`;
  const aside = tuned.goals.filter(({ setAside }) => setAside).map(({ name }) => name);
  const every = aside.length > 0 ? `every goal but ${quotedNames(aside)}` : "every goal";
  const why =
    aside.length > 0 &&
    `No change that is listed can meet ${quotedNames(aside)} with the values that you set. The search set ${aside.length > 1 ? "those goals" : "that goal"} aside.`;
  if (best && Object.keys(best).length === 0)
    return { headline: `The rules meet ${every} as they stand`, caveat: sentences(why, again) };
  if (best) {
    const rank = message`That is ${advice(message`${settingAdvice(keys, best)}, `)}the smallest change that ${undecided.length > 0 ? "was shown to work" : "works"}.`;
    return {
      headline: `To meet ${every}, set ${settingWords(keys, best)}`,
      caveat: sentences(why, rank, tried, doubt, again),
    };
  }
  const nearest = settingWords(keys, nearestMiss ?? {});
  const shown = `The nearest miss${stopped ? " so far" : ""}, shown here, is ${nearest ? `to set ${nearest}` : "the rules as they stand"}.`;
  if (stopped)
    return {
      headline: "The search was stopped before it found a fix",
      caveat: sentences(why, shown, tried, "One of the others may still work."),
    };
  const clashes = conflicts.map((names) => `None meets ${quotedNames(names)}${names.length > 1 ? " together" : ""}.`);
  return {
    headline: doubt ? `No change was shown to meet ${every}` : `None of the changes listed meets ${every}`,
    caveat: sentences(why, ...clashes, doubt, shown, tried),
  };
}

/** The same lead, which says so in its headline if the user's rules kept the goals from trying other values. */
export function narrowedLead(lead: Lead, narrowed: Judged["narrowed"], keys: Keys): Lead {
  if (narrowed.length === 0) return lead;
  const write = (key: string, value: Value): string => keyValueText({ ...keys[key], value });
  const held = narrowed.map(({ key, value }) => `${keyWords(keys[key])} at ${write(key, value)}`);
  const untried = narrowed.map(
    ({ key, instead }) =>
      `${keyWords(keys[key])} from ${write(key, instead[0])} to ${write(key, instead[instead.length - 1])}`,
  );
  return {
    headline: `${lead.headline} (judged only with your ${listed(held)})`,
    caveat: sentences(
      lead.caveat,
      `Leave ${held.length > 1 ? "those rules" : "that rule"} unset to try ${listed(untried)}.`,
    ),
  };
}

export const leadOf = (result: Check | Tuned, goals: ToldGoal[], keys: Keys): Lead =>
  result.kind === "tuning" ? tuningLead(result, keys) : checkLead(goals);
