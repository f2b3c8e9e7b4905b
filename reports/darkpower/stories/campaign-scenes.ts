// Whether the city outlasts a campaign, scene by scene, and who puts it at risk.
import { sum } from "simple-statistics";
import type { View } from "../../../analysis/views/view.ts";
import type { PartyHero } from "../../../sim/darkpower/campaign/party.ts";
import { callersOf } from "../../../sim/darkpower/campaign/scenario.ts";
import { checkKeys } from "../../../sim/darkpower/keys.ts";
import { advice, code, message, type Message, option, room } from "../../../sim/message.ts";
import type { GameSources } from "../../../sim/source.ts";
import { thin } from "../../../sim/values/lists.ts";
import { findName, listed } from "../../../sim/values/names.ts";
import { upTo } from "../../../sim/values/numbers.ts";
import { curves, metricSeries } from "../../charts/curves.ts";
import { figure, figureOrDash, fixedAxes } from "../../charts/gauge.ts";
import { tableExhibit } from "../../charts/tables.ts";
import { counted, DASH, oneIn, percent } from "../../format.ts";
import { ifKnown, known } from "../../missing.ts";
import { alsoAsked } from "../../stories/asked.ts";
import { firstWhere, isChanged, takes, unwritten, valuesOr } from "../../stories/common.ts";
import type { Exhibit, Finding, Story } from "../../story.ts";
import { fumbleReadings, heroPointWords, unbeatable } from "./darkpower-words.ts";

export const LEVELS = {
  reachLevel1: "Level 1",
  reachLevel2: "Level 2",
  reachLevel3: "Level 3",
  reachLevel4: "Level 4",
};

const STANDS = "survives";
const MOST_SCENES_DRAWN = 40;
const restsOn = unwritten(checkKeys);

const sourceIn = ({ outline: { source } }: View): GameSources["campaign"] | undefined =>
  source?.kind === "campaign" ? source : undefined;

/** The file's heroes who call in this case. Without a file there are none. */
function callersIn(view: View): PartyHero[] {
  const party = sourceIn(view)?.party;
  return party ? callersOf(party, view.inputs) : [];
}

const teamSize = (view: View): number =>
  sourceIn(view) ? sum(callersIn(view).map(({ count }) => count)) : view.number("team");

const lengthOf = ({ inputs: { scenes } }: View): number | undefined =>
  typeof scenes === "number" ? scenes : undefined;

function lengthWords(view: View): string {
  const scenes = lengthOf(view);
  return scenes === undefined ? "the climb to level 4" : counted(scenes, "scene");
}

const after = (view: View, scenes: number): View => view.at({ scenes });

/** The first scene after which the city is more likely gone than not. */
const halfwayScene = (view: View): number | undefined =>
  firstWhere(1, known(lengthOf(view)), (scenes) => known(after(view, scenes).value(STANDS)) < 0.5);

function whoWords(view: View): string {
  const [size, callers] = [teamSize(view), callersIn(view)];
  if (callers.length === 0) return `${counted(size, "hero", "heroes")} of Ego ${view.number("ego")}`;
  return callers.length === size && size <= 3 ? listed(callers.map(({ name }) => name)) : `your ${size} heroes`;
}

function standsFinding(view: View): Finding {
  const chance = view.measure(STANDS)?.exact ?? 0;
  const rarity = chance > 1e-12 && chance < 0.01 ? ` The city outlasts ${oneIn(chance)} campaigns.` : "";
  const alike = sourceIn(view)
    ? ""
    : ` They start at level ${view.number("level")}, with ${heroPointWords(view)}, and call at Dark Ego ${view.number("darkEgo")}.`;
  return {
    label: "The city’s chance",
    figure: figure(view, STANDS),
    text: `This is the chance of no catastrophe in ${lengthWords(view)}, when each hero makes ${counted(view.number("callsPerScene"), "call")} a scene.${rarity}${alike}`,
    restsOn,
    fault: view.value(STANDS) < 0.5,
  };
}

