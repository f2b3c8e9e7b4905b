import type { View } from "../../analysis/view.ts";
import { poolKeys } from "../../sim/rules/darkcity/keys.ts";
import { figure } from "../charts/gauge.ts";
import type { Finding } from "../story.ts";

export const restsOn = Object.keys(poolKeys);
export const tuningWords = (view: View): string => `Tuning ${view.number("tuning")}`;

export function earthFinding(view: View, metric: string, words: (city: string, earth: string) => string): Finding {
  const [city, earth] = ["city", "earth"].map((place) => figure(view.at({ place }), metric));
  return { label: "On Earth", figure: earth, text: words(city, earth), restsOn };
}

export function spendFinding(view: View, metric: string): Finding {
  const [unspent, spent] = [0, 3].map((spend) => figure(view.at({ spend }), metric));
  return {
    label: "Three points spent",
    figure: spent,
    text: `Spending three points of the pool takes the chance from ${unspent} to ${spent}.`,
    restsOn: [...restsOn, "tuning.maxReduction"],
  };
}
