// A mechanic's report, made again from the text that its reader has typed.
import { ask } from "../../../analysis/ask.ts";
import type { Context, Host } from "../../../analysis/host.ts";
import type { RunRequest } from "../../../analysis/request.ts";
import { mechanicScenario } from "../../../sim/mechanics/scenario.ts";
import { flatten } from "../../../sim/rules/ruleset.ts";
import type { Scenario } from "../../../sim/scenario.ts";
import { editedRequest } from "../../edited.ts";
import type { Report } from "../../model.ts";

const only = <T>(given: Readonly<Record<string, T>> = {}, declared: object): Record<string, T> =>
  Object.fromEntries(Object.entries(given).filter(([name]) => Object.hasOwn(declared, name)));

/** The request without whatever the text no longer declares. */
function fitted(request: RunRequest, { inputs, keys, metrics, aims = {} }: Scenario): RunRequest {
  const isKnown = (name: string | undefined, declared: object): boolean => Object.hasOwn(declared, name ?? "");
  return {
    ...request,
    inputs: only(request.inputs, inputs),
    rules: only(flatten(request.rules ?? {}), keys),
    sweep: only(request.sweep, keys),
    ...(!isKnown(request.aim, aims) && { play: undefined, aim: undefined }),
    ...("metric" in request && !isKnown(request.metric, metrics) && { metric: undefined }),
  };
}

export async function withText(report: Report, text: string, context: Context): Promise<[Report, Host]> {
  const {
    result,
    sources: [own],
  } = report;
  if (own?.kind !== "mechanic" || !("cells" in result)) throw new Error("Only a mechanic's report has a text to edit.");
  const source = { ...own, text };
  const scenario = mechanicScenario(source);
  const host = { ...context.host, known: [scenario], readText: () => text };
  const again = await ask(fitted(editedRequest(result, {}), scenario), { ...context, host, toBeTold: true });
  return [{ ...report, result: again, sources: [source], select: {} }, host];
}