function halfwayFinding(view: View): Finding {
  const scene = halfwayScene(view);
  const label = "When the city’s chance falls below a half";
  if (scene === undefined)
    return {
      label,
      figure: "not yet",
      text: `The city’s chance stays above a half for all ${lengthWords(view)}.`,
      restsOn,
    };
  const before = scene > 1 ? ` After scene ${scene - 1} it was ${figure(after(view, scene - 1), STANDS)}.` : "";
  return {
    label,
    figure: `Scene ${scene}`,
    text: `After scene ${scene} the city’s chance is ${figure(after(view, scene), STANDS)}.${before}`,
    restsOn,
  };
}

/**
 * The heroes' chances multiply, so their logarithms add up, and each has a share of the sum. There are no shares if a
 * hero's chance is too small to be known, or if nobody risks anything.
 */
function sharesOf(view: View): { hero: PartyHero; share: number }[] {
  const callers = callersIn(view);
  const risks = callers.map(({ name }) => -Math.log(view.at({ hero: name }).value(STANDS)));
  const all = sum(risks);
  return callers.map((hero, i) => ({ hero, share: all > 0 && all < Infinity ? risks[i] / all : NaN }));
}

const groupWords = ({ name, count }: PartyHero): string => (count > 1 ? `${name} ×${count}` : name);

function shareFinding(view: View): Finding | undefined {
  const shares = sharesOf(view).toSorted((a, b) => b.share - a.share);
  if (shares.length < 2) return undefined;
  const each = shares.map(({ hero, share }) => `${groupWords(hero)} ${percent(known(share))}`);
  return {
    label: "The largest share of the risk",
    figure: percent(shares[0].share),
    text: `Each hero’s share of the risk to the city is: ${listed(each)}.`,
    restsOn,
  };
}

function partyTable(view: View): Exhibit | undefined {
  const shares = sharesOf(view);
  if (shares.length === 0) return undefined;
  const [top] = shares.toSorted((a, b) => b.share - a.share);
  const idle = sourceIn(view)?.party.heroes.filter(({ name }) => !shares.some(({ hero }) => hero.name === name)) ?? [];
  const words = {
    id: "heroes",
    title:
      shares.length > 1 && top.share > 0
        ? `${groupWords(top.hero)} brings ${percent(top.share)} of the risk`
        : "The heroes who call",
    note: `“Alone” is the city’s chance if nobody else called. A hero with a share of 40% is as dangerous as two heroes with 20% each.${idle.length > 0 ? ` Not calling: ${listed(idle.map(({ name }) => name))}.` : ""}`,
    fixed: fixedAxes(view),
    wide: true,
  };
  const body = shares.map(({ hero, share }) => [
    groupWords(hero),
    percent(share),
    figureOrDash(view.at({ hero: hero.name }), STANDS),
    hero.darkEgo ?? DASH,
    hero.ego,
    hero.level,
    hero.heroPoints,
  ]);
  return tableExhibit(words, [
    { head: ["Hero", "Share of the risk", "Alone", "Dark Ego", "Ego", "Level", "Hero points"], body },
  ]);
}

function carefulFinding(view: View): Finding | undefined {
  const darkEgos = sourceIn(view) ? callersIn(view).map(({ darkEgo }) => darkEgo) : [view.number("darkEgo")];
  const careful = view.at({ darkEgo: 1 });
  // A Dark Ego for all would have heroes call who did not.
  if (darkEgos.every((darkEgo) => darkEgo === 1) || teamSize(careful) > teamSize(view)) return undefined;
  return {
    label: "At Dark Ego 1",
    figure: figure(careful, STANDS),
    text: `Making only the smallest call ${takes("the city’s chance", view, careful, STANDS)}.`,
    restsOn,
  };
}

function fumbleFinding(view: View): Finding | undefined {
  const ceiling = sourceIn(view) ? undefined : unbeatable(view);
  if (!ceiling || ceiling.value(STANDS) === 1) return undefined;
  return {
    label: "The fumble ceiling",
    figure: figure(ceiling, STANDS),
    text: "However high their Ego, heroes still fumble. This is the city’s chance if nothing else could go wrong.",
    restsOn: fumbleReadings(ceiling),
  };
}

