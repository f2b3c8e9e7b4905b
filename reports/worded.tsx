import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext } from "preact/hooks";
import { aroundMark, type Message, type MessagePart, partsOf } from "../sim/message.ts";
import { terminalText } from "../sim/values/names.ts";

export type PartRenderer = (part: Exclude<MessagePart, string>) => ComponentChildren;

/** A report's reader types commands, so what they would type is set apart. That keeps its dashes on its line too. */
export const reportPart: PartRenderer = (part) => {
  if (part.kind === "advice") return <Worded message={part.typed} />;
  if (part.kind === "code" || part.kind === "input") return <kbd>{terminalText(part)}</kbd>;
  if (part.kind !== "mark") return terminalText(part);
  const [before, marked, after] = aroundMark(part);
  return (
    <samp style={{ display: "block", whiteSpace: "pre-wrap" }}>
      {before}
      <mark>{marked || " "}</mark>
      {after}
    </samp>
  );
};

export const Renderer = createContext(reportPart);

/** A message in a page. */
export function Worded({ message }: { message: Message }): JSX.Element {
  const render = useContext(Renderer);
  return <>{partsOf(message).map((part) => (typeof part === "string" ? part : render(part)))}</>;
}
