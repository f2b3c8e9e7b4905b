import { useLayoutEffect, useMemo, useReducer } from "preact/hooks";
import type { Refusal } from "../../sim/errors.ts";
import { WorkerClient } from "./worker/client.ts";
import type { Choices, News, WorkerProgress, ReportStart, ToldExhibit, ToldOverview } from "./worker/messages.ts";

/** What the page shows. Until the worker catches up, it is the answer to earlier choices. */
export interface Shown {
  overview?: ToldOverview;
  exhibits: ToldExhibit[];
  /** Set while the worker is busy. */
  progress?: WorkerProgress;
  problem?: Refusal;
}

export function after<S extends Shown>(shown: S, news: News | { kind: "asked" | "more" }): S {
  switch (news.kind) {
    case "asked":
      return { ...shown, progress: { cells: 0 }, problem: undefined };
    case "progress":
      return { ...shown, progress: news.progress };
    case "overview":
      return { ...shown, overview: news.told };
    case "exhibit": {
      const place = shown.exhibits.findIndex(({ exhibit }) => exhibit.id === news.told.exhibit.id);
      return { ...shown, exhibits: place < 0 ? [...shown.exhibits, news.told] : shown.exhibits.with(place, news.told) };
    }
    case "exhibits":
      return { ...shown, exhibits: news.told };
    case "failed":
      return { ...shown, problem: shown.problem ?? news.problem };
    case "done":
      return { ...shown, progress: undefined };
    default:
      return shown;
  }
}

export const textOf = (id: string): string => document.querySelector(`#${id}`)?.textContent ?? "";

/**
 * What the report says for the choices that `choose` makes, given what it last said. It starts from the overview that
 * the command wrote into the page.
 */
export function useContent(
  choose: (told: ToldOverview) => Choices,
  first: ToldOverview,
): Shown & { overview: ToldOverview } {
  const [shown, hear] = useReducer(after<Shown & { overview: ToldOverview }>, {
    overview: first,
    exhibits: [],
    progress: { cells: 0 },
  });
  const client = useMemo(
    () =>
      new WorkerClient<ReportStart, Choices>(
        { script: textOf("worker"), report: textOf("report"), overview: first.overview },
        hear,
      ),
    [],
  );
  const choices = choose(shown.overview);
  const asked = JSON.stringify(choices);
  useLayoutEffect(() => {
    hear({ kind: "asked" });
    client.ask(choices);
  }, [asked]);
  return shown;
}
