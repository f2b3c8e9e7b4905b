import { type LoggerInterface, logger, parse, resetSVGDefIds, View, Warn } from "vega";
import { compile } from "vega-lite";
import type { Exhibit } from "./story.ts";

const WIDTH = 680;

const wrap = (text: string, width: number): string[] =>
  text.match(new RegExp(`\\S.{0,${width}}(?=\\s|$)|\\S+`, "g")) ?? [];

/** A chart as a file that stands alone, with its title drawn in. Tables have none. */
export async function exhibitSvg(
  { spec, rows, title, note }: Exhibit,
  context: string,
  log: LoggerInterface = logger(Warn),
): Promise<string | undefined> {
  if (!spec || !("layer" in spec)) return undefined;
  const heading = { text: wrap(title, 72), subtitle: wrap(`${note} ${context}`, 108) };
  const compiled = compile(
    { ...spec, width: WIDTH, padding: 20, title: heading, datasets: { rows: structuredClone(rows) } },
    { logger: log },
  );
  resetSVGDefIds();
  const view = new View(parse(compiled.spec), { renderer: "none", logger: log });
  try {
    return await view.toSVG();
  } finally {
    view.finalize();
  }
}
