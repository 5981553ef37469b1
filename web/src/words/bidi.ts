/** Keeps text that runs the other way from being reordered with the words round it. */

export type Direction = "ltr" | "rtl";

/** Unicode's isolates: from left to right, from right to left, by the first letter, and their end. */
const [LRI, RLI, FSI, PDI] = ["\u2066", "\u2067", "\u2068", "\u2069"];

/** The blocks of Hebrew, Arabic and the other scripts that are written from the right, and the mark in their dates. */
const FROM_THE_RIGHT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdcf\ufdf0-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** What a message may quote of notation, and would be turned round: 7♥, +1, 8D@0,-1 or --listen. */
const NOTATION = /(?<![\p{L}\d])[-+−]+\w+|\w+[♣♦♥♠]|\w+@[-\d,:]*\d/gu;

/** Text to stand among words that run in `direction`. Left-to-right text among its like is unchanged. */
export function isolatedIn(direction: Direction, text: string): string {
  const isRtl = FROM_THE_RIGHT.test(text);
  if (direction === "ltr") return isRtl ? FSI + text + PDI : text;
  return text && (isRtl ? RLI : LRI) + text + PDI;
}

export function leftToRight(text: string): string {
  return LRI + text + PDI;
}

/** A right-to-left message's own text, with the notation in it isolated. */
export function keepingNotation(text: string): string {
  return text.replace(NOTATION, leftToRight);
}

/** Text without its isolates, for what leaves the page, such as a name or a file. */
export function bare(text: string): string {
  return text.replace(/[\u2066-\u2069]/g, "");
}
