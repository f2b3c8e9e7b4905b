import type { JSX } from "preact";

type Forms = readonly (readonly [typed: string, meaning: string])[];

/** Things to type, each with its meaning. */
export const Notation = ({ label, forms }: { label: string; forms: Forms }): JSX.Element => (
  <dl class="notation" aria-label={label}>
    {forms.map(([typed, meaning]) => (
      <>
        <dt>
          <code>{typed}</code>
        </dt>
        <dd>{meaning}</dd>
      </>
    ))}
  </dl>
);
