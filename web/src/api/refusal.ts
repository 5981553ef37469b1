/** The two ways in which a request fails, and how to tell a player. */

import { capped } from "../ui/words.ts";
import { bare } from "../words/bidi.ts";
import { t, tell } from "../words/index.ts";
import type { Problem } from "./types.ts";

/** The server quotes a setting as programs write it, such as `max_turns`; our forms label it in words. */
function plain(detail: string): string {
  return detail.replace(/`([^`]+)`/g, (_, quoted: string) => quoted.replaceAll("_", " "));
}

/** The server answered, and said no. */
export class Refusal extends Error {
  readonly code: Problem["code"];

  constructor(problem: Problem) {
    super(plain(tell(problem.sentence, problem.detail)));
    this.code = problem.code;
  }
}

/** No answer came, so the request may or may not have been carried out. */
export class Unanswered extends Error {
  constructor() {
    super(t("web-app-unreachable"));
  }
}

export function isRefusal(error: unknown, ...codes: Problem["code"][]): boolean {
  return error instanceof Refusal && codes.includes(error.code);
}

/** Whether the same request may well succeed in a moment. */
export function isPassing(error: unknown): boolean {
  return error instanceof Unanswered || isRefusal(error, "unavailable", "rate_limited");
}

/** Text as a sentence, with a capital and a full stop. */
export function sentence(text: string): string {
  const words = capped(text);
  return /\p{Sentence_Terminal}$/u.test(bare(text)) ? words : t("web-stopped", { words });
}

export function reason(error: unknown): string {
  return sentence(error instanceof Error ? error.message : String(error));
}
