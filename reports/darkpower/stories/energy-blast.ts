import type { View } from "../../../analysis/views/view.ts";
import { listed } from "../../../sim/values/names.ts";
import { fixedAxes } from "../../charts/gauge.ts";
import { tableExhibit } from "../../charts/tables.ts";
import { DASH } from "../../format.ts";
import { known } from "../../missing.ts";
import { valuesOr } from "../../stories/common.ts";
import type { Exhibit, Finding } from "../../story.ts";
import { restsOn, single, tiersOf } from "./blast-words.ts";

/** Damage to one target for each point: Energy Blast's, and the best tier's by its price and after its refund. */
function rivalry(view: View): { energy: number; paid: number; kept: number } {
  const blasts = tiersOf(single(view).at({ level: 1 }));
  return {
    energy: single(view).value("energyBlastDamage") / view.number("prices.newPower") || 0,
    paid: Math.max(...blasts.map((there) => there.value("damage") / there.value("cost"))),
    kept: Math.max(
      ...blasts.map((there) => (there.value("net") < 0 ? there.value("damage") / -there.value("net") : Infinity)),
    ),
  };
}

const worthWords = (worth: number): string =>
  worth === Infinity ? "free" : Number.isFinite(worth) ? worth.toFixed(2) : DASH;
const levelsOf = (view: View): View[] => valuesOr(view, "level", [1, 2, 3, 4]).map((level) => view.at({ level }));

const dealsWords = (worth: number): string =>
  worth === Infinity ? "is free" : `deals ${known(worth).toFixed(2)} a point`;

export function rivalFinding(view: View): Finding {
  const levels = levelsOf(view).map((there) => ({ level: there.number("level"), ...rivalry(there) }));
  const [first, last] = [levels[0], levels[levels.length - 1]];
  const wins = levels.filter(({ energy }) => energy > first.kept);
  const [figure, verdict] =
    wins.length === 0
      ? ["the blast", "The blast gives at least as much at every level tried."]
      : wins.length === levels.length
        ? ["Energy Blast", "Energy Blast gives more at every level tried."]
        : ["it depends", `Energy Blast gives more from level ${wins[0].level}.`];
  const byLevel =
    worthWords(first.energy) === worthWords(last.energy)
      ? ""
      : ` at level ${first.level}, and ${worthWords(last.energy)} at level ${last.level}`;
  const refunded =
    first.kept === Infinity
      ? ", and its refund makes it free on average"
      : worthWords(first.kept) === worthWords(first.paid)
        ? ""
        : `, or ${worthWords(first.kept)} once its refund is counted`;
  return {
    label: "The better buy against one target",
    figure,
    text:
      `${verdict} Against divider ${view.number("divider")}, Energy Blast grade 1 ${dealsWords(first.energy)}${byLevel}. ` +
      `The best tier of blast ${dealsWords(first.paid)}${refunded}.`,
    restsOn: [...restsOn, "energyBlast.store", "energyBlast.dicePerShot"],
  };
}

export function rivalTable(view: View): Exhibit {
  const levels = levelsOf(view);
  const lines = valuesOr(view, "divider", [1, 2, 3, 4, 5]).map((divider) => ({
    divider: Number(divider),
    worths: levels.map((there) => rivalry(there.at({ divider }))),
  }));
  const winsOver = (rival: "paid" | "kept"): string =>
    listed(
      lines
        .filter(({ worths }) => worths.some((worth) => worth.energy > worth[rival]))
        .map(({ divider }) => String(divider)),
      "or",
    );
  const verdict = winsOver("kept")
    ? `can be the better buy against divider ${winsOver("kept")}`
    : winsOver("paid")
      ? `is the better buy only with no refund, against divider ${winsOver("paid")}`
      : "is not the better buy in any case shown";
  const note =
    "Damage to one target for each point, by the best tier of blast and by Energy Blast at each level. ★ beats the blast even after its refund; ☆ only where there is none, as with HTC damage.";
  const body = lines.map(({ divider, worths }) => [
    divider,
    ...[worths[0].paid, worths[0].kept].map(worthWords),
    ...worths.map(({ energy, paid, kept }) => `${energy > kept ? "★" : energy > paid ? "☆" : ""}${worthWords(energy)}`),
  ]);
  const head = ["Divider", "Blast", "After refund", ...levels.map((there) => `Energy, level ${there.number("level")}`)];
  return tableExhibit(
    {
      id: "energy-blast",
      title: `Energy Blast grade 1 ${verdict}`,
      note,
      fixed: fixedAxes(view, "divider", "level", "tier", "area", "targets"),
    },
    [{ head, body }],
  );
}
