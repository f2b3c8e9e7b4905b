import type { JSX } from "preact";
import type { Inputs } from "../../../sim/scenario.ts";
import { show } from "../../../sim/values/kinds.ts";
import { capital, valueText } from "../../format.ts";
import { isOld, Status, type StatusProps } from "../parts/answer.tsx";
import { type PickOption, Picker, Repeat } from "../parts/controls.tsx";
import { oneOf } from "./form.ts";
import { useAsked } from "./inputs.tsx";
import { type Asking, metricsAsked } from "./job.ts";

interface ToldRunProps extends StatusProps {
  asking: Asking;
  /** The value to play, of each box that holds several. */
  picked: Inputs;
  pick: (picked: Inputs) => void;
}

/** One run, die by die. */
export function ToldRun({ asking, picked, pick, ...status }: ToldRunProps): JSX.Element {
  const { run, progress } = status.state;
  const { set } = useAsked(asking);
  const events = metricsAsked(asking).flatMap(([name, { kind, label }]): PickOption[] =>
    kind === "chance" ? [[name, `A run with ${label}`]] : [],
  );
  return (
    <section class={isOld(status) ? "answer old" : "answer"} aria-label="The answer" aria-busy={progress !== undefined}>
      <div class="settings row">
        {asking.boxes
          .filter(({ values }) => values.length > 1)
          .map((box) => (
            <Picker
              label={capital(box.input.label)}
              value={show(oneOf(box, picked).values[0])}
              choices={box.values.map((value) => [show(value), valueText(value)])}
              pick={(value) => pick({ ...picked, [box.name]: value })}
            />
          ))}
        <Picker
          label="Show"
          value={asking.asked.options.find ?? ""}
          choices={[["", "Any run"], ...events]}
          pick={(find) => set("options", { find, run: "1" })}
        />
        <button type="button" class="primary" onClick={() => set("options", { run: String((run?.number ?? 0) + 1) })}>
          Roll again
        </button>
      </div>
      <Status {...status} />
      {run && (
        <div class="told">
          <h1>Run {run.number}</h1>
          <p class="hint">{run.heading}</p>
          <pre>{run.lines.join("\n")}</pre>
          <table>
            <tbody>
              {run.results.map(([label, value]) => (
                <tr>
                  <th scope="row">{label}</th>
                  <td>{value}</td>
                </tr>
              ))}
            </tbody>
          </table>
          <Repeat words={run.command} />
        </div>
      )}
    </section>
  );
}
