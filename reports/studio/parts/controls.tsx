// The small controls that several rooms use.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Message } from "../../../sim/message.ts";
import { commandLine } from "../../command.ts";
import { ValueBox, type ValueBoxProps } from "../../rules/rule-box.tsx";
import { Worded } from "../../worded.tsx";
import { useStudio } from "../context.ts";

export type PickOption = readonly [value: string, words: string];

interface PickProps {
  label: string;
  value: string;
  choices: readonly PickOption[];
  pick: (value: string) => void;
}

/** A few choices, all in view. */
export const Tabs = ({ label, value, choices, pick }: PickProps): JSX.Element => (
  <div class="tabs" role="group" aria-label={label}>
    {choices.map(([each, words]) => (
      <button type="button" key={each} aria-pressed={each === value} onClick={() => pick(each)}>
        {words}
      </button>
    ))}
  </div>
);

export const Select = ({ label, value, choices, pick }: PickProps): JSX.Element => (
  <select aria-label={label} value={value} onChange={({ currentTarget }) => pick(currentTarget.value)}>
    {choices.map(([each, words]) => (
      <option value={each}>{words}</option>
    ))}
  </select>
);

export const Picker = (props: PickProps): JSX.Element => (
  <label class="control">
    <span class="name">{props.label}</span>
    <Select {...props} />
  </label>
);

/** A box that stands in a sentence, as wide as what it holds. */
export const InPlace = ({ label, ...box }: ValueBoxProps & { label: string }): JSX.Element => (
  <ValueBox {...box} more={{ "aria-label": label, style: `width: ${1.1 * Math.max(1, box.text.length) + 1.6}ch` }} />
);

/** Content that is drawn only on request, or when something in it is wrong. */
export function More({
  title,
  isNeeded,
  children,
}: {
  title: string;
  isNeeded?: boolean;
  children: ComponentChildren;
}): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <details class="more" open={isOpen || isNeeded} onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{title}</summary>
      {(isOpen || isNeeded) && children}
    </details>
  );
}

/** Adds one of many things. Arrow keys change a list's choice at each step, so a button does the adding. */
export function Adder({ label, choices, pick }: Omit<PickProps, "value">): JSX.Element | null {
  const [chosen, choose] = useState("");
  const isChosen = choices.some(([value]) => value === chosen);
  if (choices.length === 0) return null;
  return (
    <div class="adder">
      <Select label={label} value={isChosen ? chosen : ""} choices={[["", `${label}…`], ...choices]} pick={choose} />
      <button
        type="button"
        aria-disabled={!isChosen}
        aria-label={`Add: ${label}`}
        onClick={() => isChosen && pick(chosen)}
      >
        Add
      </button>
    </div>
  );
}

/** The focus stays nearby when the button goes with what it removes. */
export function Remove({ what, remove }: { what: string; remove: () => void }): JSX.Element {
  const { announce } = useStudio();
  const press = (button: HTMLElement): void => {
    button.closest<HTMLElement>("section[tabindex], main")?.focus({ preventScroll: true });
    remove();
    announce(`Removed ${what}. Undo brings it back.`);
  };
  return (
    <button
      type="button"
      class="remove"
      aria-label={`Remove ${what}`}
      title="Remove"
      // The second half of a double click falls on whatever has taken this one's place.
      onClick={({ currentTarget, detail }) => detail < 2 && press(currentTarget)}
    >
      ×
    </button>
  );
}

export const Problem = ({ words }: { words?: Message | false }): JSX.Element | null =>
  words ? (
    <p class="problem" role="alert">
      <Worded message={words} />
    </p>
  ) : null;

/** The command that repeats something. */
export function Repeat({ words }: { words: string[] }): JSX.Element {
  return <code class="command">{commandLine(words, useStudio().launcher)}</code>;
}

interface NameProps {
  label: string;
  text: string | undefined;
  problem?: Message;
  type: (text: string) => void;
}

/** A name wraps, and its unseen copy gives the box its height. */
export const NameBox = ({ label, text = "", problem, type }: NameProps): JSX.Element => (
  <div class="title">
    <textarea
      rows={1}
      aria-label={label}
      placeholder={label}
      value={text}
      aria-invalid={problem !== undefined}
      onInput={({ currentTarget }) => type(currentTarget.value.replaceAll("\n", " "))}
      onKeyDown={(event) => event.key === "Enter" && event.preventDefault()}
    />
    <span aria-hidden="true">{text} </span>
    <Problem words={problem} />
  </div>
);

export function GoTo({ room, children }: { room: string; children: ComponentChildren }): JSX.Element {
  const { go } = useStudio();
  return (
    <button type="button" class="link" onClick={() => go({ room })}>
      {children}
    </button>
  );
}
