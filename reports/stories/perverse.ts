import type { Perversity, Reversal } from "../../analysis/result.ts";
import type { View } from "../../analysis/views/view.ts";
import { advice, message, option } from "../../sim/message.ts";
import { isUsersOwn } from "../../sim/source.ts";
import { listed } from "../../sim/values/names.ts";
import { grouped } from "../../sim/values/numbers.ts";
import { curves } from "../charts/curves.ts";
import { fixedAxes } from "../charts/gauge.ts";
import { tableExhibit } from "../charts/tables.ts";
import { capital, describe, describeValue, inUnit, labelOf, nounOf, ruleMessage, signed, unsigned } from "../format.ts";
import type { Exhibit, Finding } from "../story.ts";

const MOST_LISTED = 500;

function wordsFor(
  view: View,
  { input, metric }: Perversity,
): { wrong: string; where: (reversal: Reversal) => string; steps: (points: Reversal["path"]) => string[] } {
  const { outline } = view;
  const way = outline.inputs[input].ought?.[metric] === "rise" ? "lowers" : "raises";
  const varied = fixedAxes(view, input);
  return {
    wrong: `more ${labelOf(outline, input)} ${way} the ${nounOf(outline.metrics[metric])}`,
    where: ({ inputs }) => describe(outline, view.toCell(inputs).point, varied),
    steps(points) {
      const { kind } = outline.metrics[metric];
      // A small reversal needs more digits, or its figures would read alike.
      const digits =
        [2, 3, 4].find(
          (some) => new Set(points.map(({ value }) => inUnit(kind, value, some))).size === points.length,
        ) ?? 5;
      return points.map(({ at, value }) => `${inUnit(kind, value, digits)} at ${describeValue(outline, input, at)}`);
    },
  };
}

export function perverseFinding(view: View, fault: Perversity): Finding {
  const { example, remedies, reversals, rows, restsOn } = fault;
  const { wrong, where, steps } = wordsFor(view, fault);
  const { kind } = view.outline.metrics[fault.metric];
  const path = steps([...new Set([...example.path.slice(0, 2), example.path[example.path.length - 1]])]);
  const changes = listed(
    [...new Set(remedies.map(({ key }) => key))].map((key) =>
      ruleMessage(view.outline.keys, key, ...remedies.flatMap((each) => (each.key === key ? [each.value] : []))),
    ),
    "or",
  );
  const remedy =
    remedies.length === 0
      ? ""
      : remedies[0].size === 0
        ? message` This case goes away with ${changes}.`
        : message` No other reading removes it; ${changes} shrinks it to ${unsigned(kind, remedies[0].size)}.`;
  const spread =
    rows > 1
      ? ` It goes the wrong way in ${reversals.length === rows ? "all" : `${grouped(reversals.length)} of the`} ${grouped(rows)} cases checked.`
      : "";
  return {
    label: capital(wrong),
    figure: signed(kind, example.path[example.path.length - 1].value - example.path[0].value),
    text: message`It is ${listed(path)}${where(example) && ` (${where(example)})`}.${spread}${remedy}`,
    restsOn,
    fault: true,
  };
}

export function perverseExhibits(view: View, fault: Perversity): (Exhibit | undefined)[] {
  const { input, metric, example, reversals } = fault;
  const { wrong, where, steps } = wordsFor(view, fault);
  const there = view.toCell(example.inputs);
  const id = `perverse-${metric}-by-${input}`;
  const remedies = fault.remedies.slice(0, 3).map(({ key, value }) => ({
    name: capital(describeValue(view.outline, key, value)),
    view: there.at({ [key]: value }),
    metric,
  }));
  const series = [{ name: "With no remedy", view: there, metric }, ...(isUsersOwn(view.outline) ? [] : remedies)];
  const chart = curves(there, {
    metric,
    x: input,
    series,
    id,
    title: `${capital(wrong)}${where(example) && `, at ${where(example)}`}`,
  });
  const body = reversals
    .slice(0, MOST_LISTED)
    .map((reversal) => [
      capital(where(reversal)) || "This one",
      ...steps([reversal.path[0], reversal.path[reversal.path.length - 1]]),
    ]);
  const note =
    reversals.length > MOST_LISTED
      ? message`The worst ${MOST_LISTED} of ${grouped(reversals.length)}${advice(message`; ${option("json")} lists them all`)}.`
      : "The worst first.";
  return [
    chart && { ...chart, fixed: [] },
    tableExhibit({ id: `${id}-cells`, title: `Where ${wrong}`, note, fixed: [], wide: true }, [
      { head: ["Case", "From", "To"], body },
    ]),
  ];
}
