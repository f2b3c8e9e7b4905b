/**
 * Tarjan's strongly connected components of the states from `first` up to `end`, whose moves to other states are
 * ignored. A component comes after every one that it leads to.
 */
export function componentsOf(successors: readonly (readonly number[])[], first: number, end: number): number[][] {
  const components: number[][] = [];
  const DONE = end + 1;
  // For each state: when it was first seen, from 1, and the earliest such time that it can get back to.
  const seen = new Int32Array(end - first);
  const earliest = new Int32Array(end - first);
  const open: number[] = [];
  const path: { state: number; move: number; opened: number }[] = [];
  let time = 0;
  const enter = (state: number): void => {
    seen[state - first] = earliest[state - first] = ++time;
    path.push({ state, move: 0, opened: open.push(state) - 1 });
  };
  const lower = (state: number, to: number): void => {
    earliest[state - first] = Math.min(earliest[state - first], earliest[to - first]);
  };

  for (let root = first; root < end; root++) {
    if (seen[root - first] === 0) enter(root);
    while (path.length > 0) {
      const top = path[path.length - 1];
      const { state } = top;
      if (top.move < successors[state].length) {
        const next = successors[state][top.move++];
        if (next < first || next >= end) continue;
        if (seen[next - first] === 0) enter(next);
        else lower(state, next);
        continue;
      }
      path.pop();
      if (earliest[state - first] < seen[state - first]) lower(path[path.length - 1].state, state);
      else {
        // The states seen last are nearest the ways out, so sweeping them first settles a component soonest.
        const component = open.splice(top.opened).toReversed();
        for (const member of component) earliest[member - first] = DONE;
        components.push(component);
      }
    }
  }
  return components;
}
