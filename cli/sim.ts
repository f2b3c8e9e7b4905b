#!/usr/bin/env node
import module from "node:module";
// oxlint-disable-next-line import/no-unassigned-import -- it must run before anything that an old Node cannot load
import "./node-version.js";

// The build makes these of warm-up.ts and main.ts.
for (const part of ["./warm-up.cjs", "./main.cjs"]) module.createRequire(import.meta.url)(part);
