import { CST, Lexer } from "yaml";
import type { Files } from "../sim/files/files.ts";
import { readGoals } from "../sim/files/goals-file.ts";
import type { Holdings } from "./browser/host.ts";

/** A report is sent to others, and a comment may hold what the players must not know. */
export function withoutComments(text: string): string {
  const marks: string[] = [CST.DOCUMENT, CST.FLOW_END, CST.SCALAR];
  const tokens = [...new Lexer().lex(text)];
  const isComment = (token: string, i: number): boolean => token.startsWith("#") && tokens[i - 1] !== CST.SCALAR;
  return tokens.filter((token, i) => !marks.includes(token) && !isComment(token, i)).join("");
}

/** What a page must hold to read these goals files again, apart from their encounters. */
export async function goalsHeld(goalsFiles: string[], files: Files): Promise<Pick<Holdings, "texts" | "paths">> {
  const paths = new Map<string, string>();
  const pathBeside: Files["pathBeside"] = (file, name) => {
    paths.set(name, files.pathBeside(file, name));
    return files.pathBeside(file, name);
  };
  for (const path of goalsFiles) await readGoals(path, { ...files, pathBeside });
  const texts = goalsFiles.map((path) => [path, withoutComments(files.readText(path))]);
  return { texts: Object.fromEntries(texts), paths: Object.fromEntries(paths) };
}
