/** The API's routes, with what each takes and gives, as the OpenAPI document has them. */

import {
  type Client,
  type ClientPathsWithMethod,
  createFinalURL,
  createQuerySerializer,
  defaultPathSerializer,
  type RequestBodyOption,
} from "openapi-fetch";
import { BASE } from "../app/base.ts";
import type { paths } from "./schema.d.ts";

export type Method = "GET" | "POST" | "PUT" | "DELETE";

export type Route<M extends Method = "GET"> = ClientPathsWithMethod<Client<paths>, Lowercase<M>>;

type Operation<M extends Method, R> = R extends keyof paths ? paths[R][Lowercase<M>] : never;

/**
 * The `path`, `query`, `header` and `body` of a request. The library's own methods infer this type
 * from the argument, and so let a misspelt optional field pass.
 */
export type Input<M extends Method, R> =
  Operation<M, R> extends { parameters: infer Parameters }
    ? Parameters & RequestBodyOption<Operation<M, R>>
    : never;

/** The input as a last argument, which may be left out if nothing in it is required. */
export type InputArgument<M extends Method, R> =
  Record<never, never> extends Input<M, R> ? [input?: Input<M, R>] : [input: Input<M, R>];

/** The body of a successful answer. */
export type Output<M extends Method, R> =
  Operation<M, R> extends { responses: infer Responses }
    ? Json<Responses[keyof Responses & (200 | 201 | 204)]>
    : never;

type Json<Answer> = Answer extends { content: { "application/json": infer Body } }
  ? Body
  : undefined;

type QueryOf<R> =
  Operation<"GET", R> extends { parameters: { query?: infer Query } } ? Query : never;

type ListOfGames = {
  [R in Route]: QueryOf<R> extends undefined
    ? never
    : "games" extends keyof NonNullable<QueryOf<R>>
      ? R
      : never;
}[Route];

/** The lists that leave out games from outside unless asked for them. `tsc` keeps this whole. */
export const LISTS_OF_GAMES: Record<ListOfGames, true> = {
  "/api/v1/clubs/{club}/lobbies": true,
  "/api/v1/exports/matches.csv": true,
  "/api/v1/exports/matches.ndjson": true,
  "/api/v1/exports/seats.csv": true,
  "/api/v1/games": true,
  "/api/v1/ladder": true,
  "/api/v1/live": true,
  "/api/v1/lobbies": true,
  "/api/v1/matches": true,
  "/api/v1/me/invitations": true,
  "/api/v1/me/matches": true,
  "/api/v1/me/notifications": true,
  "/api/v1/players/{player}": true,
  "/api/v1/tournaments": true,
};

/** Every route begins with a slash. */
export const ROOT: string = BASE.href.slice(0, -1);

export function urlOf<R extends Route>(route: R, ...[input]: InputArgument<"GET", R>): string {
  return createFinalURL(route, {
    baseUrl: ROOT,
    params: { ...(input as object) },
    pathSerializer: defaultPathSerializer,
    querySerializer: createQuerySerializer(),
  });
}
