import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { View } from "vega";
import type { TopLevelSpec } from "vega-lite";
import type { Row } from "../story.ts";
import { drawAllNow, schedule, unschedule } from "./chart-queue.ts";

addEventListener("beforeprint", drawAllNow);

export const heightOf = (spec: TopLevelSpec | undefined): number =>
  spec && "height" in spec && typeof spec.height === "number" ? spec.height : Infinity;

interface ChartProps {
  spec: TopLevelSpec;
  rows: Row[];
  label: string;
  onTap?: (tap: string) => void;
}

export function Chart({ spec, rows, label, onTap }: ChartProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  // A chart outlives the handler that it was drawn with.
  const handler = useRef(onTap);
  handler.current = onTap;
  const drawn = useRef<{ view: View; spec: string; rows: string } | undefined>(undefined);

  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    schedule(element, function* ({ compiled, newView }) {
      const wanted = { spec: JSON.stringify(spec), rows: JSON.stringify(rows) };
      // Compiling is the slow part, so a chart whose shape is the same only takes new data.
      if (drawn.current?.spec !== wanted.spec) {
        const made = compiled(spec);
        yield;
        drawn.current?.view.finalize();
        drawn.current = { view: newView(made, element, (tap) => handler.current?.(tap)), spec: wanted.spec, rows: "" };
        yield;
      }
      if (drawn.current.rows === wanted.rows) return;
      drawn.current.rows = wanted.rows;
      void drawn.current.view.data("rows", structuredClone(rows)).resize().runAsync();
    });
  }, [spec, rows]);

  useLayoutEffect(() => {
    const element = box.current;
    return () => {
      if (element) unschedule(element);
      drawn.current?.view.finalize();
    };
  }, []);

  // The room is kept from the start, so that the page does not jump as charts arrive.
  return <div class="chart" ref={box} aria-label={label} style={{ minHeight: `${heightOf(spec) + 40}px` }} />;
}
