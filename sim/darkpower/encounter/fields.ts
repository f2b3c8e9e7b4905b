import {
  choice,
  decimal,
  diceSetting,
  distance,
  duration,
  type Kind,
  metres,
  onOff,
  type Value,
  whole,
  wholeOrPercentage,
} from "../../values/kinds.ts";
import { area, darkEgo, divider, ego, growth, heroPoints, htk, level, tier } from "../inputs.ts";

export const MOST_HEROES = 20;
export const MOST_BEINGS = 2000;
export const MOST_ROUNDS = 200;
export const MOST_SCENES = 20;
const MOST_FRAMES = 100;

export const SIDES = ["heroes", "foes", "bystanders"] as const;
export type EncounterSide = (typeof SIDES)[number];

/** The value of a field that follows another, as HTC follows HTK. It is a word so that changing one moves both. */
export const SAME = "same";
/** The value of a tactic's choice that nobody has made: best play searches it. */
export const OPEN = "open";

/** One line of an encounter file. */
export interface Field<V extends Value = Value> {
  label: string;
  kind: Kind<V>;
  about: string;
  /** The value if it is left out. */
  usual?: V;
  /** Set if it may not be left out: what to write. */
  example?: string;
  /** Set where the value that it has if left out is our assumption. */
  assumed?: true;
  /** Other values worth trying, where the kind does not suggest them. */
  tries?: readonly V[];
}

export type FieldSet = Record<string, Field>;
export type ValuesOf<F extends FieldSet> = { readonly [Name in keyof F]: NonNullable<F[Name]["kind"]["example"]> };

const or = <V extends Value, const W extends string>(kind: Kind<V>, ...words: W[]): Kind<V | W> => ({
  ...kind,
  words: [...kind.words, ...words],
});

const optional = <V extends Value>(
  label: string,
  kind: Kind<V>,
  usual: NoInfer<V>,
  about: string,
  tries?: NoInfer<V>[],
): Field<V> => ({
  label,
  kind,
  usual,
  about,
  tries,
});
const required = <V extends Value>(label: string, kind: Kind<V>, example: string, about: string): Field<V> => ({
  label,
  kind,
  example,
  about,
});

const damageType = choice("htk", "htc");
const picks = choice("first", "weakest", "strongest", "random");

const cost = (label: string, usual: number, about: string): Field<number> => ({
  ...optional(label, decimal(0, 1000), usual, about),
  assumed: true,
});

/** What the heroes care about, beside winning. */
export const costFields = {
  cityCost: cost("Worth of the city, in wins", 5, "What a catastrophe takes off the score, where a win adds 1"),
  bystanderCost: cost("Worth of a bystander, in wins", 0.05, "What each bystander killed takes off the score"),
};

export const sceneFields = {
  first: optional(
    "First to act",
    choice("heroes", "foes", "random", "eachRound"),
    "heroes",
    "The side that acts first; random is tossed once, and eachRound every round",
  ),
  rounds: optional("Most rounds", whole(1, MOST_ROUNDS), 30, "The rounds after which the encounter is unfinished"),
};

/** What happens before a scene of an evening. The first scene ignores it. */
export const restFields = {
  after: optional(
    "Rest before it",
    duration(),
    0,
    "Minutes since the last scene; growth falls for each full hour",
    [0, 60, 180],
  ),
  recover: optional(
    "Wounds healed before it",
    decimal(0, 1),
    0,
    "The share of their lost HTK that the heroes have regained",
  ),
};

export const eveningSceneFields = { ...restFields, ...sceneFields };

const bystanderFields = {
  count: optional("count", whole(0, MOST_BEINGS), 1, "How many there are"),
  htk: required("HTK", htk.kind, "10", "Hits to kill"),
  htc: optional("HTC", or(htk.kind, SAME), SAME, "Hits to coma, or the same as htk", []),
  divider: optional("divider", divider.kind, 1, "What HTK damage is divided by"),
  htcDivider: optional(
    "HTC divider",
    or(divider.kind, SAME),
    SAME,
    "What HTC damage is divided by, or the same as divider",
    [],
  ),
  living: optional("living", onOff(), true, "Whether a blast can harm them"),
  sentient: optional("sentient", onOff(), true, "Whether what a blast takes from them counts for its refund"),
  defence: optional(
    "defence",
    decimal(0, 1),
    0,
    "Taken off the hit chance of all that is aimed at them; an area ignores it",
  ),
  distance: optional("distance", distance(), 0, "Metres from the centre of an area, or a ring such as 0 to 10"),
};

const fighterFields = {
  ...bystanderFields,
  picks: optional("choice of target", picks, "random", "The standing enemy that each attack goes for"),
  frames: optional(
    "frames a round",
    whole(0, MOST_FRAMES, SAME),
    SAME,
    "Their time to act in each round, or the same as everyone's. By the usual rules, 2 frames are one attack",
    [2, 6],
  ),
};

