import type { View } from "../../../analysis/views/view.ts";
import { message } from "../../../sim/message.ts";
import { curves } from "../../charts/curves.ts";
import { histogram } from "../../charts/distribution.ts";
import { figure, type Gauge } from "../../charts/gauge.ts";
import { heatMap } from "../../charts/heat-map.ts";
import { capital, counted, ruleMessage } from "../../format.ts";
import { alsoAsked } from "../../stories/asked.ts";
import { figureIn, isChanged, type ScenarioStory, takes, without } from "../../stories/common.ts";
import type { Finding } from "../../story.ts";
import { SOURCE_INPUTS, sourceName, sourceRestsOn, sourceWords, unusedBySource } from "./words.ts";

const WATER = "soak.waterTable";

const isWater = (view: View): boolean => !["sun", "dagger"].includes(String(view.rule("source")));
const strikesAgain = (view: View): boolean => ["sun", "vat"].includes(String(view.rule("source")));
const has = (view: View, source: string): boolean => view.values("source").includes(source);

const strangerWords = (view: View): string =>
  `a ${view.rule("blob") === true ? "blob" : "Stranger"} with Stamina ${view.number("stamina")}`;

const outlasts = (view: View): boolean => Number.isNaN(view.value("turns"));
const lasting = (view: View): string => (outlasts(view) ? "as good as for ever" : figureIn(view, "turns", "turn"));

/** How long a Stranger lasts, under the reading in force and under the other. */
function lastingFinding(view: View, where: string, key: string, readings: Record<string, string>): Finding {
  const [own, other] = Object.keys(readings).toSorted(
    (a, b) => Number(b === view.rule(key)) - Number(a === view.rule(key)),
  );
  return {
    label: `Turns ${where}`,
    figure: outlasts(view) ? "no end" : figure(view, "turns"),
    text:
      `In ${sourceWords(view)}, ${strangerWords(view)} lasts ${lasting(view)}${outlasts(view) ? "" : " on average"} if ${readings[own]}, ` +
      `and ${lasting(view.at({ [key]: other }))} if ${readings[other]}. It takes ${counted(view.number("soak.woundsToIncapacitate"), "wound")} to put them out of action.`,
    restsOn: [...sourceRestsOn(view), "soak.woundsToIncapacitate"],
  };
}

const vatFinding = (view: View): Finding =>
  lastingFinding(view.at({ source: "vat" }), "in a vat", WATER, {
    difficulty: "the water figures are difficulties",
    wounds: "the water figures are wounds",
  });

const sunFinding = (view: View): Finding =>
  lastingFinding(view.at({ source: "sun" }), "in the sun", "soak.sun", {
    subtract: "sunlight is soaked like other damage",
    perMissedDie: "each soak die that misses does harm",
  });

function staminaFinding(view: View): Finding {
  const tougher = view.at({ stamina: view.number("stamina") + 1 });
  return {
    label: "Wounds with one more Stamina",
    figure: figure(tougher, "wounds"),
    text: `One more dot of Stamina ${takes("the average number of wounds", view, tougher, "wounds")}.`,
    restsOn: sourceRestsOn(view),
  };
}

const turnsIn = (where: string): Gauge => ({
  noun: `mean turns lasted ${where}`,
  unit: "mean",
  read: (view) => view.measure("turns"),
});

export const soak: ScenarioStory = {
  headline(view) {
    const rest = alsoAsked(view, ...SOURCE_INPUTS, "stamina", "blob");
    const [source, stranger] = [capital(sourceWords(view)), strangerWords(view)];
    if (!strikesAgain(view))
      return `${source} deals ${figureIn(view, "wounds", "wound")} on average to ${stranger}${rest}`;
    return outlasts(view)
      ? `${source} is as good as harmless to ${stranger}${rest}`
      : `${source} puts ${stranger} out of action in ${lasting(view)} on average, at ${figureIn(view, "wounds", "wound")} a turn${rest}`;
  },

  caveat(view) {
    const { keys } = view.outline;
    const ours = sourceRestsOn(view)
      .slice(0, 2)
      .every((key) => !isChanged(view, key));
    return isWater(view) && ours
      ? message`The rules give no damage for water, so we have assumed it. They may also mean their figures 3 to 9 as wounds: see ${ruleMessage(keys, WATER)}.`
      : "";
  },

  findings(view) {
    const [body, blob] = [false, true].map((asBlob) => view.at({ blob: asBlob }));
    const lasts = [
      () => (has(view, "vat") ? vatFinding(view) : undefined),
      () => (has(view, "sun") ? sunFinding(view) : undefined),
    ];
    return [
      () => ({
        label: "Unhurt",
        figure: figure(view, "unhurt"),
        text: `Against ${strikesAgain(view) ? "one turn in " : ""}${sourceName(view)}, being a blob ${takes("the chance of no wound", body, blob, "unhurt")}.`,
        restsOn: sourceRestsOn(view),
      }),
      ...(view.rule("source") === "sun" ? lasts.toReversed() : lasts),
      () => staminaFinding(view),
    ];
  },

  unused: unusedBySource,

  exhibits(view) {
    const [worst, next] = view.along("source").toSorted((a, b) => b.value("wounds") - a.value("wounds"));
    const title =
      next && worst.value("wounds") > next.value("wounds")
        ? `${capital(sourceName(worst))} hurts most, with ${figureIn(worst, "wounds", "wound")} on average`
        : undefined;
    const [vat, sun] = ["vat", "sun"].map((source) => (has(view, source) ? view.at({ source }) : undefined));
    const inVat = { metric: turnsIn("in a vat"), x: "stamina", by: "blob", id: "turns-in-a-vat" };
    return [
      curves(view, { metric: "wounds", x: "source", by: "blob", title }),
      without(curves(view, { metric: "unhurt", x: "stamina", by: "blob" }), ...unusedBySource(view)),
      vat && without(curves(vat, inVat), ...SOURCE_INPUTS),
      sun && without(heatMap(sun, turnsIn("in the sun"), "difficulty", "levels"), "source", "strength"),
      without(histogram(view, "wounds"), ...unusedBySource(view)),
    ];
  },
};
