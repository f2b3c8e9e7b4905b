import { show } from "../../sim/values/kinds.ts";
import type { ReportInfo } from "../model.ts";
import { useAddress } from "../use-address.ts";
import type { Entered } from "./entered.ts";

const RULE = "set.";
/** No input has a dot in its name. */
const TEXT = "mechanic.text";

const pairsOf = ({ start }: ReportInfo, { point, typed, text }: Entered): string[][] => [
  ...Object.entries(point).flatMap(([axis, value]) =>
    show(value) === show(start[axis] ?? "") ? [] : [[axis, show(value)]],
  ),
  ...Object.entries(typed).map(([name, value]) => [RULE + name, value]),
  ...(text === undefined ? [] : [[TEXT, text]]),
];

function enteredIn(model: ReportInfo, given: URLSearchParams): Entered {
  const point = [...given].filter(([name]) => !name.startsWith(RULE) && name !== TEXT);
  const typed = [...given].flatMap(([name, text]) => (name.startsWith(RULE) ? [[name.slice(RULE.length), text]] : []));
  return {
    point: Object.fromEntries(point),
    typed: Object.fromEntries(typed),
    text: (model.mechanic && given.get(TEXT)) ?? undefined,
  };
}

export const useEntered = (model: ReportInfo): [Entered, (entered: Entered) => void] =>
  useAddress(
    (given) => enteredIn(model, given),
    (entered) => pairsOf(model, entered),
  );
