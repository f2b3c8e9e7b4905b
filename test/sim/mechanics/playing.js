import { summarise } from "../../../analysis/statistics/summary.ts";
import { solveTrial } from "../../../sim/engine/exact.ts";
import { samplerFor } from "../../../sim/engine/sampler.ts";
import { mechanicScenario } from "../../../sim/mechanics/scenario.ts";

/** In a test, ; may stand for the end of a line. */
export const scenarioOf = (text) =>
  mechanicScenario({ kind: "mechanic", path: "own.dice", text: text.replaceAll(";", "\n") });

export const trialOf = ({ aims }, inputs = {}, rules = {}) => ({
  inputs: { ...inputs, ...(aims && { aim: Object.keys(aims)[0] }) },
  rules,
});

export function solved(text, inputs, detail = "values") {
  const scenario = scenarioOf(text);
  return solveTrial(scenario, trialOf(scenario, inputs), detail);
}

export function sampled(text, inputs, runs = 4000, dice = "tables") {
  const scenario = scenarioOf(text);
  const trial = trialOf(scenario, inputs);
  const { tally } = samplerFor(scenario, dice)({ trial, from: 0, to: runs }, 1);
  return summarise(scenario, trial, tally, runs, false).metrics;
}
