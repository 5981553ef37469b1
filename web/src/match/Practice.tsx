/** Playing on against bots from a position of a replay. */

import type { JSX } from "preact";
import { http } from "../api/http.ts";
import type { Match, Schemas } from "../api/types.ts";
import { go } from "../app/router.ts";
import { isOut } from "../games/index.ts";
import { ensurePlayer } from "../state/guest.ts";
import { Action } from "../ui/Action.tsx";
import { t } from "../words/index.ts";
import type { Replay } from "./replay.ts";

/** Bots play at the step that they had in `match`, and else at the suggested one. */
async function practise(
  from: Schemas["Practice"],
  match: Match,
  seat: number | null,
): Promise<void> {
  await ensurePlayer();
  const step = match.players.find((seated) => seated.step)?.step;
  const request = { path: { match: from.match }, body: { ply: from.ply, seat, step } };
  go(`match/${(await http("POST", "/api/v1/matches/{match}/practice", request)).code}`);
}

/** One who played keeps their seat, unless it was out by then. Anyone else takes the seat to move. */
export function PlayOn({ match, replay }: { match: Match; replay: Replay }): JSX.Element | null {
  const { ply, position } = replay;
  if (ply === match.ply && match.ending === "played_out") return null;
  const view = position?.view ?? match.view;
  const wasOut = view && match.seat !== null && isOut(view, match.seat);
  return (
    <Action run={() => practise({ match: match.id, ply }, match, wasOut ? null : match.seat)}>
      {t("web-replay-play-on")}
    </Action>
  );
}

export function sourceOf({ match, ply }: Schemas["Practice"]): string {
  return `match/${match}?ply=${ply}`;
}

/** What takes the place of a rematch. */
export function AfterPractice({
  match,
  from,
}: {
  match: Match;
  from: Schemas["Practice"];
}): JSX.Element {
  return (
    <div class="row again">
      {match.seat !== null && (
        <Action primary sudden run={() => practise(from, match, match.seat)}>
          {t("web-try-again")}
        </Action>
      )}
      <a class="button" href={sourceOf(from)}>
        {t("web-match-source")}
      </a>
    </div>
  );
}
