import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { reasonOf } from "../../sim/errors.ts";
import { allowed, type Kind, show, type Value } from "../../sim/values/kinds.ts";
import { type PhoneFields, type Form, readField } from "./side.ts";

type ControlProps<F extends PhoneFields> = { form: Form<F>; name: keyof F & string };

/** The allowed value that is one step up or down. Steps above 1 go to their multiples. */
function stepped({ numbers, min, max }: Kind, value: Value, step: number): number {
  const now = typeof value === "number" ? value : max + 1;
  if (numbers) return numbers[numbers.indexOf(now) + Math.sign(step)] ?? now;
  return Math.max(min, Math.min(max, step * (Math.floor(now / step) + 1))) + 0;
}

/** What some work gives, or why it cannot be done. */
export function attempt<T>(work: () => T): { done: T; problem?: undefined } | { done?: undefined; problem: string } {
  try {
    return { done: work() };
  } catch (error) {
    return { problem: reasonOf(error) };
  }
}

/** `most` stops the + button short of the field's own limit. */
export function Stepper<F extends PhoneFields>({
  form: typed,
  name,
  step = 1,
  most = Infinity,
}: ControlProps<F> & { step?: number; most?: number }): JSX.Element {
  const form: Form = typed;
  const { label, kind, isPercentage } = form.fields[name];
  const value = form.values[name];
  // What is being typed, and the value from before, which holds while the text is no value: 2.5 never leaves 2 behind.
  const [draft, setDraft] = useState<{ text: string; before: Value }>();
  const read = (text: string): Value | undefined => attempt(() => readField(form.fields[name], text)).done;
  const bad = draft !== undefined && read(draft.text) === undefined;
  const type = (text: string): void => {
    const before = draft?.before ?? value;
    setDraft({ text, before });
    form.set({ [name]: read(text) ?? before });
  };
  const button = (sign: string, verb: string, by: number): JSX.Element => (
    <button
      type="button"
      aria-label={`${verb} ${label}`}
      disabled={stepped(kind, value, by) === value || (by > 0 && stepped(kind, value, by) > most)}
      onClick={() => {
        setDraft(undefined);
        form.set({ [name]: stepped(kind, value, by) });
      }}
    >
      {sign}
    </button>
  );
  return (
    <div class="field">
      <label for={name}>{label}</label>
      <div class="stepper">
        {button("−", "Lower", -step)}
        <input
          id={name}
          inputMode={isPercentage || kind.numbers?.some((number) => !Number.isInteger(number)) ? "decimal" : "numeric"}
          autocomplete="off"
          aria-invalid={bad}
          value={draft?.text ?? show(value)}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => type(event.currentTarget.value)}
          onBlur={() => setDraft(undefined)}
        />
        {button("+", "Raise", step)}
      </div>
      {bad && draft.text !== "" && (
        <small role="alert">
          Still {show(value)}. Give {allowed(kind)}.
        </small>
      )}
    </div>
  );
}

/** One of a few words. `labels` is in the order of the field's words. */
export function Choice<F extends PhoneFields>({
  form: typed,
  name,
  labels,
}: ControlProps<F> & { labels: string[] }): JSX.Element {
  const form: Form = typed;
  const { kind, label } = form.fields[name];
  return (
    <div class="choice" role="group" aria-label={label}>
      {kind.words.map((word, i) => (
        <button type="button" aria-pressed={form.values[name] === word} onClick={() => form.set({ [name]: word })}>
          {labels[i]}
        </button>
      ))}
    </div>
  );
}

export function Switch<F extends PhoneFields>({ form: typed, name }: ControlProps<F>): JSX.Element {
  const form: Form = typed;
  return (
    <label class="switch">
      <input
        type="checkbox"
        checked={form.values[name] === true}
        onChange={(event) => form.set({ [name]: event.currentTarget.checked })}
      />
      {form.fields[name].label}
    </label>
  );
}

/** The buttons that keep count, with Undo. */
export const Scene = ({
  undo,
  note,
  children,
}: Pick<Form, "undo"> & { note: string; children: ComponentChildren }): JSX.Element => (
  <div class="scene">
    {children}
    <button type="button" disabled={!undo} onClick={undo?.now}>
      Undo
    </button>
    <p class="muted">
      {note} {undo && `Undo takes back ${undo.what}.`}
    </p>
  </div>
);

/** The answer stays in view while the fields under it are changed. A tall one keeps its height, so they stay put. */
export const Answer = ({ children, tall }: { children: ComponentChildren; tall?: boolean }): JSX.Element => (
  <section class={tall ? "answer tall" : "answer"} aria-live="polite">
    {children}
  </section>
);

export const Figure = ({ value, words, warn }: { value: string; words: string; warn?: boolean }): JSX.Element => (
  <p class={warn ? "figure risk" : "figure"}>
    <b class={value.length > 6 ? "long" : undefined}>{value}</b> {words}
  </p>
);
