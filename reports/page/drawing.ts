// Starting Vega takes longer than all the rest of a page, so `chart-queue.ts` loads this when the page is up.
import { parse, type Spec, View } from "vega";
import { compile, type TopLevelSpec } from "vega-lite";
import { Handler } from "vega-tooltip";

const tooltips = new Handler();

let byFinger = false;
for (const type of ["pointerdown", "pointermove"] as const)
  addEventListener(type, ({ pointerType }) => (byFinger = pointerType === "touch"), { capture: true, passive: true });

const hideTooltip = (): void => document.querySelector("#vg-tooltip-element")?.classList.remove("visible");
for (const type of ["pointerdown", "scroll"]) addEventListener(type, hideTooltip, { capture: true, passive: true });

/** Just after a tap, a browser may say that the mouse has left the mark, which would hide its values again. */
const onHover: Handler["call"] = (...hovered) => (byFinger ? undefined : tooltips.call(...hovered));

export const compiled = (spec: TopLevelSpec): Spec => compile(spec).spec;

/** A finger cannot hover, so a tap shows a mark's values. They stay until the next tap or scroll. */
export function newView(spec: Spec, container: HTMLElement, onTap: (tap: string) => void): View {
  const view = new View(parse(spec), { renderer: "svg", container, tooltip: onHover });
  return view.addEventListener("click", (event, item) => {
    if (item && event instanceof MouseEvent && "tooltip" in item) tooltips.call(view, event, item, item.tooltip);
    if (typeof item?.datum?.tap === "string") onTap(item.datum.tap);
  });
}
