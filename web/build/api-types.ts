/** Writes the API's types from its OpenAPI document, or with `--check` fails if they are stale. */

import { readFileSync, writeFileSync } from "node:fs";
import openapiTS, { astToString, COMMENT_HEADER } from "openapi-typescript";

const TYPES = "src/api/schema.d.ts";

const document = JSON.parse(readFileSync("../docs/openapi.json", "utf8"));
// The document lists the built-in games, but this client asks for a server's others too.
document.components.schemas.GameId = { type: "string", description: "The id of any game." };

const types =
  COMMENT_HEADER + astToString(await openapiTS(document, { defaultNonNullable: false }));

if (!process.argv.includes("--check")) writeFileSync(TYPES, types);
else if (readFileSync(TYPES, "utf8") !== types) {
  console.error(`${TYPES} is out of date: run \`npm run types\``);
  process.exitCode = 1;
}
