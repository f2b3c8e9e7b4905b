import { createHash } from "node:crypto";
import { join } from "node:path";
import { studioHtml, type FirstWork } from "../reports/studio/html.tsx";
import { startingWork, withNamedFiles } from "../reports/studio/work/open.ts";
import { keptText } from "../reports/studio/work/work.ts";
import { checkedPaths, freshPage, REPORTS } from "./destinations.ts";
import { checkWritable } from "./files.ts";
import type { Given } from "./flags.ts";
import { nodeHost } from "./host.ts";
import { deliverPage } from "./table-commands.ts";

/** Some browsers keep a file's work by its path, so the studio that starts from no file always has this one. */
function usualPage(): string {
  const path = join(REPORTS, "studio.html");
  checkWritable("The page (choose another place with --out)", path, "file in a new folder");
  return path;
}

export async function runStudio(given: Given, paths: string[]): Promise<void> {
  const read = withNamedFiles(paths, nodeHost);
  let start: FirstWork | undefined;
  if (paths.length > 0) {
    const work = await startingWork(read, nodeHost);
    start = { work, id: createHash("sha256").update(keptText(work)).digest("hex").slice(0, 16) };
  }
  const named = checkedPaths(
    given,
    read.map(({ path }) => path),
  ).out;
  await deliverPage(
    given,
    "Studio",
    named ?? (start ? freshPage("studio") : usualPage()),
    await studioHtml(nodeHost, start),
  );
}
