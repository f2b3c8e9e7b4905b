import type { Outline } from "../../../sim/scenario.ts";
import { choiceWords } from "../../format.ts";
import { type PartRenderer, reportPart, Worded } from "../../worded.tsx";
import { KEYS } from "../work/rules.ts";
import { GoTo } from "./controls.tsx";

/** The studio's reader has no use for a flag or a key's name. `outline` has the labels of the boxes in view. */
export const studioPart =
  (outline?: Pick<Outline, "inputs" | "keys">): PartRenderer =>
  (part) => {
    switch (part.kind) {
      case "advice":
        return <Worded message={part.studio} />;
      case "room":
        return <GoTo room={part.room}>{part.text}</GoTo>;
      case "key":
        return `“${part.label ?? (outline?.keys[part.name] ?? KEYS[part.name])?.label ?? part.name}”`;
      case "input":
        return `“${outline?.inputs[part.name]?.label ?? choiceWords(part.name)}”`;
      case "line":
        return `Line ${part.line} of “${part.file}”`;
      default:
        return reportPart(part);
    }
  };

export const STUDIO_PART = studioPart();
