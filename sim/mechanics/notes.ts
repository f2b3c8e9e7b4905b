// What is legal but seldom meant.
import { streamKey } from "../dice/stream.ts";
import { countersFor } from "../engine/counters.ts";
import { TableDice } from "../engine/sampling-dice.ts";
import { solve, usualQuestion } from "../engine/solver/solve.ts";
import { InputError, TooBigToSolve } from "../errors.ts";
import { branchesOf, type Expression, isComparison, isDice, mayBeFraction, nodesOf, shapeOf } from "../grammar/tree.ts";
import { typedIn } from "../grammar/two-readings.ts";
import type { Outline } from "../scenario.ts";
import { compile, type Compiling } from "./compile.ts";
import { Machine, type Settings } from "./machine.ts";
import type { Line } from "./mistake.ts";
import {
  allIn,
  type DeclarationOf,
  expressionsOf,
  type Mechanic,
  nodesIn,
  type Statement,
  type StatementOf,
} from "./statements.ts";
import { bothSpellings, mayMeanEachDie } from "./total-or-count.ts";
import { addedBy } from "./totals.ts";

type Note = [Line, string];
type Written = Statement | DeclarationOf<"show">;

const linesOf = ({ body, definitions, shows }: Mechanic): Written[] => [
  ...allIn(body),
  ...definitions.flatMap((each) => allIn(each.body)),
  ...shows,
];

/** To add to a name is not to read it. */
function readsOf(lines: readonly Written[], type: "name" | "function" = "name"): Set<string> {
  const nodes = lines.flatMap((each) => {
    const added = each.type === "set" ? addedBy(each) : undefined;
    return added ? nodesOf(added) : nodesIn(each);
  });
  return new Set(nodes.flatMap((node) => (node.type === type ? node.name : [])));
}

function unread(mechanic: Mechanic): Note[] {
  const { body, shows, definitions, constants } = mechanic;
  const scopes = [
    { lines: [...allIn(body), ...shows], given: [] },
    ...definitions.map(({ body: own, parameters, line }) => ({
      lines: allIn(own),
      given: parameters.map((name) => ({ name, line })),
    })),
  ];
  const own = scopes.flatMap(({ lines, given }) => {
    const read = readsOf(lines);
    const set = [
      ...given,
      ...lines.flatMap((each) =>
        each.type === "set" || each.type === "choose" ? { name: each.name, line: each.line } : [],
      ),
    ];
    return set.filter(
      ({ name }, i) => !read.has(name.key) && set.findIndex((other) => other.name.key === name.key) === i,
    );
  });
  const [read, used] = [readsOf(linesOf(mechanic)), readsOf(linesOf(mechanic), "function")];
  return [
    ...own,
    ...constants.filter(({ name }) => !read.has(name.key)),
    ...definitions.filter(({ name }) => !used.has(name.key)),
  ].map(({ line, name }) => [line, `${name.typed} is never read, so it changes nothing.`]);
}

function rolledAgain(mechanic: Mechanic): Note[] {
  const rolls = (each: Statement): Expression[] =>
    nodesIn(each).filter(
      (node) =>
        isDice(node) ||
        (node.type === "function" &&
          mechanic.definitions.some(
            ({ name, body }) => name.key === node.name && allIn(body).flatMap(nodesIn).some(isDice),
          )),
    );
  const following = ({ no: [next] }: StatementOf<"if">): StatementOf<"if">[] =>
    next?.type === "if" && next.chained ? [next, ...following(next)] : [];
  const firsts = linesOf(mechanic).filter((each) => each.type === "if" && !each.chained);
  return firsts.flatMap((first) => {
    const chain = first.type === "if" ? [first, ...following(first)] : [];
    return chain.flatMap((later, i): Note[] => {
      const earlier = new Set(chain.slice(0, i).flatMap(rolls).map(shapeOf));
      const again = rolls(later).find((node) => earlier.has(shapeOf(node)));
      const typed = again && typedIn(later.line, again);
      return typed
        ? [
            [
              later.line,
              `${typed} is rolled again here. To test one roll, keep it in a name first, as in result = ${typed}.`,
            ],
          ]
        : [];
    });
  });
}

const decimalIn = (node: Expression): Expression | undefined =>
  !mayBeFraction(node) ? undefined : node.type === "number" ? node : branchesOf(node).map(decimalIn).find(Boolean);

