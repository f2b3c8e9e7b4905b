// Nearly every command needs a thread, and one starts on another core while the rest of the command loads.
import { claimProcess } from "../analysis/workers/own-process.ts";
import { warmUp } from "../analysis/workers/pool.ts";

claimProcess();
warmUp();
