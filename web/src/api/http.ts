/** Requests to the HTTP API, made as the player on this device. */

import createClient from "openapi-fetch";
import { hold } from "../install/holds.ts";
import { loseSession, token } from "../state/session.ts";
import { words } from "../words/bundle.ts";
import { isPassing, Refusal, Unanswered } from "./refusal.ts";
import {
  type InputArgument,
  LISTS_OF_GAMES,
  type Method,
  type Output,
  ROOT,
  type Route,
} from "./routes.ts";
import type { Problem } from "./types.ts";

/** A phone that changes network can leave a request hanging for minutes. */
const PATIENCE_MS = 30_000;
const RETRY_PAUSES_MS = [300, 1000, 2000];

type Send = (
  method: Method,
  route: string,
  options: object,
) => Promise<{ data?: unknown; error?: Problem; response: Response }>;

/** Routes and inputs are checked by the signatures of the functions below. */
const dispatch = createClient({ baseUrl: ROOT }).request as Send;

async function send(
  method: Method,
  route: string,
  { body, ...params }: { body?: unknown; query?: object } = {},
  options: { signal?: AbortSignal; parseAs?: "stream" },
): ReturnType<Send> {
  if (method === "GET" && route in LISTS_OF_GAMES) params.query = { ...params.query, games: "all" };
  const bearer = token.peek();
  const headers = {
    // not-words: HTTP's name for the scheme
    authorization: bearer && `Bearer ${bearer}`,
    "accept-language": words.peek().language.tag,
  };
  const answer = await dispatch(method, route, { ...options, params, body, headers })
    .catch(cutShort)
    .finally(method === "GET" ? null : hold());
  if (answer.response.ok) return answer;

  // An error page that is not ours comes from a proxy whose server is away.
  const problem = answer.error;
  if (!problem?.detail) throw new Unanswered();
  if (problem.code === "unauthorized" && bearer && bearer === token.peek()) loseSession();
  throw new Refusal(problem);
}

/** Resolves to the answer's body, or rejects with a `Refusal` or as `Unanswered`. */
export async function http<M extends Method, R extends Route<M>>(
  method: M,
  route: R,
  ...[input]: InputArgument<M, R>
): Promise<Output<M, R>> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const { data, response } = await send(method, route, input, { signal });
  if (data === undefined && ![202, 204].includes(response.status)) cutShort();
  return data as Output<M, R>;
}

/** Gets what the server may hold back until there is news. `leaving` frees the connection. */
export async function longPoll<R extends Route>(
  leaving: AbortSignal,
  route: R,
  ...[input]: InputArgument<"GET", R>
): Promise<Output<"GET", R>> {
  const signal = AbortSignal.any([leaving, AbortSignal.timeout(2 * PATIENCE_MS)]);
  const { data } = await send("GET", route, input, { signal });
  return (data ?? cutShort()) as Output<"GET", R>;
}

function cutShort(): never {
  throw new Unanswered();
}

/** Makes a request that is safe to repeat, and again a few times while it fails in passing. */
export async function persistently<T>(request: () => Promise<T>): Promise<T> {
  for (const pause of RETRY_PAUSES_MS) {
    try {
      return await request();
    } catch (error) {
      if (!isPassing(error)) throw error;
      await new Promise((resolve) => setTimeout(resolve, pause));
    }
  }
  return request();
}

/** Saves an answer as a file, and gives its headers. A plain link would not carry the token. */
export async function download<R extends Route>(
  name: string,
  route: R,
  ...[input]: InputArgument<"GET", R>
): Promise<Headers> {
  const { response } = await send("GET", route, input, { parseAs: "stream" });
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob().catch(cutShort));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return response.headers;
}
