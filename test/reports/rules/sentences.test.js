import * as fc from "fast-check";
import { expect, test } from "vitest";
import { underHeadings } from "../../../reports/rules/headings.ts";
import { chaptersOf, houseRules, offers, ruleSentences } from "../../../reports/rules/rule-book.ts";
import { hasSlot, keysIn, slotsOf } from "../../../reports/rules/sentences.ts";
import { gameKeys, games } from "../../../sim/games.ts";
import { parseValue } from "../../../sim/values/kinds.ts";

const sentencesUnder = (rules) => houseRules(rules).sections.flatMap(({ sentences }) => sentences);

test.each(games)("every key of $title has a slot, in a sentence that stands or is offered", ({ name, keys }) => {
  expect(new Set(chaptersOf(name).flatMap(keysIn))).toEqual(new Set(Object.keys(keys)));
});

test("a slot's options are its key's choices, and an offer that is taken stands in the book", () => {
  for (const { key, options = {} } of sentencesUnder({}).flatMap(slotsOf))
    for (const typed of Object.keys(options)) expect(String(parseValue(gameKeys[key].kind, typed))).toBe(typed);
  for (const { changes, sentence } of offers({})) {
    expect(sentencesUnder(changes)).toContainEqual(sentence);
    expect(offers(changes).map((offer) => offer.changes)).not.toContainEqual(changes);
  }
  const extra = offers({ "blast.freeVictims": 8 }).find(({ sentence }) => hasSlot(sentence, "blast.extraVictimCost"));
  expect(Object.keys(extra.changes)).toEqual(["blast.extraVictimCost"]);
});

test("a set of changes is told as just the sentences that it makes new", () => {
  expect(ruleSentences({ "blast.refundVictims": 5, "blast.extraVictimCost": 2 })).toEqual([
    "Only the first 5 victims of a blast refund points, counting from whoever loses the most HTK.",
    "An area blast costs 2 points more for each victim beyond the first 5, hit or miss.",
  ]);
  expect(ruleSentences({ "blast.maxArea": 8, "blast.tierCost": 10 })).toEqual(["A blast's radius is at most 8 m."]);
  expect(ruleSentences({ "blast.maxArea": "none" }, { "blast.maxArea": 8 })).toEqual([
    "This no longer holds: “A blast's radius is at most 8 m.”",
  ]);
  expect(ruleSentences({ "Thug.count": 7 }, {}, { "Thug.count": { label: "Thug count", value: 12 } })).toEqual([
    "Thug count: 7.",
  ]);
});

test("the gentler catastrophe and the limited refund read as rules", () => {
  expect(ruleSentences({ "blast.refundLimit": 20, "blast.extraVictimCost": 2, "blast.freeVictims": 10 })).toEqual([
    "An area blast costs 2 points more for each victim beyond the first 10, hit or miss.",
    "A blast refunds at most 20 points.",
  ]);
  expect(ruleSentences({ "check.catastropheLead": 5, "check.secondChance": true })).toEqual([
    "A lower total is a catastrophe only if the Dark Power wins by 5 or more; otherwise it is a stalemate.",
    expect.stringMatching(/^You have a second chance: roll .* again at once, with no hero point/),
  ]);
  expect(ruleSentences({ "check.tie": "darkPower" }, { "check.catastropheLead": 2 })).toEqual([
    "A tie is a loss by 1, and so a stalemate.",
  ]);
});

test.each([/Only sentient victims refund/, /no harm to anything that is not alive/, /In a catastrophe .* city/])(
  "the rules as written say %s",
  (words) => expect(sentencesUnder({}).map(({ text }) => text)).toContainEqual(expect.stringMatching(words)),
);

test.each([
  [1 / 3, "1/3"],
  [0.125, "12.5%"],
  [0.07, "7%"],
])("a share of %f is never rounded", (share, text) => {
  expect(ruleSentences({ "blast.refundShare": share })[0]).toContain(`refunds ${text} of`);
});

