import { freeName } from "./texts.ts";
import type { MechanicDraft } from "./work.ts";

export const mechanicName = (file: string): string => file.replace(/^.*[/\\]/s, "").replace(/\.dice$/i, "");

export const mechanicFile = (name: string): string => `${mechanicName(name)}.dice`;

export const freeMechanicFile = (file: string, others: readonly MechanicDraft[]): string =>
  mechanicFile(
    freeName(
      mechanicName(file),
      others.map((other) => mechanicName(other.file)),
      "-",
    ),
  );
