import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../../sim/errors.ts";
import { refuseLarge, utf8Text } from "../../../sim/files/text.ts";
import type { Message } from "../../../sim/message.ts";
import { listed } from "../../../sim/values/names.ts";
import { download } from "../../page/download.ts";
import { Worded } from "../../worded.tsx";
import { useStudio } from "../context.ts";
import { type OpenedFile, withFiles } from "../work/open.ts";
import { savedText, STUDIO_FILE } from "../work/save.ts";

async function opened(file: File): Promise<OpenedFile> {
  refuseLarge(file.name, file.size);
  return { path: file.name, text: utf8Text(file.name, new Uint8Array(await file.arrayBuffer())) };
}

export function SaveButton({ isShort }: { isShort?: boolean }): JSX.Element {
  const { work } = useStudio();
  return (
    <button
      type="button"
      aria-label="Save everything"
      onClick={() => void savedText(work).then((text) => download(STUDIO_FILE, "text/yaml", text))}
    >
      Save<span class={isShort ? "roomy" : undefined}> everything</span>
    </button>
  );
}

/** Opens files that are picked, or dropped anywhere on the page, and saves the work. */
export function FileButtons(): JSX.Element {
  const studio = useStudio();
  const latest = useRef(studio);
  latest.current = studio;
  const picker = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<Message>();

  async function open(files: File[]): Promise<void> {
    if (files.length === 0) return;
    try {
      const texts = await Promise.all(files.map(opened));
      const { work, change, announce, go } = latest.current;
      const next = await withFiles(work, texts);
      change(() => next);
      if (next.encounters.length > work.encounters.length) go({ encounter: String(next.encounters.length - 1) });
      announce(`Opened ${listed(files.map(({ name }) => name))}. Undo brings back what was here.`);
      setProblem(undefined);
    } catch (error) {
      setProblem(messageOf(error));
    }
  }

  useEffect(() => {
    const listening = new AbortController();
    const drag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") void open([...event.dataTransfer.files]);
    };
    for (const type of ["dragover", "drop"] as const) addEventListener(type, drag, listening);
    return () => listening.abort();
  }, []);

  return (
    <>
      <button type="button" onClick={() => picker.current?.click()}>
        Open
      </button>
      <input
        ref={picker}
        type="file"
        multiple
        hidden
        onChange={({ currentTarget }) => {
          void open([...(currentTarget.files ?? [])]);
          currentTarget.value = "";
        }}
      />
      <SaveButton isShort />
      {problem && (
        <p class="notice bad unread" role="alert">
          <span>
            <b>Nothing was changed.</b> <Worded message={problem} />
          </span>
          <button type="button" onClick={() => setProblem(undefined)}>
            Close
          </button>
        </p>
      )}
    </>
  );
}
