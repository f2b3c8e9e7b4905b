import { createRequire } from "node:module";

const manifest: { version: string } = createRequire(import.meta.url)("#package");
export const VERSION = manifest.version;
