import type { NamedHero, Party } from "../reports/game.ts";
import { valuesFrom } from "../reports/phone/fields.ts";
import { blaming, InputError } from "../sim/errors.ts";
import { findScenario } from "../sim/files/find-scenario.ts";
import { keysWith } from "../sim/games.ts";
import type { Rules } from "../sim/rules/key.ts";
import { flagOf, printable } from "../sim/values/names.ts";
import { checkedPaths, freshPage, openInBrowser } from "./destinations.ts";
import { print, writeWhole } from "./files.ts";
import type { Given } from "./flags.ts";
import { nodeHost } from "./host.ts";
import { encounterFile } from "./operands.ts";
import { USUAL_HEROES } from "./options.ts";
import { gameOf, rulesInForce, valuesOf } from "./request.ts";
import { playersRules } from "./rules-command.ts";
import { interruptibly } from "./signals.ts";

export async function deliverPage(given: Given, what: string, path: string, html: string): Promise<void> {
  await writeWhole(path, [html]);
  await print([`${what}: ${printable(path)}\n`]);
  if (given.on("open")) await openInBrowser(path);
}

function refuseHeroFlags(given: Given): void {
  const flag = Object.keys(USUAL_HEROES).find((name) => given.all(name).length > 0);
  if (flag) throw new InputError(`Give a file or ${flagOf(flag)}, not both. The file gives each hero's own.`);
}

/** The heroes with an Ego in an encounter or a saved studio. */
async function heroesIn(path: string): Promise<NamedHero[]> {
  const { source } = await findScenario("campaign", nodeHost, encounterFile(path));
  return source?.kind === "campaign" ? source.party.heroes : [];
}

export async function runTable(given: Given, path: string | undefined): Promise<void> {
  const out = checkedPaths(given, [path]).out ?? freshPage("table");
  if (path !== undefined) refuseHeroFlags(given);
  const party = path === undefined ? [] : await heroesIn(path);
  const start = valuesFrom(
    (name) => given.one(name),
    (name, read) => blaming(flagOf(name), read),
  );
  const [rules, game] = [await playersRules(given), gameOf(given)];
  const { phoneHtml } = await import("../reports/phone/html.tsx");
  const script = await nodeHost.script("phone");
  await deliverPage(given, "Table page", out, await interruptibly(() => phoneHtml(rules, start, script, game, party)));
}

const partyOfFlags = (given: Given): Party => ({
  inputs: Object.fromEntries(
    Object.entries(USUAL_HEROES).map(([name, usual]) => [name, valuesOf(given, name) ?? usual]),
  ),
});

async function partyIn(path: string, given: Given): Promise<{ party: Party; rules: Rules }> {
  refuseHeroFlags(given);
  const [{ treeOf }, { partOf }] = [
    await import("../sim/files/yaml-tree.ts"),
    await import("../sim/files/studio-file.ts"),
  ];
  const root = treeOf(path, nodeHost.readText(encounterFile(path)));
  if (!partOf(root, "foes") && !partOf(root, "scenes"))
    return { party: { heroes: await heroesIn(path) }, rules: await playersRules(given) };
  const scenario = await findScenario(encounterFile(path), nodeHost);
  const { source } = scenario;
  if (source?.kind !== "encounter") throw new InputError(`${path} is not an encounter.`);
  return { party: { encounter: source.encounter }, rules: await rulesInForce(given, keysWith(scenario)) };
}

export async function runHandout(given: Given, path: string | undefined): Promise<void> {
  const out = checkedPaths(given, [path]).out ?? freshPage("handout");
  const { party, rules } =
    path === undefined ? { party: partyOfFlags(given), rules: await playersRules(given) } : await partyIn(path, given);
  const { handoutHtml } = await import("../reports/handout/html.tsx");
  await deliverPage(given, "Handout", out, await interruptibly(() => handoutHtml(rules, gameOf(given), party)));
}
