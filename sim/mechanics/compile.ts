// Turns a mechanic's lines into instructions, and finds the mistakes that need no run.
import { diceRoll } from "../dice/common-rolls.ts";
import type { Dice } from "../dice/dice.ts";
import { isDice, nodesOf, type NodeOf, numberNode } from "../grammar/tree.ts";
import { NoValue, toNumber } from "../values/exact.ts";
import type { Value } from "../values/kinds.ts";
import { grouped } from "../values/numbers.ts";
import { type Body, Emitter } from "./emitter.ts";
import { Expressions } from "./expressions.ts";
import { type Instruction, NOWHERE, Registers } from "./instruction.ts";
import { reachedFrom, readBeforeSet, tighten } from "./liveness.ts";
import { type Line, Mistake } from "./mistake.ts";
import { allIn, type DeclarationOf, isNamed, type Mechanic, type Statement, type StatementOf } from "./statements.ts";
import { addedBy, isTotal } from "./totals.ts";
import { placeOfWord, wordOf } from "./words.ts";

export const MOST_OPTIONS = 1000;

export interface Compiling {
  words: ReadonlyMap<string, readonly string[]>;
  totals: ReadonlySet<string>;
  /** Set for a trace, in which every line says what it did. */
  tells?: boolean;
  /** Hears how each condition comes out. The player then chooses at random, so that every option is tried. */
  watch?: (line: Line, holds: boolean) => void;
}

export interface Compiled {
  registers: Registers;
  /** The registers of the inputs and rules, in the order of their lines. */
  constants: number[];
  definitions: Body[];
  main: Body;
}

/** The counter that holds a shown value. Those that show one running total share it. */
export function counterOf({ shows }: Mechanic, totals: ReadonlySet<string>, show: DeclarationOf<"show">): string {
  const { value } = show;
  const isShared = value.type === "name" && isTotal(value, totals);
  return String(isShared ? shows.findIndex((other) => isNamed(other.value, value.name)) : shows.indexOf(show));
}

class Statements {
  private readonly out: Emitter;
  private readonly values: Expressions;
  private readonly mechanic: Mechanic;
  private readonly how: Compiling;
  /** Where `stop` goes, for each open loop. */
  private readonly exits: Instruction[] = [];

  constructor(out: Emitter, values: Expressions, mechanic: Mechanic, how: Compiling) {
    this.out = out;
    this.values = values;
    this.mechanic = mechanic;
    this.how = how;
  }

  block(statements: readonly Statement[]): void {
    const { out } = this;
    for (const statement of statements) {
      out.begin(statement.line, statement.type === "set" && isDice(statement.value) ? statement.name.typed : undefined);
      if (statement.type === "set") this.set(statement);
      else if (statement.type === "if") this.branch(statement);
      else if (statement.type === "loop") this.loop(statement);
      else if (statement.type === "choose") this.choose(statement);
      else if (statement.type === "give") this.give(statement);
      else if (this.exits.length > 0) out.goto(this.exits[this.exits.length - 1]);
      else
        throw out.mistake(
          undefined,
          "stop leaves a loop, and this line is in none. To skip some lines, put them under an if.",
        );
    }
  }

  show(show: DeclarationOf<"show">): void {
    const { out } = this;
    const { name, value, line } = show;
    out.begin(line);
    out.mayRoll = false;
    if (isTotal(value, this.how.totals)) return;
    const register = this.values.number(
      value,
      value.type === "name" ? undefined : out.registers.add({ name: name.typed, holds: "numbers" }),
    );
    out.body.names.set(name.key, register);
    out.emit("count", value, NOWHERE, register).label = counterOf(this.mechanic, this.how.totals, show);
  }

  private tell(line: string, first: string, second: () => Value): void {
    if (this.how.tells) this.out.work("work", undefined, NOWHERE, [], (dice) => (dice.tell(line, first, second()), 0));
  }

