import { useLayoutEffect, useMemo, useReducer } from "preact/hooks";
import { type News, WorkerClient } from "./worker/client.ts";
import type { Choices, Progress, ToldExhibits, ToldOpening } from "./worker/messages.ts";

/** What the page shows. Until the worker catches up, it is the answer to earlier choices. */
export interface Shown {
  opening: ToldOpening;
  exhibits?: ToldExhibits;
  /** The first of the parts that are out of date. */
  stale?: "opening" | "exhibits";
  /** Set while the worker is busy. */
  progress?: Progress;
  problem?: string;
}

function after(shown: Shown, news: News | { kind: "asked"; upToDate: boolean }): Shown {
  switch (news.kind) {
    case "asked":
      return { ...shown, stale: news.upToDate ? "exhibits" : "opening", progress: { cells: 0 }, problem: undefined };
    case "progress":
      return { ...shown, progress: news.progress };
    case "opening":
      return { ...shown, opening: news.told, stale: "exhibits" };
    case "exhibits":
      return { ...shown, exhibits: news.told, stale: undefined };
    case "failed":
      return { ...shown, problem: shown.problem ?? news.problem };
    default:
      return { ...shown, progress: undefined };
  }
}

export const textOf = (id: string): string => document.querySelector(`#${id}`)?.textContent ?? "";

/** What the report says for these choices. It starts from the opening that the command wrote into the page. */
export function useTelling(choices: Choices, first: ToldOpening): Shown {
  const [shown, hear] = useReducer(after, { opening: first, progress: { cells: 0 } });
  const client = useMemo(() => new WorkerClient(textOf("worker"), textOf("report"), hear), []);
  const asked = JSON.stringify(choices);
  useLayoutEffect(() => {
    hear({ kind: "asked", upToDate: asked === JSON.stringify(shown.opening.choices) });
    client.ask(choices);
  }, [asked]);
  return shown;
}
