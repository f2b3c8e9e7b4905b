import { nodeHost } from "../../cli/host.ts";
import { modelOf } from "../../reports/model.ts";
import { reportOf } from "../../reports/report.ts";
import { overviewText } from "../../reports/story.ts";

/** A goal on one blast, which is quick to solve. */
export const blastGoal = (more, inputs) => ({
  scenario: "blast",
  inputs: { divider: 1, htk: 35, area: 8, targets: 9, tier: 1, ...inputs },
  ...more,
});

/** What a result's report says: its overview in plain text, and its exhibits by id. */
export async function told(result) {
  const model = modelOf(await reportOf(result, {}, nodeHost));
  const exhibits = (tap) => model.at(tap ? { tap } : {}, {}).exhibits();
  const exhibit = (id, tap) => exhibits(tap).find((each) => each.id === id);
  return { model, ...overviewText(model.at({}, {}).overview()), exhibits, exhibit };
}
