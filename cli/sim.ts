#!/usr/bin/env node
// oxlint-disable-next-line import/no-unassigned-import -- it must run before anything that an old Node cannot load
import "./node-version.js";

await import("./main.ts");
