import type { Scenario } from "../scenario.ts";
import blast from "./blast.ts";
import campaign from "./campaign.ts";
import darkpower from "./darkpower.ts";
import fight from "./fight.ts";
import hunt from "./hunt.ts";
import necros from "./necros.ts";
import recharge from "./recharge.ts";
import roll from "./roll.ts";
import scene from "./scene.ts";
import sleep from "./sleep.ts";
import soak from "./soak.ts";
import stranger from "./stranger.ts";
import telekinetics from "./telekinetics.ts";
import tuning from "./tuning.ts";

export const scenarios: Readonly<Record<string, Scenario>> = {
  darkpower,
  scene,
  campaign,
  blast,
  fight,
  tuning,
  sleep,
  recharge,
  necros,
  telekinetics,
  soak,
  hunt,
  stranger,
  roll,
};
