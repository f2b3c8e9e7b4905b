import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../../sim/errors.ts";
import { refuseLarge, utf8Text } from "../../../sim/files/text.ts";
import type { Message } from "../../../sim/message.ts";
import { listed } from "../../../sim/values/names.ts";
import { download } from "../../page/download.ts";
import { Worded } from "../../worded.tsx";
import { useStudio } from "../context.ts";
import { overwritten } from "../work/differences.ts";
import { canKeepBoth, type OpenedFile, withFiles } from "../work/open.ts";
import { savedText, STUDIO_FILE } from "../work/save.ts";
import type { Work } from "../work/work.ts";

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

type Choice = "replace" | "both";

interface Clash {
  files: OpenedFile[];
  /** The designer's work that they would replace. */
  lost: string;
}

const namesOf = (files: readonly OpenedFile[]): string => listed(files.map(({ path }) => path));

function AskFirst({ files, lost, answer }: Clash & { answer: (choice?: Choice) => void }): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  const isBothOffered = canKeepBoth(files);
  return (
    <dialog ref={dialog} aria-label="Replace your work?" onClose={() => answer()}>
      <h2>Replace your work?</h2>
      <p>
        Opening {namesOf(files)} would replace {lost}.
      </p>
      <div class="buttons">
        {isBothOffered && (
          <button type="button" class="primary" onClick={() => answer("both")}>
            Keep both
          </button>
        )}
        <button type="button" onClick={() => answer()}>
          Cancel
        </button>
        <button type="button" onClick={() => answer("replace")}>
          Replace mine
        </button>
      </div>
    </dialog>
  );
}

/** Opens files that are picked, or dropped anywhere on the page, and saves the work. `first` is nobody's own. */
export function FileButtons({ first }: { first: Work }): JSX.Element {
  const studio = useStudio();
  const latest = useRef(studio);
  latest.current = studio;
  const picker = useRef<HTMLInputElement>(null);
  const [problem, setProblem] = useState<Message>();
  const [clash, setClash] = useState<Clash>();

  async function open(reading: Promise<OpenedFile[]> | OpenedFile[], choice?: Choice): Promise<void> {
    try {
      const files = await reading;
      if (files.length === 0) return;
      const { work, change, announce, go } = latest.current;
      const next = await withFiles(work, files, choice === "both");
      setProblem(undefined);
      const lost = choice ? "" : overwritten(first, work, next);
      if (lost) return setClash({ files, lost });
      change(() => next);
      const encounter = next.encounters.findLastIndex((draft) => !work.encounters.includes(draft));
      if (encounter >= 0 && canKeepBoth(files)) go({ encounter: String(encounter) });
      const mechanic = next.mechanics.findLastIndex(({ text }) => !work.mechanics.some((own) => own.text === text));
      if (mechanic >= 0 && canKeepBoth(files)) go({ room: "mechanics", mechanic: String(mechanic) });
      announce(`Opened ${namesOf(files)}. Undo brings back what was here.`);
    } catch (error) {
      setProblem(messageOf(error));
    }
  }

  useEffect(() => {
    const listening = new AbortController();
    const drag = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      if (event.type === "drop") void open(Promise.all([...event.dataTransfer.files].map(opened)));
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
          void open(Promise.all([...(currentTarget.files ?? [])].map(opened)));
          currentTarget.value = "";
        }}
      />
      <SaveButton isShort />
      {clash && (
        <AskFirst
          {...clash}
          answer={(choice) => {
            setClash(undefined);
            if (choice) void open(clash.files, choice);
          }}
        />
      )}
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
