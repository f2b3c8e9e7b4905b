import { blaming, InputError } from "../errors.ts";
import { message, option } from "../message.ts";
import type { Outline } from "../scenario.ts";
import { isUsersOwn } from "../source.ts";
import { choice, parseValue } from "../values/kinds.ts";
import { matchName } from "../values/names.ts";

export interface PlayRequest {
  /** "fixed", where every choice is an input, or "best", where those not given are the player's. */
  play?: string;
  /** The metric that the player pursues. */
  aim?: string;
}

/** The player's aim if best play is asked for, given the names of the inputs that the user gave. */
export function aimOf(scenario: Outline, { play, aim }: PlayRequest, given: string[]): string | undefined {
  const asked =
    play === undefined ? undefined : blaming(option("play"), () => parseValue(choice("fixed", "best"), play));
  const aims = Object.keys(scenario.aims ?? {});
  // An aim, or a limit on the player, can only mean best play.
  const sign = aim === undefined ? given.find((name) => scenario.inputs[name].ofBestPlay) : "aim";
  // A user's rule has no other way to settle its choices.
  const always = isUsersOwn(scenario) && aims.length > 0;
  if (!always && asked !== "best" && sign === undefined) return undefined;
  if (aims.length === 0)
    throw new InputError(
      message`${option(sign ?? "play")}: there is nothing for a player to choose in ${scenario.name}.`,
    );
  if (!always && asked === "fixed")
    throw new InputError(message`${option(sign ?? "aim")} belongs to best play, but ${option("play")} is fixed.`);

  const lacking = (name: string): string | undefined => {
    const { needs } = scenario.metrics[name];
    return needs === undefined || given.includes(needs) ? undefined : needs;
  };
  const chosen =
    aim === undefined
      ? (aims.find((name) => !lacking(name)) ?? aims[0])
      : blaming(option("aim"), () => matchName(aim, aims, `aim of ${scenario.name}`));
  const needed = lacking(chosen);
  if (needed)
    throw new InputError(message`Best play in ${scenario.name} aims at ${chosen}, so give ${option(needed)}.`);
  return chosen;
}
