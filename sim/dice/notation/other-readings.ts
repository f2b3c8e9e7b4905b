import type { Scanner } from "../../grammar/scanner.ts";
import { type Expression, nodesOf, type NodeOf } from "../../grammar/tree.ts";
import { grouped } from "../../values/numbers.ts";
import { facesOf } from "./term-odds.ts";
import { keptPlaces, shows, showsAny, type Term } from "./term.ts";

/** Foundry's 5d10x10 explodes on 10. */
export const explodesInFoundry = ({ die }: Term, after: string): boolean =>
  shows(die, Number(/^x\s*(\d+)(?![\d.]|\s*d)/i.exec(after)?.[1]));

/** The places that are kept if every keep and drop looks at all the dice. */
function keptOfAll(term: Term): number[] {
  const each = term.cuts.map((cut) => keptPlaces({ ...term, cuts: [cut] }, term.count));
  return [Math.max(0, ...each.map(([from]) => from)), Math.min(term.count, ...each.map(([, to]) => to))];
}

/** What a term means to other programs, where that differs. `after` is the text that follows it. */
function otherReadings(term: Term, spelled: string, after: string): string[] {
  const face = parseInt(after.slice(1));
  const [from, to] = keptOfAll(term);
  return [
    explodesInFoundry(term, after) &&
      `Here x${face} multiplies by ${face}. In Foundry it explodes on ${face}, as ${spelled}!${face === term.die.most ? "" : `=${face}`} does here.`,
    /(^|[^r])r(?![ro])/.test(spelled) &&
      `Here r rolls again every time. In Foundry it rolls again once, as ${spelled.replaceAll(/r+/g, "ro")} does here.`,
    String([from, to]) !== String(keptPlaces(term, term.count)) &&
      `Here each keep or drop works on the dice that the last one left. In rpg-dice-roller each looks at all ${grouped(term.count)}, which leaves ${from < to ? grouped(to - from) : "none"}.`,
    term.rerolls.length > 0 &&
      term.explodes !== undefined &&
      "Here a die that was rolled again may explode. In rpg-dice-roller dice explode first, so it may not.",
  ].filter((reading) => reading !== false);
}

/** 2d6>=7 counts dice, but whoever compares a few dice, or with a number that no face reaches, may mean their total. */
function totalReading(term: NodeOf<"dice">, whole: Expression, scanner: Scanner): string | undefined {
  const { count, die, passes, compounds } = term;
  const [own, dice, comparison] = /^([^<>=]*[^<>=!rof])([<>]?=?-?\d+)$/.exec(spelledIn(scanner, term)) ?? [];
  if (!passes || !own || !/^[<>=]/.test(comparison)) return undefined;
  const [{ least, most }] = passes;
  const isBeyond = !compounds && (most === Infinity ? least : most) > die.most;
  const isIdle = !compounds && !facesOf(term).values.some((face) => showsAny(passes, face));
  if (!isIdle && !isBeyond && !(term === whole && count > 1 && count <= 3)) return undefined;
  // The sum that ends in these dice is what was most likely meant to be compared.
  const sum = nodesOf(whole).find(
    (node) => node.type === "operation" && "+-*/".includes(node.operator) && node.right === term && !term.bracketed,
  );
  const total = sum ? spelledIn(scanner, sum).slice(0, -comparison.length) : dice;
  const shown = least === most ? least : most === Infinity ? `${least} or more` : `${most} or less`;
  return `${own} counts the dice that each show ${shown}${isIdle ? ", and none can" : ""}. To compare the total, write (${total})${comparison}.`;
}

const spelledIn = (scanner: Scanner, { at, bracketed }: Expression): string =>
  bracketed ? scanner.spelled(at?.from, at?.to).slice(1, -1) : scanner.spelled(at?.from, at?.to);

/** Sentences on what else some dice may have been meant as. */
export function otherReadingsOf(whole: Expression, scanner: Scanner): string[] {
  const terms = nodesOf(whole).filter((node) => node.type === "dice");
  const readings = terms.flatMap((term) => [
    totalReading(term, whole, scanner) ?? [],
    otherReadings(term, spelledIn(scanner, term), term.bracketed ? "" : scanner.text.slice(term.at?.to).trimStart()),
  ]);
  return [...new Set(readings.flat())];
}
