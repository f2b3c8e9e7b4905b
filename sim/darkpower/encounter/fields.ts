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
    "The side that acts first. With random a coin is tossed once, and with eachRound in every round",
  ),
  rounds: optional("Most rounds", whole(1, MOST_ROUNDS), 30, "The rounds after which the encounter is unfinished"),
};

/** What happens before a scene of an evening. The first scene ignores it. */
export const restFields = {
  after: optional(
    "Rest before it",
    duration(),
    0,
    "The time since the last scene, such as 20 min or 2 h. Growth falls for each full hour",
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
  htk: required("HTK", htk.kind, "10", "Hits to kill: the damage that it takes to kill them"),
  htc: optional(
    "HTC",
    or(htk.kind, SAME),
    SAME,
    "Hits to coma: the damage that it takes to knock them out. Left out, it is the same as their HTK",
    [],
  ),
  divider: optional("divider", divider.kind, 1, "Their toughness. With 2, a hit of 10 takes 5 HTK"),
  htcDivider: optional(
    "HTC divider",
    or(divider.kind, SAME),
    SAME,
    "The divider against damage that knocks out. Left out, it is the same as their divider",
    [],
  ),
  living: optional("living", onOff(), true, "Whether a blast can harm them"),
  sentient: optional("sentient", onOff(), true, "Whether what a blast takes from them counts for its refund"),
  defence: optional(
    "defence",
    decimal(0, 1),
    0,
    "How hard they are to hit. With 20%, an attack that hits 60% of the time hits them 40% of the time. An area ignores it",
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
    "Their time to act in each round. By the usual rules everyone has 4 frames, and an attack takes 2",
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
    "The damage once the hero has bought a grade. Left out, a grade adds nothing",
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
    "The Dark Ego that the hero calls at; left open, the hero calls only if best play chooses to",
    [4, 12],
  ),
  calls: optional("most calls", whole(0, MOST_ROUNDS), 1, "The most calls that the hero makes in one scene"),
  callBelow: open(
    "HTK to call below",
    wholeOrPercentage(htk.kind.max, "none"),
    "The hero waits to call until they have fewer HTK than this, such as 20 or 50%; left open, they do not wait",
    ["50%"],
  ),
  callFrom: open(
    "round to call from",
    whole(1, MOST_ROUNDS, "none"),
    "The hero waits to call until this round, or until hurt enough if that is set too; left open, they do not wait",
    [3],
  ),
  maxRisk: optional(
    "risk limit",
    or(decimal(0, 1), "none"),
    "none",
    "The hero makes no call whose chance of catastrophe is above this",
    [0.05],
  ),
  healBelow: optional(
    "HTK to heal below",
    wholeOrPercentage(htk.kind.max),
    0,
    "The hero spends points to heal any hero with fewer HTK than this, such as 10 or 25%",
  ),
  use: open(
    "use of points",
    choice("blast", "energyBlast", "grade"),
    "What the points buy; left open, they buy blasts",
    ["blast", "energyBlast", "grade"],
  ),
  tier: open("tier", tier.kind, "The blast's tier; left open, it is 1", [2, 3]),
  area: open("area", metres(area.kind), "The blast's radius in metres; left open, it is 0, for one target", [2, 8]),
  quick: open(
    "quick blasts",
    onOff(),
    "Whether the hero pays to fire a blast in one frame; left open, they do not",
    [],
  ),
  buyFrames: open(
    "frame buying",
    onOff(),
    "Whether the hero buys frames to fire more blasts; left open, they do not",
    [],
  ),
  damageType: open(
    "blast damage type",
    damageType,
    "Whether blasts kill (htk) or knock out (htc); left open, they kill",
    ["htk", "htc"],
  ),
};

/** A hero's tactic in one scene: each field is the hero's own, unless the scene replaces it. */
export const sceneTacticFields: FieldSet = Object.fromEntries(
  Object.entries<Field>(tacticFields).map(([name, { label, kind }]) => [
    name,
    optional(
      label,
      or(kind, SAME),
      SAME,
      "What holds in this scene alone. Left out, it is the same as in the hero's own tactic",
      [],
    ),
  ]),
);
