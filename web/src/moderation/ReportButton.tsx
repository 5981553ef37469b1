/** A profile's button for reporting its player. */

import type { JSX } from "preact";
import type { Player } from "../api/types.ts";

export function ReportButton(_: { player: Player }): JSX.Element | null {
  return null;
}
