/** Requests to the HTTP API, made as the player on this device. */

import { absolute } from "../app/base.ts";
import { loseSession, token } from "../state/session.ts";
import { isPassing, Refusal, Unanswered } from "./refusal.ts";
import type { Problem } from "./types.ts";

type Method = "GET" | "POST" | "PUT" | "DELETE";

/** A phone that changes network can leave a request hanging for minutes. */
const PATIENCE_MS = 30_000;
const RETRY_PAUSES_MS = [300, 1000, 2000];

export function apiUrl(path: string): string {
  return absolute(`api/v1/${path}`);
}

async function send(method: Method, path: string, extra: RequestInit = {}): Promise<Response> {
  const bearer = token.peek();
  const headers = new Headers(extra.headers);
  if (extra.body) headers.set("content-type", "application/json");
  if (bearer) headers.set("authorization", `Bearer ${bearer}`);
  const request = { ...extra, method, headers };
  const response = await fetch(apiUrl(path), request).catch(() => null);
  if (response?.ok) return response;

  // An error page that is not ours comes from a proxy whose server is away.
  const problem: Problem | undefined = await response?.json().catch(() => undefined);
  if (!problem?.detail) throw new Unanswered();
  if (problem.code === "unauthorized" && bearer && bearer === token.peek()) loseSession();
  throw new Refusal(problem);
}

export async function http<T = void>(
  method: Method,
  path: string,
  body?: object,
  headers?: HeadersInit,
): Promise<T> {
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await send(method, path, {
    body: body && JSON.stringify(body),
    headers,
    signal,
  });
  return response.status === 204 ? (undefined as T) : response.json().catch(cutShort);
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
export async function download(path: string, name: string): Promise<Headers> {
  const response = await send("GET", path);
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await response.blob().catch(cutShort));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  return response.headers;
}
