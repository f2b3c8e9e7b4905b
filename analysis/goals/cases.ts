import { sharedWorkOf } from "../../sim/engine/aim-value.ts";
import { type Axes, forbidden, sizeOf } from "../../sim/engine/grid.ts";
import { blaming } from "../../sim/errors.ts";
import { cellsOf, pointAt, surveyAxes, type SurveyCell } from "../../sim/goals/cells.ts";
import { allValuesOf, type Survey } from "../../sim/goals/goal.ts";
import { groupBy } from "../../sim/group-by.ts";
import { entryOf } from "../../sim/memo.ts";
import type { Message } from "../../sim/message.ts";
import type { Rules } from "../../sim/rules/key.ts";
import type { Inputs } from "../../sim/scenario.ts";
import { MOST_CELLS } from "../../sim/values/lists.ts";

/** The cells of a survey by their places in its grid. There may be millions, so each is worked out when it is asked for. */
export class Cases {
  readonly survey: Survey;
  readonly axes: Axes;
  readonly size: number;
  private readonly cellOf: (point: Inputs) => SurveyCell;
  private readonly cells = new Map<number, SurveyCell>();
  private readonly given: { inputs: string[]; over: string[] };
  private grouped: number[][] | undefined;

  constructor(survey: Survey) {
    const { scenario, inputs, over, aim, place } = survey;
    this.survey = survey;
    this.axes = blaming(place, () => surveyAxes(scenario, allValuesOf(survey), aim));
    this.size = sizeOf(this.axes);
    this.cellOf = cellsOf(scenario, { axes: this.axes, over });
    this.given = { inputs: Object.keys(inputs), over: Object.keys({ ...inputs, ...over }) };
  }

  places(): number[] {
    return Array.from({ length: this.size }, (_, place) => place);
  }

  at(place: number): SurveyCell {
    return entryOf(this.cells, place, () => blaming(this.survey.place, () => this.cellOf(pointAt(this.axes, place))));
  }

  whyForbidden(place: number, rules: Rules): Message | undefined {
    const { scenario } = this.survey;
    const { inputs, over } = this.at(place);
    return (
      forbidden(scenario, inputs, rules, this.given.inputs) ??
      (over && forbidden(scenario, over, rules, this.given.over))
    );
  }

  /** The first place that these rules allow. */
  allowedPlace(rules: Rules): number {
    for (let place = 0; place < Math.min(this.size, MOST_CELLS); place++)
      if (!this.whyForbidden(place, rules)) return place;
    return 0;
  }

  /** Cells with the same mark cost about as much together as one alone. */
  markAt(place: number): string | number {
    const { scenario, aim } = this.survey;
    return aim === undefined ? place : sharedWorkOf(scenario, { inputs: this.at(place).inputs, rules: {} });
  }

  /** Every place, by its mark. */
  groups(): number[][] {
    return (this.grouped ??= [...groupBy(this.places(), (place) => this.markAt(place)).values()]);
  }
}
