import { line, sideBySide, sim } from "./timing.mjs";

/** Seconds that icepool, an exact dice library for Python, was reported to take on a similar machine. It is not run here. */
const ICEPOOL = { "30d10!!kh10": 1.7, "100d20kh50": 3, "100d100": 18 };
const OTHERS = "1000d6 200d10>=6f1 40d6r1dl10 50d10!kh5 20d20dh5dl5 10d100*10d100 1000d100kh500 1000d10000".split(" ");

export function rolls() {
  const all = ["1d6", ...Object.keys(ICEPOOL), ...OTHERS];
  const times = sideBySide(
    all.map((dice) => sim(`roll ${dice} --exact --json`)),
    3,
  );
  line("sim roll EXPR --exact --json", "seconds", "÷ that of 1d6", "icepool's reported time ÷ ours");
  all.forEach((dice, i) => {
    const ratios = [times[i] / times[0], ...(dice in ICEPOOL ? [ICEPOOL[dice] / times[i]] : [])];
    line(dice, times[i].toFixed(2), ...ratios.map((ratio) => `${ratio.toFixed(1)}×`));
  });
}