test.each([
  ["blast.cost", "area > 4 ? 99999 : usual", "If the radius in metres is more than 4, a blast's cost is 99,999."],
  ["blast.cost", "area > 4 ? usual : 5", "If the radius in metres is at most 4, a blast's cost is 5."],
  ["blast.cost", "usual + 2 * victims", "A blast's cost is the usual cost plus 2 for each victim."],
  ["blast.cost", "usual + 5 * quick", "If the blast is quick, a blast's cost is the usual cost plus 5."],
  ["blast.cost", "usual - ego", "A blast's cost is the usual cost minus 1 for each point of Ego (at least 1)."],
  [
    "blast.cost",
    "(usual + 5) * level",
    "A blast's cost is the usual cost plus 5, times your level (rounded down, at least 1).",
  ],
  ["blast.cost", "usual + area^2", "A blast's cost is the usual cost plus (the radius in metres squared)."],
  [
    "blast.damage",
    "usual / (area ? 2 : 1)",
    "If the blast has an area, each victim's damage is the usual damage divided by 2 (rounded down).",
  ],
  ["blast.refund", "min(30, usual)", "The refund for HTK lost is the usual refund, but at most 30."],
  ["blast.refund", "max(usual, 3)", "The refund for HTK lost is the usual refund, but at least 3."],
  [
    "points.multiplier",
    "1 + (level >= 3)",
    "If your level is at least 3, the multiplier of points is 2. If your level is less than 3, the multiplier of points is 1.",
  ],
])("%s = %s reads as a rule", (key, formula, sentence) => {
  expect(ruleSentences({ [key]: formula })).toEqual([sentence]);
});

test.each(Object.keys(gameKeys).filter((key) => gameKeys[key].kind.names))(
  "any formula for %s is put in words",
  (key) => {
    const { formula } = fc.letrec((tie) => ({
      formula: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom(...gameKeys[key].kind.names, "1", "2", "0.5"),
        fc
          .tuple(
            tie("formula"),
            fc.constantFrom("+", "-", "*", "/", "^", "<", ">=", "=="),
            fc.constantFrom(...gameKeys[key].kind.names),
          )
          .map((parts) => `(${parts.join(" ")})`),
        fc.tuple(tie("formula"), tie("formula"), tie("formula")).map(([a, b, c]) => `(${a} ? ${b} : ${c})`),
        fc
          .tuple(fc.constantFrom("min", "max"), tie("formula"), tie("formula"))
          .map(([name, a, b]) => `${name}(${a}, ${b})`),
        fc
          .tuple(fc.constantFrom("sqrt", "floor", "ceil", "round", "abs", "-"), tie("formula"))
          .map(([name, a]) => `${name}(usual + ${a})`),
      ),
    }));
    fc.assert(
      fc.property(
        formula.filter((text) => text.length < 280),
        (text) => {
          const [sentence] = ruleSentences({ [key]: `usual + ${text}` });
          expect(sentence).toMatch(/^[A-Z].*\.$/);
          expect(sentence).not.toMatch(/[?*/^<>=+]|undefined|NaN|darkEgo|lineOfSight|sqrt|ceil|floor/);
        },
      ),
      { seed: 1, numRuns: 150 },
    );
  },
);

test("keys stand under their owner or their chapter", () => {
  const keys = ["prices.frame", "rounds", "Dr. Doom.htk", "Docks.Thug.count", "blast.cost", "Dr. Doom.count"];
  expect(
    Object.fromEntries(underHeadings(Object.fromEntries(keys.map((name) => [name, gameKeys[name] ?? { about: "" }])))),
  ).toEqual({
    "This scenario": ["rounds"],
    "Dr. Doom": ["Dr. Doom.htk", "Dr. Doom.count"],
    "Docks: Thug": ["Docks.Thug.count"],
    "The blast": ["blast.cost"],
    Prices: ["prices.frame"],
  });
  expect([...underHeadings({ "round.frames": { about: "A user's own" } }).keys()]).toEqual(["round"]);
});
