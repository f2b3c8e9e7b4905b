// What is found for a trial before it is played, so that no two threads find it.
import { sharedWorkOf } from "../../sim/engine/aim-value.ts";
import { isSearched } from "../../sim/engine/settle.ts";
import type { Trial } from "../../sim/engine/trial.ts";
import { entryOf } from "../../sim/memo.ts";
import type { Rules } from "../../sim/rules/key.ts";
import type { Inputs } from "../../sim/scenario.ts";
import { needsTables, type PreparedTrial } from "./policies.ts";
import type { Order, Output } from "./tasks.ts";
import type { Workers } from "./threads.ts";

type Reporter = (share: number) => void;

const rulesetsOf = ({ rules, against }: Trial): Rules[] => (against ? [rules, against] : [rules]);

/** Carries out an order for each ruleset of these trials, but for none whose mark is among those `found`. */
async function findEach<O extends Order>(
  workers: Workers,
  order: O,
  trials: Trial[],
  markOf: (trial: Trial) => string,
  found: Map<string, Output[O["kind"]]>,
  report?: Reporter,
): Promise<void> {
  const all = trials.flatMap((trial) => rulesetsOf(trial).map((rules) => ({ inputs: trial.inputs, rules })));
  const wanted = [...new Map(all.map((trial) => [markOf(trial), trial]))].filter(([mark]) => !found.has(mark));
  const pieces = wanted.map(([, trial], from) => ({ trial, from, to: from }));
  await workers.each(order, pieces, (output, place) => void found.set(wanted[place][0], output), report);
}

const tacticsOf = new WeakMap<Workers, Map<string, Inputs>>();
const keyOf = ({ inputs, rules }: Trial): string => JSON.stringify([inputs, rules]);

/** The trials, with the tactic of each that is played by a search. These workers search for none twice. */
export async function withTactics(workers: Workers, trials: Trial[], report?: Reporter): Promise<Trial[]> {
  const lacks = ({ inputs, tactic }: Trial): boolean => !tactic && isSearched(workers.scenario, inputs);
  if (!trials.some(lacks)) return trials;
  const found = entryOf(tacticsOf, workers, () => new Map<string, Inputs>());
  await findEach(workers, { kind: "search" }, trials.filter(lacks), keyOf, found, report);
  return trials.map((trial) => {
    if (!lacks(trial)) return trial;
    const [tactic, tacticAgainst] = rulesetsOf(trial).map((rules) => found.get(keyOf({ inputs: trial.inputs, rules })));
    return { ...trial, tactic, tacticAgainst };
  });
}

/** All their tables are held at once and go with every task, so beyond this many each thread finds its own. */
const MOST_TABLES = 16;

/** The trials, with the tables of their best play or, where that is too big, with the best tactic of a search. */
export async function withPolicies(workers: Workers, trials: Trial[], report?: Reporter): Promise<PreparedTrial[]> {
  const { scenario } = workers;
  const lacking = trials.filter((trial) => needsTables(scenario, trial));
  const markOf = (trial: Trial): string => sharedWorkOf(scenario, trial);
  if (lacking.length === 0 || new Set(lacking.map(markOf)).size > MOST_TABLES) return trials;
  const found = new Map<string, Output["tables"]>();
  await findEach(workers, { kind: "tables" }, lacking, markOf, found, report);
  const tooBig = lacking.flatMap((trial) =>
    rulesetsOf(trial).flatMap((rules) => {
      const alone = { inputs: trial.inputs, rules };
      return found.get(markOf(alone)) ? [] : [alone];
    }),
  );
  const tactics = entryOf(tacticsOf, workers, () => new Map<string, Inputs>());
  if (tooBig.length > 0) await findEach(workers, { kind: "search" }, tooBig, keyOf, tactics, report);
  return trials.map((trial) => {
    if (!needsTables(scenario, trial)) return trial;
    const each = rulesetsOf(trial).map((rules) => ({ inputs: trial.inputs, rules }));
    const [tactic, tacticAgainst] = each.map((alone) => tactics.get(keyOf(alone)));
    const tables = each.flatMap((alone): [Rules, object][] => {
      const some = found.get(markOf(alone));
      return some ? [[alone.rules, some]] : [];
    });
    return { ...trial, tactic, tacticAgainst, tables };
  });
}
