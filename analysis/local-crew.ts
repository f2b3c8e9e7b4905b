export { onThisThread as localCrew } from "./this-thread.ts";
