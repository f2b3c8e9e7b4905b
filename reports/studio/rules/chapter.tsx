import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { Rules } from "../../../sim/rules/key.ts";
import { hasSlot, type Offer, offersOf, type Sentence, sentencesOf, slotsOf } from "../../rules/sentences.ts";
import type { Chapter } from "../../rules/wording.ts";
import { useStudio } from "../context.ts";
import { More } from "../parts/controls.tsx";
import { KEYS, ruleTexts } from "../work/rules.ts";
import { RuleSentence } from "./sentence.tsx";

const isFormula = ({ changes }: Offer): boolean => Object.keys(changes).some((name) => KEYS[name].kind.names);

function Offers({ offers }: { offers: Offer[] }): JSX.Element {
  const { change } = useStudio();
  const add = ({ changes }: Offer): void => {
    change((work) => ({ ...work, rules: { ...work.rules, ...ruleTexts(changes) } }));
    // The new sentence is drawn by then, and its value is the next thing to edit.
    const name = Object.keys(changes).at(-1);
    setTimeout(() => document.querySelector<HTMLElement>(`.rule :is([name="${name}"], [data-key="${name}"])`)?.focus());
  };
  return (
    <ul class="offers">
      {offers.map((offer) => (
        <li key={offer.sentence.text}>
          <button type="button" onClick={() => add(offer)}>
            {offer.sentence.parts.map((part) => (typeof part === "string" ? part : <em>{part.text}</em>))}
          </button>
        </li>
      ))}
    </ul>
  );
}

function NewRules({ offers, isSought }: { offers: Offer[]; isSought: boolean }): JSX.Element {
  const [plain, formulas] = [offers.filter((offer) => !isFormula(offer)), offers.filter(isFormula)];
  return (
    <>
      {(isSought ? offers : plain).length > 0 && <h3>Add a rule</h3>}
      <Offers offers={isSought ? offers : plain} />
      {!isSought && formulas.length > 0 && (
        <More title="Rules with a formula">
          <p class="hint">Add one, then tap its words to write your own.</p>
          <Offers offers={formulas} />
        </More>
      )}
    </>
  );
}

/** Whether a sentence, or the label or name of one of its values, holds every word. */
function matches(sentence: Sentence, sought: string): boolean {
  const keys = slotsOf(sentence).flatMap(({ key }) => [key, KEYS[key].label]);
  const text = [sentence.text, ...keys].join(" ").toLowerCase();
  return sought.split(/\s+/).every((word) => text.includes(word));
}

interface ChapterProps {
  chapter: Chapter;
  rules: Rules;
  sought: string;
}

export function ChapterText({ chapter, rules, sought }: ChapterProps): JSX.Element | null {
  const { work } = useStudio();
  const allOffers = useMemo(() => offersOf(chapter, rules), [chapter, rules]);
  const offers = allOffers.filter(({ sentence }) => matches(sentence, sought));
  const typedKey = useRef("");
  // Typing takes no box from under the reader's hands: a sentence stays though it no longer applies, or matches.
  const inView = useMemo(() => new Map<number, Sentence>(), [sought]);
  const isTyped = (sentence?: Sentence): boolean =>
    sentence !== undefined && typedKey.current in work.rules && hasSlot(sentence, typedKey.current);
  const sentences = chapter.sentences.flatMap((phrase, place) => {
    const [was, now] = [inView.get(place), sentencesOf([{ ...chapter, sentences: [phrase] }], rules).at(0)];
    const isIdle = isTyped(was) && !isTyped(now);
    const sentence = isIdle ? was : now;
    inView.delete(place);
    if (!sentence || (!was && !matches(sentence, sought))) return [];
    inView.set(place, sentence);
    return <RuleSentence key={place} sentence={sentence} isIdle={isIdle} />;
  });
  if (sentences.length + offers.length === 0) return null;
  return (
    <section
      class="chapter"
      tabIndex={-1}
      aria-label={chapter.title}
      onInputCapture={({ target }) => target instanceof HTMLInputElement && (typedKey.current = target.name)}
    >
      <h2>{chapter.title}</h2>
      <ul>{sentences}</ul>
      <NewRules offers={offers} isSought={sought !== ""} />
    </section>
  );
}
