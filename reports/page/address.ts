import type { Inputs } from "../../sim/scenario.ts";
import { same, show } from "../../sim/values/kinds.ts";
import type { ReportInfo } from "../model.ts";
import { useAddress } from "../use-address.ts";
import type { BoxTexts } from "./typed-rules.ts";

const RULE = "set.";
/** Beside the axes, a point may name the mark of a chart that was tapped. */
const TAP = "tap";

/** All that the reader has picked and typed. The address holds it, so that a reload or a shared link does too. */
export interface Entered {
  point: Inputs;
  typed: BoxTexts;
}

/** The keys that the reader may change. A swept one has a selector instead. */
export const changeable = ({ live, keys, axes }: ReportInfo): string[] =>
  live ? Object.keys(keys).filter((name) => !Object.hasOwn(axes, name)) : [];

const pairsOf = ({ start }: ReportInfo, { point, typed }: Entered): string[][] => [
  ...Object.entries(point).flatMap(([axis, value]) => (same(value, start[axis]) ? [] : [[axis, show(value)]])),
  ...Object.entries(typed).map(([name, text]) => [RULE + name, text]),
];

/** Whatever the report has no place for is passed over. */
function enteredIn(model: ReportInfo, given: URLSearchParams): Entered {
  const point = Object.entries(model.start).map(
    ([axis, usual]) => [axis, model.axes[axis]?.find((value) => show(value) === given.get(axis)) ?? usual] as const,
  );
  const typed = changeable(model).flatMap((name) => given.getAll(RULE + name).map((text) => [name, text] as const));
  const tapped = given.getAll(TAP).map((tap) => [TAP, tap] as const);
  return { point: Object.fromEntries([...tapped, ...point]), typed: Object.fromEntries(typed) };
}

export const useEntered = (model: ReportInfo): [Entered, (entered: Entered) => void] =>
  useAddress(
    (given) => enteredIn(model, given),
    (entered) => pairsOf(model, entered),
  );
