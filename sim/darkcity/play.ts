import { tuningKeys } from "./keys.ts";
import { BOTCH, plainPool, pool, soakPool } from "./rules/pool.ts";
import { tuningRoll } from "./rules/tuning.ts";
import hunt from "./scenarios/hunt.ts";
import necros from "./scenarios/necros.ts";
import recharge from "./scenarios/recharge.ts";
import sleep from "./scenarios/sleep.ts";
import soak from "./scenarios/soak.ts";
import stranger from "./scenarios/stranger.ts";
import telekinetics from "./scenarios/telekinetics.ts";
import tuning from "./scenarios/tuning.ts";

export { audits } from "./audits.ts";

export const scenarios = { tuning, sleep, recharge, necros, telekinetics, soak, hunt, stranger };

export const kit = { darkCity: { tuningKeys, tuningRoll, pool, plainPool, soakPool, BOTCH } };
