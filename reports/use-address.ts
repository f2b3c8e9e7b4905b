import { useEffect, useState } from "preact/hooks";

// Safari throws on the 101st change of address in 30 s. These allow 80 at most.
const SPAN = 30_000;
const AT_ONCE = 30;
const WAIT = 600;

/** Passes each hash on to `write`: at once at first, and in a long run of changes only the latest, now and then. */
export function sparing(write: (hash: string) => void): (hash: string) => void {
  let recent = 0;
  let waiting: string | undefined;
  const send = (hash: string): void => {
    waiting = undefined;
    recent++;
    setTimeout(() => recent--, SPAN);
    write(hash);
  };
  return (hash) => {
    if (waiting === undefined && recent < AT_ONCE) return send(hash);
    if (waiting === undefined) setTimeout(() => send(waiting ?? hash), WAIT);
    waiting = hash;
  };
}

let isStepDue = false;

const keep = sparing((hash) => {
  try {
    history[isStepDue ? "pushState" : "replaceState"](null, "", hash);
    isStepDue = false;
  } catch {
    // Some viewers of files forbid it, and a page works without.
  }
});

/** State that the page's address holds, so that a reload or a shared link does too. Back undoes a change that `isStep`. */
export function useAddress<State>(
  read: (given: URLSearchParams) => State,
  write: (state: State) => string[][],
): [State, (state: State, isStep?: boolean) => void] {
  const inAddress = (): State => read(new URLSearchParams(location.hash.slice(1)));
  const [state, setState] = useState(inAddress);
  useEffect(() => {
    const follow = (): void => setState(inAddress());
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  });
  const change = (next: State, isStep = false): void => {
    setState(next);
    isStepDue ||= isStep;
    keep(`#${new URLSearchParams(write(next)).toString()}`);
  };
  return [state, change];
}
