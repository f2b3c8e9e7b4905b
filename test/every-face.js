import { expect } from "vitest";

export function momentsOf({ values, weights }) {
  const mean = (of) => values.reduce((sum, value, i) => sum + of(value) * weights[i], 0);
  const [sum, middle] = [mean(() => 1), values[values.length >> 1]];
  const offset = mean((value) => value - middle) / sum;
  return { sum, mean: middle + offset, variance: mean((value) => (value - middle - offset) ** 2) / sum };
}

/** Rolls face by face in every way, the shortest first, until `most` are tried. Returns the chance of each result. */
function everyWay(roll, most) {
  const chances = new Map();
  const begun = [{ faces: [], chance: 1 }];
  for (let next = 0; next < Math.min(most, begun.length); next++) {
    const { faces, chance } = begun[next];
    let [used, wanted] = [0, 0];
    const hand = {
      // Past the script, faces that keep changing let every roll end.
      die(sides) {
        if (used >= faces.length) wanted ||= sides;
        return faces[used++] ?? 1 + Math.floor(((used * used * Math.SQRT2) % 1) * sides);
      },
      roll: (inner) => inner.faces(hand),
      tell() {},
    };
    const result = roll.faces(hand);
    if (wanted === 0) chances.set(result, (chances.get(result) ?? 0) + chance);
    if (chance < 1e-12) continue;
    for (let face = 1; face <= wanted; face++) begun.push({ faces: [...faces, face], chance: chance / wanted });
  }
  return chances;
}

/** The table adds up to 1, and gives each result at least the chance of the ways found for it. */
export function expectFacesToGiveTable(roll, most = 20_000) {
  const { values, weights } = roll.table;
  const tabled = new Map(values.map((value, i) => [value, weights[i]]));
  const short = [...everyWay(roll, most)].filter(([value, chance]) => (tabled.get(value) ?? 0) < chance - 1e-13);
  expect(short).toEqual([]);
  expect(values.every((value, i) => i === 0 || value > values[i - 1])).toBe(true);
  expect(momentsOf(roll.table).sum).toBeCloseTo(1, 12);
}