function secondChanceFinding(view: View): Finding | undefined {
  if (view.rule("check.secondChance") === true) return undefined;
  const gentler = view.at({ "check.secondChance": true });
  const search = advice(message`Run ${code("sim tune call")}`, message`Go to ${room("balance", "Balance")}`);
  return {
    label: "With a second chance",
    figure: figure(gentler, STANDS),
    text: message`Suppose that a catastrophe is rolled again, and counts only if it comes twice. That ${takes("the city’s chance", view, gentler, STANDS)}. ${search} to look for a gentler rule.`,
    restsOn,
  };
}

/** The levels above that of the least experienced hero. */
function levelsAhead(view: View): [string, string][] {
  const least = sourceIn(view) ? Math.min(...callersIn(view).map(({ level }) => level)) : view.number("level");
  return Object.entries(LEVELS).slice(Math.floor(least));
}

function levelFinding(view: View): Finding | undefined {
  const ahead = levelsAhead(view);
  if (ahead.length === 0) return undefined;
  const who = teamSize(view) > 1 ? "every hero reaches" : "the hero reaches";
  const each = ahead.map(([metric, level]) => `${figure(view, metric)} for ${level.toLowerCase()}`);
  return {
    label: "The next level is reached",
    figure: figure(view, ahead[0][0]),
    text: `Within ${lengthWords(view)}, the chance that ${who} a level is ${listed(each)}. Only a hero’s own catastrophe stops their climb.`,
    restsOn,
  };
}

const scenesDrawn = (view: View): number[] => thin(upTo(known(lengthOf(view))), MOST_SCENES_DRAWN);

function cityCurve(view: View): Exhibit | undefined {
  const scene = halfwayScene(view);
  const end = `${figure(view, STANDS)} after ${lengthWords(view)}`;
  return curves(view, {
    metric: STANDS,
    noun: "chance that the city stands",
    x: "scenes",
    xs: scenesDrawn(view),
    id: "city-by-scene",
    title:
      scene === undefined
        ? `The city’s chance is still ${end}`
        : `The city’s chance falls below a half at scene ${scene}, and is ${end}`,
  });
}

function levelCurves(view: View): Exhibit | undefined {
  const ahead = levelsAhead(view);
  if (ahead.length === 0) return undefined;
  return curves(view, {
    metric: ahead[0][0],
    series: metricSeries(view, Object.fromEntries(ahead)),
    noun: "chance of reaching each level",
    x: "scenes",
    xs: scenesDrawn(view),
    id: "levels-by-scene",
  });
}

/** A saved studio's rules count only where they are given as rules too. */
function caveat(view: View): Message {
  const source = sourceIn(view);
  const keys = Object.keys(view.outline.keys);
  const unused = source?.party.setKeys
    .flatMap((key) => findName(key, keys) ?? [])
    .filter((key) => !isChanged(view, key));
  return unused?.length
    ? message`Only the heroes were taken from this file, not its changes to the rules. To play under those, give the same file to ${option("rules")} too.`
    : "";
}

export const outlasting: Story = {
  headline(view) {
    const scene = ifKnown(() => halfwayScene(view));
    return `With ${whoWords(view)} calling, the city outlasts ${lengthWords(view)} ${figure(view, STANDS)} of the time${scene ? `, and its chance falls below a half at scene ${scene}` : ""}${alsoAsked(view, "ego", "team", "scenes", "hero")}`;
  },
  caveat,
  findings: (view) =>
    [standsFinding, halfwayFinding, shareFinding, secondChanceFinding, carefulFinding, fumbleFinding, levelFinding].map(
      (finding) => () => finding(view),
    ),
  exhibits: (view) => [
    () => cityCurve(view),
    () => partyTable(view),
    () => levelCurves(view),
    () =>
      sourceIn(view)
        ? undefined
        : curves(view, { metric: STANDS, x: "team", xs: valuesOr(view, "team", [1, 2, 3, 4, 6]) }),
    () => curves(view, { metric: STANDS, x: "darkEgo", by: "ego" }),
    () => curves(view, { metric: STANDS, x: "ego", by: "heroPoints" }),
  ],
};
