import { option } from "../option.ts";
import type { Rules } from "../rules/key.ts";
import type { Inputs } from "../scenario.ts";
import { placesOf } from "../values/distance.ts";
import type { Value } from "../values/kinds.ts";
import { quoted } from "../values/names.ts";
import { canCall, type Encounter, type Entry, groupOf, tacticKey, tacticOf } from "./encounter.ts";
import { CHOICES, OPEN } from "./fields.ts";

type Choice = (typeof CHOICES)[number];

const upTo = (most: number): number[] => Array.from({ length: most }, (_, i) => i + 1);

/** One target, and each radius that catches more of the living than the one before, until it has every living foe. */
function areasWorthTrying({ entries }: Encounter, rules: Rules): number[] {
  const living = entries.map((entry) => groupOf(entry, rules)).filter((group) => group.living);
  const [everyone, foes] = [living, living.filter(({ side }) => side === "foes")].map((groups) =>
    groups.flatMap(({ distance, count }) => placesOf(distance, count)),
  );
  const areas = [0];
  for (let radius = 2, caught = 0, inner = -1; foes.some((at) => at > inner) && radius <= 2 ** 16; radius *= 2) {
    const inside = everyone.filter((at) => at <= radius).length;
    if (inside > caught && foes.some((at) => at <= radius)) areas.push(radius);
    [caught, inner] = [inside, radius];
  }
  return areas;
}

function tacticsFor(entry: Entry, rules: Rules, areas: number[]): Inputs[] {
  const held = tacticOf(entry, rules);
  const each = (tactics: Inputs[], choice: Choice, values: Value[]): Inputs[] => {
    if (held[choice] !== OPEN) return tactics;
    const key = tacticKey(entry, choice);
    return tactics.flatMap((tactic) => values.map((value) => ({ ...tactic, [key]: value })));
  };
  const blastChoices: [Choice, Value[]][] = [
    ["damageType", ["htk", "htc"]],
    ["area", areas],
    ["tier", upTo(10)],
    ["quick", [false, true]],
    ["buyFrames", [false, true]],
  ];
  const uses = held.use === OPEN ? ["blast", "energyBlast", ...(entry.attack ? ["grade"] : [])] : [held.use];
  const calling = each([{}], "darkEgo", upTo(20)).flatMap((called) =>
    uses.flatMap((use) =>
      (use === "blast" ? blastChoices : []).reduce(
        (tactics, [choice, values]) => each(tactics, choice, values),
        each([called], "use", [use]),
      ),
    ),
  );
  if (held.darkEgo === "none") return [];
  if (held.darkEgo !== OPEN) return calling;
  return [{ [tacticKey(entry, "darkEgo")]: "none" }, ...(held.calls > 0 ? calling : [])];
}

/** For each entry that can call, the tactics that fill in its open choices, as changes to its keys. */
export function tacticsOf(encounter: Encounter, rules: Rules): Inputs[][] {
  const areas = areasWorthTrying(encounter, rules);
  return encounter.entries
    .filter((entry) => canCall(entry) && groupOf(entry, rules).count > 0)
    .map((entry) => tacticsFor(entry, rules, areas));
}

/** Why fixed play cannot go on, if a tactic does not say what to call at. */
export function lacksDarkEgo({ entries }: Encounter, rules: Rules): string | undefined {
  const entry = entries.filter(canCall).find((caller) => {
    const tactic = tacticOf(caller, rules);
    const meant = caller.tactic !== undefined || CHOICES.some((choice) => tactic[choice] !== OPEN);
    return meant && tactic.darkEgo === OPEN && tactic.calls > 0;
  });
  if (!entry) return undefined;
  const fix = entry.tacticPlace
    ? `Add one at ${entry.tacticPlace}, such as "darkEgo: 8"`
    : `Set ${tacticKey(entry, "darkEgo")}`;
  return `the tactic of ${quoted(entry.name)} has no darkEgo. ${fix}, or have it searched for with ${option("play")} best`;
}
