import { blastSide } from "./phone/blast-side.tsx";
import { callSide } from "./phone/call-side.tsx";

export const sides = [callSide, blastSide];
