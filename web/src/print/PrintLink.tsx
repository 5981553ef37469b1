/** The way to the page of things to print, from the pages that show them. */

import type { JSX } from "preact";
import { rich } from "../words/index.ts";

export function PrintLink(): JSX.Element {
  return <p>{rich("web-print-link", { link: (words) => <a href="print">{words}</a> })}</p>;
}
