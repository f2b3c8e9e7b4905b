import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { changedFrom } from "../../sim/rules/ruleset.ts";
import { FIELDS, keptName, type PhoneData, SIDES, valuesOfHero } from "./fields.ts";
import { useKeptValues } from "./kept-values.ts";
import type { Form, PhoneValues } from "./side.ts";

/** Something that Undo can take back: the values from before, of just the fields that it changed. */
interface UndoStep {
  what: string;
  before: PhoneValues;
  byHand: boolean;
}

/** The second tap of a double tap comes within this many milliseconds. */
const DOUBLE_TAP = 500;

interface PickerProps {
  label: string;
  names: string[];
  chosen: number;
  pick: (place: number) => void;
}

const Picker = ({ label, names, chosen, pick }: PickerProps): JSX.Element | null =>
  names.length > 1 ? (
    <div class="choice" role="group" aria-label={label}>
      {names.map((name, place) => (
        <button type="button" aria-pressed={place === chosen} onClick={() => pick(place)}>
          {name}
        </button>
      ))}
    </div>
  ) : null;

export function App({ data }: { data: PhoneData }): JSX.Element {
  const [steps, setSteps] = useState<UndoStep[]>([]);
  // To undo past another tab's change would overwrite it.
  const { values: kept, keep, isForgetful } = useKeptValues(data, () => setSteps([]));
  const tapped = useRef<{ button?: EventTarget | null; turnedTo?: string; at: number }>({ at: -Infinity });
  const last = steps.at(-1);
  const hero = Math.max(0, Math.min(data.heroes.length - 1, Number(kept.hero)));
  const values = valuesOfHero(data, kept, hero);
  const sides = SIDES.filter(({ name }) => data.sides.includes(name));
  const side = sides.find(({ name }) => name === values.side) ?? sides[0];

  const toKeep = (changes: Partial<PhoneValues>, whose = hero): PhoneValues =>
    Object.fromEntries(
      Object.entries(changes).flatMap(([name, value]) =>
        value === undefined ? [] : [[keptName(data, whose, name), value]],
      ),
    );
  const record = (what: string, changes: PhoneValues, byHand = false): void => {
    // Five taps on + are one step.
    if (!(byHand && last?.byHand && last.what === what))
      setSteps([...steps, { what, byHand, before: changedFrom({ ...kept, ...changes }, kept) }]);
    keep(changes);
  };
  const ofHero = (what: string): string => (data.heroes.length > 1 ? `${what} (${data.heroes[hero]})` : what);
  const party = data.heroes.map((name, place) => ({ name, values: valuesOfHero(data, kept, place) }));
  const form: Form = {
    fields: FIELDS,
    values,
    party,
    rules: data.rules,
    record: (what, changes) => record(ofHero(what), toKeep(changes)),
    recordForAll(what, change) {
      const all = party.length > 0 ? party : [{ values }];
      record(what, Object.assign({}, ...all.map((each, place) => toKeep(change(each.values), place))));
    },
    set(changes) {
      const counted = Object.keys(changes).find((name) => FIELDS[name].isCounted && changes[name] !== values[name]);
      if (counted)
        record(ofHero(`the change of ${FIELDS[counted].label.toLowerCase()} by hand`), toKeep(changes), true);
      else keep(toKeep(changes));
    },
    turnTo(name, changes) {
      tapped.current.turnedTo = name;
      keep(toKeep({ ...changes, side: name }));
    },
    undo: last && {
      what: last.what,
      now() {
        setSteps(steps.slice(0, -1));
        keep(last.before);
      },
    },
  };
  // A button that keeps count would count twice. After one has turned the page, another lies under the thumb.
  const ignoreSecondTap = (event: Event): void => {
    const { button, turnedTo, at } = tapped.current;
    const counts = event.target instanceof Element && event.target.closest(".scene") !== null;
    if (event.timeStamp - at < DOUBLE_TAP && (turnedTo === side.name || (counts && event.target === button))) {
      event.stopPropagation();
      event.preventDefault();
    } else tapped.current = { button: event.target, at: event.timeStamp };
  };
  return (
    <main>
      <nav>
        <Picker
          label="Page"
          names={sides.map(({ title }) => title)}
          chosen={sides.indexOf(side)}
          pick={(place) => keep({ side: sides[place].name })}
        />
        {Object.values(side.fields).some(({ isOwn }) => isOwn) && (
          <Picker label="Hero" names={data.heroes} chosen={hero} pick={(place) => keep({ hero: place })} />
        )}
      </nav>
      <div onClickCapture={ignoreSecondTap}>
        <side.View key={hero} form={form} />
        <details>
          <summary>Start again</summary>
          <p class="muted">This puts back every figure that the page began with, levels too.</p>
          <button type="button" onClick={() => record("the fresh start", data.start)}>
            Start afresh
          </button>
        </details>
      </div>
      {isForgetful && (
        <p class="risk" role="status">
          This browser keeps nothing. Write down your growth before you close the page.
        </p>
      )}
    </main>
  );
}
