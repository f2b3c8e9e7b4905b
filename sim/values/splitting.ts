/**
 * Splits at each match of a global pattern, but not inside brackets: min(usual, 10) stays whole. Nor does it split at
 * the group `kept`, which stands in for the lookbehind that older Safaris lack.
 */
export function splitOutsideBrackets(text: string, separator: RegExp): string[] {
  const parts: string[] = [];
  let [start, read, depth] = [0, 0, 0];
  for (const { 0: match, index, groups } of text.matchAll(separator)) {
    for (; read < index; read++) depth += Number("([{".includes(text[read])) - Number(")]}".includes(text[read]));
    if (depth > 0 || groups?.kept) continue;
    parts.push(text.slice(start, index));
    start = index + match.length;
  }
  return [...parts, text.slice(start)];
}

// A space beside an operator, or before a unit, is inside a value: 2d6 + 1, 3 .. 5, 50 %, 4 m, 0 to 10.
const BETWEEN_VALUES =
  /(?<kept>(?:[-+*/^×·÷<>=≤≥≠?:]|\.\.|\b(?:to|x|and|or|not|in)) )| (?![-+*/^×·÷<>=≤≥≠?:!%]|\.\.|(?:to|x|and|or|in|k|m|met(?:re|er)s?|h|hrs?|hours?|days?|mins?(?! ?\()|minutes?)\b)/gi;

export const splitAtSpaces = (text: string): string[] =>
  splitOutsideBrackets(text.trim().replaceAll(/\s+/g, " "), BETWEEN_VALUES);
