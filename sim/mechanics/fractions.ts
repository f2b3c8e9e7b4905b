import { LARGEST } from "../dice/counting/work.ts";
import { evaluate } from "../grammar/evaluate.ts";
import { type Expression, mayBeFraction, numberNode, withBranches } from "../grammar/tree.ts";
import { floor, NoValue, toNumber } from "../values/exact.ts";
import { grouped } from "../values/numbers.ts";
import type { Numbers } from "./emitter.ts";

export const tooLarge = (): NoValue => new NoValue(`passes the limit of ±${grouped(LARGEST)}`);

/** Works out in exact arithmetic an expression that holds fractions. Its whole parts are compiled as usual. */
export function exactly(
  values: Numbers,
  node: Expression,
  to: number | undefined,
  around = (tree: Expression) => tree,
): number {
  const { out } = values;
  const { numbers } = out.registers;
  const reads: number[] = [];
  const part = (each: Expression): Expression => {
    if (each.type === "number") return each;
    if (mayBeFraction(each)) return inside(each);
    return { type: "name", name: String(reads.push(values.number(each, out.temporary())) - 1) };
  };
  const inside = (each: Expression): Expression => {
    if (each.type !== "condition") return withBranches(each, part);
    const [no, afterYes, done] = [out.mark(), out.mark(), out.mark()];
    const test = values.either(each.test, out.temporary(), (holds, into) =>
      values.number(numberNode(Number(holds)), into),
    );
    const first = reads.push(test);
    out.unless(each, test, no);
    const yes = part(each.yes);
    const middle = reads.length;
    out.goto(afterYes);
    out.place(no);
    const result: Expression = { ...each, test: { type: "name", name: String(first - 1) }, yes, no: part(each.no) };
    // The parts of the side not taken must hold something, and the same in every run.
    for (const register of reads.slice(first, middle)) values.number(numberNode(0), register);
    out.goto(done);
    out.place(afterYes);
    for (const register of reads.slice(middle)) values.number(numberNode(0), register);
    out.place(done);
    return result;
  };
  const tree = around(inside(node));
  const work = out.registers.remembering(reads, () => {
    const value = toNumber(
      floor(evaluate(tree, (leaf) => (leaf.type === "name" ? numbers[reads[Number(leaf.name)]] : NaN))),
    );
    if (Math.abs(value) > LARGEST) throw tooLarge();
    return value + 0;
  });
  return out.work("work", node, to ?? out.temporary(), reads, work).to;
}
