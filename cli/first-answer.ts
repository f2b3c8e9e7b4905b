import type { Context } from "../analysis/host.ts";
import type { Outline } from "../sim/scenario.ts";
import { endProgress } from "./progress.ts";

/** Exact values that take less than this are worth waiting for. */
const PATIENCE_MS = 700;

/** Runs `work`, and shows its simulated figures on standard error if the exact ones keep the user waiting. */
export async function withFirstAnswer<T>(
  outline: Outline,
  work: (onSimulated: Context["onSimulated"]) => Promise<T>,
): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  const onSimulated: Context["onSimulated"] = (cells) => {
    const show = async (): Promise<void> => {
      const { simulatedText } = await import("../reports/terminal.ts");
      if (!timer) return;
      endProgress();
      console.error("%s", simulatedText(outline, cells()));
    };
    timer = setTimeout(() => void show(), PATIENCE_MS);
  };
  try {
    return await work(onSimulated);
  } finally {
    clearTimeout(timer);
    timer = undefined;
  }
}
