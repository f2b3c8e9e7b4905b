// Where a met goal stops holding, beyond its own cases.
import type { Break, Edge } from "../../analysis/goals/verdict.ts";
import { isKey, type Outline } from "../../sim/scenario.ts";
import type { Value } from "../../sim/values/kinds.ts";
import { listed } from "../../sim/values/names.ts";
import { tableExhibit } from "../charts/tables.ts";
import { capital, describe, describeValue, labelOf } from "../format.ts";
import type { Exhibit } from "../story.ts";
import { varying } from "./cases.ts";
import { figureWords, shortValue, type ToldGoal } from "./words.ts";

const valueWords = (outline: Outline, name: string, value: Value): string =>
  isKey(outline, name)
    ? `${shortValue(outline, name, value)} (${labelOf(outline, name)})`
    : describeValue(outline, name, value);

/** "at 4d6 (blast damage dice) and at 240 HTK". */
export const breakWords = ({ outline, verdict: { breaks = [] } }: ToldGoal): string =>
  listed(breaks.map(({ name, at }) => `at ${valueWords(outline, name, at)}`));

/** What was found past the goal's own values. Empty if it was not tried there. */
export function edgeWords(told: ToldGoal): string {
  const { breaks = [], unbroken = [], leftOut = [] } = told.verdict;
  const large = leftOut.map(({ name, direction, end }) => `${direction} ${valueWords(told.outline, name, end)}`);
  const parts = [
    breaks.length > 0
      ? `It stops holding ${breakWords(told)}.`
      : unbroken.length > 0 && "No break was found beyond its cases either.",
    large.length > 0 && `Some cases ${listed(large, "or")} were too large to try.`,
  ];
  return parts.filter(Boolean).join(" ");
}

export function edgesTable(goals: ToldGoal[]): Exhibit[] {
  const tables = goals.flatMap((told) => {
    const { outline, verdict } = told;
    const { breaks = [], unbroken = [], leftOut = [] } = verdict;
    const short = (name: string, value: Value): string => shortValue(outline, name, value);
    const lineOf = ({ name, direction, end }: Edge, found: string): string[] => [
      `${capital(labelOf(outline, name))} ${direction} ${short(name, end)}`,
      found,
    ];
    const failure = (found: Break): string => {
      const where = describe(
        outline,
        found.inputs,
        varying(told).filter((name) => name !== found.name),
      );
      const how = found.forbidden ? "which the rules forbid" : `where it is ${figureWords(verdict, found)}`;
      return `It fails at ${short(found.name, found.at)}, ${how}${where && ` (${where})`}`;
    };
    const body = [
      ...breaks.map((found) => lineOf(found, failure(found))),
      ...leftOut.map((edge) => lineOf(edge, `Too large to try as far as ${short(edge.name, edge.limit)}`)),
      ...unbroken.map((edge) => lineOf(edge, `No break found as far as ${short(edge.name, edge.limit)}`)),
    ];
    return body.length > 0
      ? { caption: capital(verdict.name), head: ["Beyond its cases", "What was found"], body }
      : [];
  });
  const words = {
    id: "edges",
    title: "Where it stops holding",
    note: "Each goal that is met was also tried beyond its own cases, with one thing made larger or smaller at a time. A break is a case in which it fails. Breaks out here do not change the verdict.",
    fixed: [],
    wide: true,
  };
  return tables.length > 0 ? [tableExhibit(words, tables)] : [];
}
