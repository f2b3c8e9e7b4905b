import type { JSX } from "preact";
import type { Inputs } from "../../sim/scenario.ts";
import { same } from "../../sim/values/kinds.ts";
import { capital, counted, valueText } from "../format.ts";
import type { ReportInfo } from "../model.ts";
import type { WorkerProgress } from "./worker/messages.ts";

/** A list of thousands would be slow to draw and no use to pick from, so it shows those near the chosen value. */
const MOST_CHOICES = 300;

interface Selection {
  model: ReportInfo;
  point: Inputs;
  select: (point: Inputs) => void;
}

function Selector({ model, point, select, axis }: Selection & { axis: string }): JSX.Element {
  const values = model.axes[axis];
  const chosen = values.findIndex((value) => same(value, point[axis]));
  const stride = Math.ceil(values.length / MOST_CHOICES);
  const shown = values.filter((_, i) => i % stride === 0 || Math.abs(i - chosen) <= stride);
  return (
    <label>
      <span>{capital(model.labels[axis])}</span>
      <select
        name={axis}
        value={valueText(point[axis])}
        onChange={({ currentTarget }) => select({ ...point, [axis]: shown[currentTarget.selectedIndex] })}
      >
        {shown.map((value) => (
          <option value={valueText(value)}>{valueText(value)}</option>
        ))}
      </select>
    </label>
  );
}

/** A search stays under 1% for seconds, and "0% done" would look stuck. */
export const Working = ({ cells, share = 0 }: WorkerProgress): JSX.Element =>
  share < 0.01 ? (
    <>
      <progress aria-label="Working" /> Working{cells > 0 && `: ${counted(cells, "case")} done`}
    </>
  ) : (
    <>
      <progress aria-label="Working" value={share} /> Working: {Math.floor(100 * share)}% done
    </>
  );

/** The bar that stays at the top: a selector for each axis with a choice, and how far the page's work is. */
export function Selectors({ progress, ...selection }: Selection & { progress?: WorkerProgress }): JSX.Element {
  const { axes } = selection.model;
  const choices = Object.keys(axes).filter((axis) => axes[axis].length > 1);
  return (
    <nav aria-label="The case in view">
      {choices.length > 0 && (
        <div class="selectors">
          {choices.map((axis) => (
            <Selector key={axis} axis={axis} {...selection} />
          ))}
        </div>
      )}
      {progress && (
        <p class="working">
          <Working {...progress} />
        </p>
      )}
    </nav>
  );
}