  private set(statement: StatementOf<"set">): void {
    const { out, values, how } = this;
    const { name, value } = statement;
    const isHandful = values.pools.isHandful(value);
    const isNew = !out.body.names.has(name.key);
    const early = isNew ? nodesOf(value).find((node) => isNamed(node, name.key)) : undefined;
    if (early) values.number(early);
    const to = out.target(name, isHandful ? "handfuls" : "numbers");
    const show = how.totals.has(name.key)
      ? this.mechanic.shows.find((each) => isNamed(each.value, name.key))
      : undefined;
    if (show) {
      const added = addedBy(statement);
      const amount = values.number(added ?? value);
      const total = out.emit("total", value, to, amount, added ? to : out.registers.constant(0));
      Object.assign(total, { reads: [amount], label: counterOf(this.mechanic, how.totals, show) });
    } else if (isHandful) values.pools.handful(value, to);
    else values.number(value, to);
    const shown = (): Value => (isHandful ? `[${out.registers.handfuls[to].join(", ")}]` : out.registers.numbers[to]);
    // The roll's own line has said it.
    if (!isDice(value)) this.tell("{} = {}", name.typed, shown);
  }

  private outcome(line: Line, holds: boolean): void {
    const { watch } = this.how;
    this.tell("{}: {}", line.text.trim(), () => (holds ? "yes" : "no"));
    if (watch) this.out.work("work", undefined, NOWHERE, [], () => (watch(line, holds), 0));
  }

  private branch({ test, yes, no, line }: StatementOf<"if">): void {
    const { out } = this;
    const [otherwise, done] = [out.mark(), out.mark()];
    this.values.unless(test, otherwise);
    this.outcome(line, true);
    this.block(yes);
    out.goto(done);
    out.place(otherwise);
    this.outcome(line, false);
    this.block(no);
    out.place(done);
  }

  private loop({ times, test, body, line }: StatementOf<"loop">): void {
    const { out, values } = this;
    const { registers } = out;
    const [top, failed, exit] = [out.mark(), out.mark(), out.mark()];
    const left =
      times && values.number(times, registers.add({ name: `repeats left on line ${line.number}`, holds: "numbers" }));
    const leaveIfDone = (counter: number): void => {
      out.emit("unless <", undefined, NOWHERE, registers.constant(0), counter).jump = exit;
    };
    // A loop that is sure to be played sets its names for the lines after it.
    if (left && !(times.type === "number" && toNumber(times.value) >= 1)) leaveIfDone(left);
    out.place(top);
    out.emit("turn");
    const isEndless = !times && (!test || (test.type === "number" && test.value !== 0) || out.switchOf(test) === 1);
    if (test && !isEndless) {
      values.unless(test, failed);
      this.outcome(line, true);
    }
    this.exits.push(exit);
    this.block(body);
    this.exits.pop();
    out.begin(line);
    if (left) leaveIfDone(out.emit("-", undefined, left, left, values.number(numberNode(1))).to);
    out.goto(top);
    out.place(failed);
    this.outcome(line, false);
    out.place(exit);
    if (isEndless && !leaves(body))
      throw out.mistake(undefined, "this loop never ends. Put a stop in it, under an if.");
  }

  private give({ value }: StatementOf<"give">): void {
    const { out } = this;
    if (!out.body.name)
      throw out.mistake(undefined, "give ends a definition, and this line is in none. To see a result, use show.");
    const register = this.values.number(value);
    this.tell("{} gives {}", out.body.name, () => out.registers.numbers[register]);
    out.emit("end", value, NOWHERE, register);
  }

  private choose({ name, options, isRange, line }: StatementOf<"choose">): void {
    const { out, how } = this;
    const { numbers } = out.registers;
    if (out.body.name)
      throw out.mistake(undefined, "a definition cannot choose. Choose outside it, and pass it the number.");
    const pick = (dice: Dice, values: readonly Value[]): number =>
      how.watch ? dice.roll(diceRoll(`1d${values.length}`)) - 1 : dice.choose(values.length, name.typed, values);
    const typed = options.flatMap((option) => wordOf(line, option) ?? []);
    const words = !isRange && typed.length === options.length ? how.words.get(name.key) : undefined;
    if (words) {
      const places = typed.map((word) => placeOfWord(words, word));
      const values = places.map((place) => words[place]);
      out.work("choose", undefined, out.target(name, "words", words), [], (dice) => places[pick(dice, values)]);
      return;
    }
    const reads = options.map((option) =>
      this.values.number(option, nodesOf(option).some(isDice) ? out.temporary() : undefined),
    );
    const valuesNow = out.registers.remembering(reads, () =>
      isRange ? rangeOf(numbers[reads[0]], numbers[reads[1]]) : reads.map((register) => numbers[register]),
    );
    out.work("choose", undefined, out.target(name, "numbers"), reads, (dice) => {
      const values = valuesNow();
      return values[pick(dice, values)];
    });
  }
}

