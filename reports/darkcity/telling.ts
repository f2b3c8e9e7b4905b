import { hunt } from "./stories/hunt.ts";
import { necros } from "./stories/necros.ts";
import { recharge } from "./stories/recharge.ts";
import { sleep } from "./stories/sleep.ts";
import { soak } from "./stories/soak.ts";
import { stranger } from "./stories/stranger.ts";
import { telekinetics } from "./stories/telekinetics.ts";
import { tuning } from "./stories/tuning.ts";

export const stories = { tuning, sleep, recharge, necros, telekinetics, soak, hunt, stranger };

export { audits } from "./audit.ts";
