/** Requests to the HTTP API, made as the player on this device. */

import { absolute } from "../app/base.ts";
import { setSession, token } from "../state/session.ts";
import { Refusal, Unanswered } from "./refusal.ts";
import type { Problem } from "./types.ts";

type Method = "GET" | "POST" | "PUT" | "DELETE";

export function apiUrl(path: string): string {
  return absolute(`api/v1/${path}`);
}

async function send(method: Method, path: string, body?: object): Promise<Response> {
  const bearer = token.peek();
  const headers = new Headers(body && { "content-type": "application/json" });
  if (bearer) headers.set("authorization", `Bearer ${bearer}`);
  const request = { method, headers, body: body && JSON.stringify(body) };
  const response = await fetch(apiUrl(path), request).catch(() => null);
  if (response?.ok) return response;

  // An error page that is not ours comes from a proxy whose server is away.
  const problem: Problem | undefined = await response?.json().catch(() => undefined);
  if (!problem?.detail) throw new Unanswered();
  if (problem.code === "unauthorized" && bearer && bearer === token.peek()) setSession(null);
  throw new Refusal(problem);
}

export async function http<T = void>(method: Method, path: string, body?: object): Promise<T> {
  const response = await send(method, path, body);
  return response.status === 204 ? (undefined as T) : response.json();
}

/** Saves an answer as a file. A plain link would not carry the token. */
export async function download(path: string, name: string): Promise<void> {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await (await send("GET", path)).blob());
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