function rangeOf(from: number, to: number): number[] {
  if (from > to) throw new NoValue(`leaves nothing to choose, from ${grouped(from)} to ${grouped(to)}`);
  if (to - from >= MOST_OPTIONS) throw new NoValue(`passes the limit of ${grouped(MOST_OPTIONS)} options`);
  return Array.from({ length: to - from + 1 }, (_, i) => from + i);
}

/** Whether any line of a loop's block leaves that loop. */
const leaves = (block: readonly Statement[]): boolean =>
  allIn(block).some(({ type }) => type === "give") ||
  block.some((each) => each.type === "stop" || (each.type === "if" && (leaves(each.yes) || leaves(each.no))));

function refuseUnset({ code, parameters, names }: Body, registers: Registers): void {
  const found = readBeforeSet(code, registers, parameters);
  if (!found) return;
  const { instruction, register } = found;
  const { name = "" } = registers.all[register];
  const read =
    instruction.node &&
    nodesOf(instruction.node).find((node) => node.type === "name" && names.get(node.name) === register);
  const problem = `${name} may have no value here, since the lines that set it can be skipped. Add an else that sets it, or give it a first value, as in ${name} = 0.`;
  throw new Mistake(instruction.line, read?.at, problem);
}

export function compile(mechanic: Mechanic, how: Compiling): Compiled {
  const registers = new Registers();
  const constants = mechanic.constants.map(({ name }) =>
    registers.add({ name: name.typed, holds: "numbers", isConstant: true }),
  );
  const definitions: Body[] = [];

  const bodyOf = (own: DeclarationOf<"define"> | undefined): Body => {
    const block = own?.body ?? mechanic.body;
    const names = new Map(mechanic.constants.map(({ name }, i) => [name.key, constants[i]]));
    const body: Body = {
      name: own?.name.typed ?? "",
      code: [],
      parameters: [],
      names,
      constants: new Set(),
      rolls: false,
      call: () => 0,
    };
    const settable = allIn(block).flatMap((each) => ("name" in each ? each.name : []));
    const out = new Emitter(body, registers, own?.line ?? mechanic.lastLine, settable);
    for (const parameter of own?.parameters ?? []) {
      if (body.parameters.includes(names.get(parameter.key) ?? NOWHERE))
        throw out.mistake(parameter, `${parameter.typed} is given twice.`);
      // It hides an input or a rule of the same name.
      names.delete(parameter.key);
      body.parameters.push(out.target(parameter, "numbers"));
    }
    const definition = (call: NodeOf<"function">): Body | undefined => {
      const place = mechanic.definitions.findIndex(({ name }) => name.key === call.name);
      if (place >= definitions.length)
        throw out.mistake(
          call,
          mechanic.definitions[place] === own
            ? "a definition cannot use itself. Use a loop."
            : "a definition can use only those above it. Move that one up.",
        );
      return definitions[place];
    };
    const values = new Expressions(
      out,
      definition,
      mechanic.definitions.map(({ name }) => name.typed),
    );
    const statements = new Statements(
      out,
      values,
      mechanic,
      own ? { ...how, totals: new Set(), words: new Map() } : how,
    );
    const first = out.emit("turn");
    statements.block(block);
    if (!own) for (const show of mechanic.shows) statements.show(show);
    const last = out.emit("end", undefined, NOWHERE, registers.constant(0));
    if (own && reachedFrom(first).has(last))
      throw new Mistake(
        own.line,
        own.name.at,
        `${own.name.typed} may end without giving anything. End it with give, or add an else that gives.`,
      );
    refuseUnset(body, registers);
    tighten(body.code, registers, how.tells ?? false);
    return body;
  };

  for (const definition of mechanic.definitions) definitions.push(bodyOf(definition));
  return { registers, constants, definitions, main: bodyOf(undefined) };
}
