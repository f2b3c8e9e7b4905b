export const isProgramFile = (name: string): boolean => /\.m?[jt]s$/i.test(name);
export const isEncounterFile = (name: string): boolean => /\.(ya?ml|json)$/i.test(name);
export const isMechanicFile = (name: string): boolean => /\.dice$/i.test(name);
export const isScenarioFile = (name: string): boolean =>
  isProgramFile(name) || isMechanicFile(name) || isEncounterFile(name);

/** A file's name, without its folders and its ending. */
export const stemOf = (path: string): string => path.replace(/^.*[/\\]/s, "").replace(/(.)\.[^.]*$/s, "$1");