function roundedAway(mechanic: Mechanic): Note[] {
  const isTested = (each: Written): boolean => each.type === "if" || (each.type === "loop" && each.test !== undefined);
  const defined = new Set(mechanic.definitions.map(({ name }) => name.key));
  return linesOf(mechanic).flatMap((each): Note[] => {
    const passed = nodesIn(each).filter(
      (node) => node.type === "pool" || (node.type === "function" && defined.has(node.name)),
    );
    const decimal = [...(isTested(each) ? [] : expressionsOf(each)), ...passed.flatMap(branchesOf)]
      .map(decimalIn)
      .find(Boolean);
    return decimal
      ? [[each.line, `what is worked out from ${typedIn(each.line, decimal)} is rounded down to a whole number.`]]
      : [];
  });
}

/** `5d10 >= difficulty` cannot be refused as `5d10 >= 8` is, since only the cases tell what the name holds. */
function totalsCompared(mechanic: Mechanic, cells: readonly Settings[]): Note[] {
  return linesOf(mechanic).flatMap((each) => {
    const nodes = nodesIn(each);
    const counted = new Set(
      nodes.flatMap((node) => (node.type === "function" && node.name === "count" ? node.of : [])),
    );
    return nodes.flatMap((node): Note[] => {
      if (node.type !== "operation" || counted.has(node)) return [];
      const { left, operator, right } = node;
      const place = mechanic.constants.findIndex(({ name }) => right.type === "name" && name.key === right.name);
      if (
        place < 0 ||
        !isComparison(operator) ||
        !cells.every(({ values }) => mayMeanEachDie(left, operator, values[place]))
      )
        return [];
      return [
        [
          each.line,
          `this compares the total of the dice. ${bothSpellings(typedIn(each.line, left), operator, typedIn(each.line, right))}`,
        ],
      ];
    });
  });
}

const [SAMPLED_RUNS, MOST_CELLS_SOLVED, MOST_WORK] = [2000, 200, 2_000_000];

/** A few runs show most conditions both ways. The rest are looked for along every path, as far as that is quick. */
function oneSided(mechanic: Mechanic, how: Compiling, outline: Outline, cells: readonly Settings[]): Note[] {
  if (cells.length > MOST_CELLS_SOLVED || cells.length === 0) return [];
  const tests = linesOf(mechanic).filter((each) => each.type === "if" || (each.type === "loop" && each.test));
  const seen = new Map(tests.map(({ line }) => [line, new Set<boolean>()]));
  const isSettled = (): boolean => [...seen.values()].every(({ size }) => size === 2);
  if (isSettled()) return [];
  let tested = 0;
  const machine = new Machine(
    compile(mechanic, { ...how, watch: (line, holds) => void (tested++, seen.get(line)?.add(holds)) }),
  );
  let dropped = 0;
  try {
    const [dice, key] = [new TableDice(outline), streamKey("conditions")];
    for (let run = 0; run < SAMPLED_RUNS && !isSettled(); run++) {
      if (tested > MOST_WORK) break;
      dice.seek(key, run);
      machine.play(dice, cells[run % cells.length]);
    }
    const mostWork = MOST_WORK / cells.length;
    const question = usualQuestion(countersFor(outline), { mostWork, mostStates: mostWork / 10 });
    for (const cell of cells) if (!isSettled()) dropped += solve((each) => machine.play(each, cell), question).dropped;
  } catch (error) {
    // A search that gave up, or a mistake that only random choices meet, shows nothing.
    if (error instanceof TooBigToSolve || error instanceof InputError) return [];
    throw error;
  }
  if (dropped > 1e-12) return [];
  const but = dropped > 0 ? ", but perhaps for one run in a trillion" : "";
  return tests.flatMap(({ line, type }): Note[] => {
    const [only, other] = seen.get(line) ?? [];
    // A loop with a stop in it may be meant to go on until then.
    if (only === undefined || other !== undefined || (type === "loop" && only)) return [];
    return [[line, `this condition is ${only ? "always" : "never"} true, in every case that was run${but}.`]];
  });
}

export function notesOf(mechanic: Mechanic, how: Compiling, outline: Outline, cells: readonly Settings[]): string[] {
  return [
    ...unread(mechanic),
    ...rolledAgain(mechanic),
    ...roundedAway(mechanic),
    ...totalsCompared(mechanic, cells),
    ...oneSided(mechanic, how, outline, cells),
  ]
    .toSorted(([a], [b]) => a.number - b.number)
    .map(([line, note]) => `Line ${line.number}: ${note}`);
}
