import type { ComponentChildren, JSX } from "preact";
import type { FieldGroup, Texts } from "../declared.ts";
import { NameBox, Problem, Remove } from "../parts/controls.tsx";
import type { Fault } from "../work/plain.ts";
import { freeName } from "../work/texts.ts";
import { FieldBoxes, wordsAt } from "./fields.tsx";

interface BeingProps {
  groups: readonly FieldGroup[];
  texts: Texts;
  /** The encounter's fault, and this being's place in its file. */
  fault: Fault | undefined;
  place: string;
  type: (name: string, text: string) => void;
  remove: () => void;
  /** What stands beside its name, and what follows its boxes. */
  beside?: ComponentChildren;
  children?: ComponentChildren;
}

/** The card of a hero, or of foes or bystanders who are all alike. */
export function Being({ groups, texts, fault, place, type, remove, beside, children }: BeingProps): JSX.Element {
  const name = texts.name?.trim() || "this one";
  return (
    <div class="card being" role="group" aria-label={name}>
      <div class="head">
        <NameBox
          label="Name"
          text={texts.name}
          problem={wordsAt(fault, `${place}/name`)}
          type={(text) => type("name", text)}
        />
        {beside}
        <Remove what={name} remove={remove} />
      </div>
      <FieldBoxes groups={groups} texts={texts} type={type} more="More" fault={fault} place={place} />
      {children}
      <Problem words={wordsAt(fault, place, `${place}/attack`, `${place}/tactic`)} />
    </div>
  );
}

interface StockProps {
  label: string;
  stock: readonly Texts[];
  /** Those whose names the newcomer must not have. */
  taken: readonly Texts[];
  add: (texts: Texts) => void;
}

/** Beings to start from. */
export function Stock({ label, stock, taken, add }: StockProps): JSX.Element {
  const names = taken.map(({ name = "" }) => name);
  return (
    <div class="stock" role="group" aria-label={label}>
      {stock.map((texts) => (
        <button
          type="button"
          aria-label={`Add ${texts.name}`}
          onClick={() => add({ ...texts, name: freeName(texts.name, names) })}
        >
          + {texts.name}
        </button>
      ))}
    </div>
  );
}
