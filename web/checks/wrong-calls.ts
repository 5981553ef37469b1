/** Calls that `tsc` must refuse. They never run, but fail the check if the API's types go slack. */

import { download, http } from "../src/api/http.ts";
import { urlOf } from "../src/api/routes.ts";
import { useFetched } from "../src/api/use-fetched.ts";

// @ts-expect-error: no such route
http("GET", "/api/v1/match");
// @ts-expect-error: not with this method
http("DELETE", "/api/v1/games");
// @ts-expect-error: the path's parameter is missing
http("GET", "/api/v1/matches/{match}");
// @ts-expect-error: a misspelt parameter beside a right one
http("GET", "/api/v1/matches", { query: { limit: 1, plyer: "Ann" } });
// @ts-expect-error: the body is missing
http("PUT", "/api/v1/me/name");
// @ts-expect-error: a misspelt field beside a right one
http("POST", "/api/v1/matches", { body: { game: "combat", seat: 2 } });
// @ts-expect-error: the answer has no such field
http("GET", "/api/v1/me").then((player) => player.token);
// @ts-expect-error: no such status
useFetched("/api/v1/matches", { query: { status: "paused" } });
// @ts-expect-error: no such export
download("matches.xml", "/api/v1/exports/matches.xml");
// @ts-expect-error: no such link
urlOf("/api/v1/openapi.yaml");
