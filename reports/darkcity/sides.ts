import { sleepSide } from "./phone/sleep-side.tsx";

export const sides = [sleepSide];
