/** The sizes of paper, and which one a visitor is likely to have. */

export const PAPERS = ["a4", "letter"] as const;
export type Paper = (typeof PAPERS)[number];

/** The larger countries in which Letter is the usual size. */
const LETTER = /-(US|CA|MX|CL|CO|VE|PH)\b/i;

export function usualPaper(): Paper {
  return LETTER.test(navigator.language) ? "letter" : "a4";
}
