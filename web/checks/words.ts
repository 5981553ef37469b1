/** `npm run words`: writes the catalogue's types, and holds the source and the catalogue together. */

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { keysNamedIn, readCatalogue } from "../build/catalogue.ts";
import { englishIn } from "./english.ts";
import { keyFaults } from "./keys.ts";
import { messageTypes } from "./message-types.ts";

const catalogue = readCatalogue();
mkdirSync("generated", { recursive: true });
writeFileSync("generated/messages.d.ts", messageTypes(catalogue));

const sources = readdirSync("src", { recursive: true, encoding: "utf8" })
  .filter((file) => /(?<!\.d)\.tsx?$/.test(file))
  .map((file) => join("src", file))
  .map((path) => ({ path, code: readFileSync(path, "utf8") }));

const faults = [
  ...keyFaults(catalogue, new Set(sources.flatMap(({ code }) => keysNamedIn(code)))),
  ...sources.flatMap(({ path, code }) => englishIn(path, code)),
];
for (const fault of faults) console.error(fault);
if (faults.length > 0) process.exitCode = 1;
