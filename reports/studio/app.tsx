import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { download } from "../page/download.ts";
import { useAddress } from "../use-address.ts";
import { Renderer } from "../worded.tsx";
import { AskRoom } from "./ask/room.tsx";
import { useBalanceWatch } from "./balance/jobs.ts";
import { BalanceRoom } from "./balance/room.tsx";
import { type StudioPlace, type Studio, StudioContext } from "./context.ts";
import { useNews } from "./job-runner.ts";
import { MechanicsRoom } from "./mechanics/room.tsx";
import { FileButtons, SaveButton } from "./parts/files.tsx";
import { STUDIO_PART } from "./parts/wording.tsx";
import { PartyRoom } from "./party/room.tsx";
import { RulesRoom } from "./rules/room.tsx";
import { ShareRoom } from "./share/room.tsx";
import { stepWords } from "./work/differences.ts";
import type { History } from "./work/history.ts";
import { readRules } from "./work/rules.ts";
import type { Store } from "./work/store.ts";
import type { Work } from "./work/work.ts";

const ROOMS = [
  { name: "ask", title: "Ask", Room: AskRoom },
  { name: "rules", title: "Rules", Room: RulesRoom },
  { name: "party", title: "Party", more: " and scenes", Room: PartyRoom },
  { name: "mechanics", title: "Mechanics", Room: MechanicsRoom },
  { name: "balance", title: "Balance", Room: BalanceRoom },
  { name: "share", title: "Share", Room: ShareRoom },
];

const roomNamed = (wanted: string): (typeof ROOMS)[number] => ROOMS.find(({ name }) => name === wanted) ?? ROOMS[0];

const placeIn = (given: URLSearchParams): StudioPlace => ({
  room: given.get("room") ?? "",
  question: given.get("question") ?? "",
  way: given.get("way") ?? "",
  chapter: given.get("chapter") ?? "",
  encounter: given.get("encounter") ?? "",
  mechanic: given.get("mechanic") ?? "",
  audit: given.get("audit") ?? "",
  game: given.get("game") ?? "",
});

const MS_OF_NEWS = 8000;

/** A search box is no part of the work, so it has the browser's own Undo. */
function useUndoKeys(step: (from: keyof History) => void): void {
  useEffect(() => {
    const press = (event: KeyboardEvent): void => {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || event.altKey || (key !== "z" && key !== "y")) return;
      if (document.activeElement?.matches("[type=search]")) return;
      event.preventDefault();
      step(key === "y" || event.shiftKey ? "future" : "past");
    };
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
}

interface AppProps {
  store: Store;
  /** The work that Reset goes back to. */
  first: Work;
  fixed: Pick<Studio, "version" | "launcher" | "runners" | "auditRunners" | "examples" | "exampleHeroes" | "audits">;
}

export function App({ store, first, fixed }: AppProps): JSX.Element {
  useNews(store);
  const [place, setPlace] = useAddress(placeIn, (now) => Object.entries(now).filter(([, value]) => value));
  const [news, setNews] = useState<{ words: string }>();
  useEffect(() => {
    const timer = setTimeout(() => setNews(undefined), MS_OF_NEWS);
    return () => clearTimeout(timer);
  }, [news]);
  const step = (from: keyof History): void => {
    const left = store.step(from);
    if (!left) return;
    setNews({
      words: from === "past" ? `Undid ${stepWords(store.work, left)}.` : `Redid ${stepWords(left, store.work)}.`,
    });
  };
  useUndoKeys(step);
  const { work, trouble } = store;
  const room = roomNamed(place.room);
  const studio: Studio = {
    ...fixed,
    work,
    place,
    change(edit, typedIn) {
      const box = document.activeElement;
      store.change(edit, typedIn ?? (box?.matches("textarea, input[type=text]") ? box : undefined));
    },
    go: (to) => setPlace({ ...place, ...to }, roomNamed(to.room ?? place.room) !== room),
    announce: (words) => setNews({ words }),
  };
  useBalanceWatch(studio);
  useLayoutEffect(() => {
    document.title = `${room.title} · dark-odds studio`;
    scrollTo(0, 0);
    // A button that led here is gone, and took the focus with it.
    if (document.activeElement === document.body && place.room)
      document.querySelector("main")?.focus({ preventScroll: true });
  }, [room]);
  // A room that is not in view cannot tell whether a change outdates its work. It asks again when it is entered.
  useLayoutEffect(() => {
    if (room.name !== "ask") fixed.runners.ask.stop();
    if (room.name !== "mechanics") fixed.runners.mechanic.stop();
    if (room.name !== "party") for (const runner of [fixed.runners.party, fixed.runners.even]) runner.stop();
  }, [work]);
  const changes = Object.keys(readRules(work.rules).changes).length;
  const reset = (): void => {
    // Undo cannot bring back what this release cannot read, so the designer gets it as a file.
    if (store.unread) download("unreadable-studio.txt", "text/plain", store.unread);
    store.reset(first);
    studio.announce("Everything is as it was when the studio was first opened. Undo brings your work back.");
  };
  return (
    <StudioContext.Provider value={studio}>
      <Renderer value={STUDIO_PART}>
        <div class="bar" role="banner">
          <span class="brand">
            dark-odds <i>studio</i>
          </span>
          <div class="rooms" role="navigation" aria-label="Rooms">
            {ROOMS.map((each) => (
              <button
                type="button"
                aria-current={each === room && "page"}
                onClick={() => studio.go({ room: each.name })}
              >
                {each.title}
                {each.more && <span class="roomy">{each.more}</span>}
                {each.name === "rules" && changes > 0 && (
                  <b class="count" aria-label={`, ${changes} changed`}>
                    {changes}
                  </b>
                )}
              </button>
            ))}
          </div>
          <div class="tools">
            <button type="button" aria-disabled={!store.canUndo} onClick={() => step("past")}>
              Undo
            </button>
            <button type="button" aria-disabled={!store.canRedo} onClick={() => step("future")}>
              Redo
            </button>
            <FileButtons first={first} />
          </div>
        </div>
        {trouble && (
          <p class="notice bad unkept" role="alert">
            {trouble} Your work is safe while this tab is open: save it before you close it. <SaveButton />
          </p>
        )}
        <main class={`room room-${room.name}`} tabIndex={-1} aria-label={room.title}>
          <room.Room />
        </main>
        <div class="foot" role="contentinfo">
          <span>
            dark-odds {fixed.version}. {trouble ? "" : "Your work is kept in this browser as you type. "}Nothing leaves
            this device.
          </span>
          <button type="button" class="link" onClick={reset}>
            Reset everything
          </button>
        </div>
        <div class="news" role="status">
          {news && <p>{news.words}</p>}
        </div>
      </Renderer>
    </StudioContext.Provider>
  );
}
