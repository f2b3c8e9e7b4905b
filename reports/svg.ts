import { type LoggerInterface, logger, parse, resetSVGDefIds, View, Warn } from "vega";
import { compile, type TopLevelSpec } from "vega-lite";
import { printable, terminalText } from "../sim/values/names.ts";
import type { Exhibit, Row } from "./story.ts";

// Without a browser Vega guesses text to be wide, so the plot is as wide as it takes the title to be.
const WIDTH = 800;

const wrap = (text: string, width: number): string[] =>
  text.match(new RegExp(`\\S.{0,${width}}(?=\\s|$)|\\S+`, "g")) ?? [];

type Layer = Extract<TopLevelSpec, { layer: unknown }>["layer"][number];

/** Drops the layers that have nothing to draw, which Vega would warn of. A page keeps them, for data yet to come. */
function drawable(layers: Layer[], rows: Row[]): Layer[] {
  const hasRows = ({ transform = [] }: Layer): boolean =>
    transform.every((step) => {
      const needed =
        "filter" in step && typeof step.filter === "object" && "valid" in step.filter ? step.filter.field : undefined;
      return needed === undefined || rows.some((row) => typeof row[needed] === "number");
    });
  return layers
    .filter(hasRows)
    .map((layer) => ("layer" in layer ? { ...layer, layer: drawable(layer.layer, rows) } : layer));
}

/** A chart as a file that stands alone, with its title drawn in. Tables have none. */
export async function exhibitSvg(
  { spec, rows, title, note }: Exhibit,
  context: string,
  log: LoggerInterface = logger(Warn),
): Promise<string | undefined> {
  if (!spec || !("layer" in spec)) return undefined;
  const heading = { text: wrap(title, 62), subtitle: wrap(`${terminalText(note)} ${context}`, 96) };
  const compiled = compile(
    {
      ...spec,
      layer: drawable(spec.layer, rows),
      width: WIDTH,
      autosize: "pad",
      padding: 20,
      title: heading,
      datasets: { rows: structuredClone(rows) },
    },
    { logger: log },
  );
  resetSVGDefIds();
  const view = new View(parse(compiled.spec), { renderer: "none", logger: log });
  try {
    // XML has no way to write most control characters.
    return printable(await view.toSVG());
  } finally {
    view.finalize();
  }
}
