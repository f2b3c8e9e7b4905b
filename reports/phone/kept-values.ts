import { useEffect, useState } from "preact/hooks";
import { show } from "../../sim/values/kinds.ts";
import { useAddress } from "../use-address.ts";
import { attempt } from "./controls.tsx";
import { fieldKeptAs, type PhoneData } from "./fields.ts";
import { type PhoneValues, readField } from "./side.ts";

/** The values, and how many changes led to them, by which the later of two is known. */
interface KeptValues {
  changes: number;
  values: PhoneValues;
}

const pairsOf = ({ changes, values }: KeptValues): string[][] => [
  ["changes", String(changes)],
  ...Object.entries(values).map(([name, value]) => [name, show(value)]),
];

function keptIn(pairs: URLSearchParams, start: PhoneValues): KeptValues {
  const values = Object.entries(start).map(([name, usual]) => {
    const text = pairs.get(name);
    return [name, text === null ? usual : (attempt(() => readField(fieldKeptAs(name), text)).done ?? usual)];
  });
  return { changes: Number(pairs.get("changes")) || 0, values: Object.fromEntries(values) };
}

/** What a tab is looking at is its own. */
const viewOf = ({ side, hero }: PhoneValues): PhoneValues => ({ side, hero });

/**
 * The players' values. They are in the browser's storage, and in the address for a browser that keeps nothing. The
 * later of the two counts, so an older tab or bookmark catches up; `onCatchUp` hears when an open tab has.
 */
export function useKeptValues(
  { heroes, start }: PhoneData,
  onCatchUp: () => void,
): { values: PhoneValues; keep: (changes: PhoneValues) => void; isForgetful: boolean } {
  // A phone may give the same file a new path each time, so a page is known by whom it was written for.
  const name = `dark-odds table ${JSON.stringify([heroes, start])}`;
  const latest = (own: KeptValues, hasView = true): KeptValues => {
    const stored = keptIn(new URLSearchParams(attempt(() => localStorage.getItem(name)).done ?? ""), start);
    if (stored.changes <= own.changes) return own;
    return hasView ? { ...stored, values: { ...stored.values, ...viewOf(own.values) } } : stored;
  };
  const [isForgetful, setForgetful] = useState(false);
  const [kept, setKept] = useAddress((inAddress) => latest(keptIn(inAddress, start), inAddress.has("side")), pairsOf);
  useEffect(() => {
    const catchUp = (): void => {
      const now = latest(kept);
      if (now === kept) return;
      setKept(now);
      onCatchUp();
    };
    // A tab that the phone has put to sleep hears nothing of the storage.
    const events = ["storage", "pageshow", "visibilitychange", "pointerdown"];
    for (const event of events) addEventListener(event, catchUp);
    return () => events.forEach((event) => removeEventListener(event, catchUp));
  });
  const keep = (changes: PhoneValues): void => {
    const before = latest(kept);
    const next = { changes: before.changes + 1, values: { ...before.values, ...changes } };
    setKept(next);
    const { problem } = attempt(() => localStorage.setItem(name, new URLSearchParams(pairsOf(next)).toString()));
    setForgetful(problem !== undefined);
  };
  return { values: kept.values, keep, isForgetful };
}