export const foeFields = {
  ...fighterFields,
  arrives: optional("round of arrival", whole(1, MOST_ROUNDS), 1, "The round at whose start they appear", [2, 3]),
};

export const beingFields = {
  heroes: {
    ...fighterFields,
    distance: { ...fighterFields.distance, usual: 20 },
    picks: { ...fighterFields.picks, usual: "first" },
  },
  foes: foeFields,
  bystanders: bystanderFields,
} satisfies Record<EncounterSide, FieldSet>;

export const attackFields = {
  hitChance: required("hit chance", decimal(0, 1), "60%", "The chance that an attack hits"),
  damage: required("damage", diceSetting(), "2d6", "The damage of a hit, before the divider"),
  type: optional("attack damage type", damageType, "htk", "Whether the attack kills (htk) or knocks out (htc)"),
  gradeDamage: optional(
    "damage with a grade",
    or(diceSetting(), SAME),
    SAME,
    "The damage with a bought grade, or the same as damage",
    [],
  ),
};

export const foeAttackFields = {
  ...attackFields,
  hitsAll: optional(
    "attack hits every hero",
    onOff(),
    false,
    "Whether one hit roll and one damage roll strike every standing hero, whatever their defence",
  ),
};

export const attackFieldsOf = (side: EncounterSide): FieldSet => (side === "foes" ? foeAttackFields : attackFields);

/** The fields of a hero who can call the Dark Power. */
export const callerFields = {
  ego: required("Ego", ego.kind, "14", "Ego, for the check"),
  level: optional("level", level.kind, 1, "Dark Power level"),
  growth: optional("growth", growth.kind, 0, "Growth at the start"),
  heroPoints: optional("hero points", heroPoints.kind, 0, "The stock of hero points"),
};

/** The fields of a tactic that best play searches. */
export const CHOICES = [
  "darkEgo",
  "use",
  "tier",
  "area",
  "quick",
  "buyFrames",
  "damageType",
  "callBelow",
  "callFrom",
] as const;
export type ChoiceName = (typeof CHOICES)[number];

const open = <V extends Value>(
  label: string,
  kind: Kind<V>,
  about: string,
  tries: NoInfer<V>[],
): Field<V | typeof OPEN> => optional(label, or(kind, OPEN), OPEN, about, tries);

export const tacticFields = {
  darkEgo: open(
    "Dark Ego",
    or(darkEgo.kind, "none"),
    "The Dark Ego called on; none, or open in fixed play, never calls",
    [4, 12],
  ),
  calls: optional("most calls", whole(0, MOST_ROUNDS), 1, "The most calls"),
  callBelow: open(
    "HTK to call below",
    wholeOrPercentage(htk.kind.max, "none"),
    "Calls only with fewer HTK than this, or than this share of them; open is none in fixed play",
    ["50%"],
  ),
  callFrom: open(
    "round to call from",
    whole(1, MOST_ROUNDS, "none"),
    "Calls only from this round on, or else when below callBelow; open is none in fixed play",
    [3],
  ),
  maxRisk: optional(
    "risk limit",
    or(decimal(0, 1), "none"),
    "none",
    "The most that a call may risk catastrophe",
    [0.05],
  ),
  healBelow: optional(
    "HTK to heal below",
    wholeOrPercentage(htk.kind.max),
    0,
    "Heals any hero with fewer HTK than this, or than this share of them",
  ),
  use: open(
    "use of points",
    choice("blast", "energyBlast", "grade"),
    "What the points buy; open is blast in fixed play",
    ["blast", "energyBlast", "grade"],
  ),
  tier: open("tier", tier.kind, "The blast's tier; open is 1 in fixed play", [2, 3]),
  area: open("area", metres(area.kind), "The blast's radius in metres; open is 0, one target, in fixed play", [2, 8]),
  quick: open("quick blasts", onOff(), "Whether blasts are quick; open is false in fixed play", []),
  buyFrames: open("frame buying", onOff(), "Whether frames are bought for a blast; open is false in fixed play", []),
  damageType: open(
    "blast damage type",
    damageType,
    "Whether blasts kill (htk) or knock out (htc); open is htk in fixed play",
    ["htk", "htc"],
  ),
};

/** A hero's tactic in one scene: each field is the hero's own, unless the scene replaces it. */
export const sceneTacticFields: FieldSet = Object.fromEntries(
  Object.entries<Field>(tacticFields).map(([name, { label, kind, about }]) => [
    name,
    optional(
      label,
      or(kind, SAME),
      SAME,
      `${about.split(";")[0]}, in this scene; same is as in the hero's own tactic`,
      [],
    ),
  ]),
);
