/** Matches as rows that each lead to one. */

import type { ComponentChildren, JSX } from "preact";
import { sentence } from "../api/refusal.ts";
import type { Match, Seated } from "../api/types.ts";
import { uiOf } from "../games/index.ts";
import { classes } from "../ui/classes.ts";
import { GameMark } from "../ui/GameMark.tsx";
import { playerName, SeatedName } from "../ui/Name.tsx";
import { moment } from "../ui/words.ts";
import { t, tell } from "../words/index.ts";
import { isKnockedOut, ownSeat } from "./own-seat.ts";
import { isHosting, openSeats } from "./seating.ts";
import { termsOf, verdict } from "./story.ts";

type Role = "watch" | "hosting" | "out" | "replaced" | "playing";

function roleOf(match: Match, own: Seated | undefined): Role {
  if (!own) return isHosting(match) ? "hosting" : "watch";
  if (isKnockedOut(match, own)) return "out";
  return own.forfeit ? "replaced" : "playing";
}

/** What ends a row's line of facts, in place of its date. */
type Note = (match: Match) => ComponentChildren[];

/** The history is filtered and ordered by this time. */
const dated: Note = (match) => [moment(match.created_at)];

function Row({ match, note }: { match: Match; note: Note }): JSX.Element {
  const own = ownSeat(match);
  const seat = own?.seat ?? null;
  const { unavailable } = match;
  const joinable =
    !unavailable &&
    match.status === "waiting" &&
    seat === null &&
    openSeats(match) > 0 &&
    !isHosting(match);
  const myTurn = !unavailable && !!own && !own.forfeit && seat === match.to_move;
  const state = {
    waiting: own?.awaited
      ? t("web-row-waits-for-you")
      : t("web-row-lobby", { joinable, taken: match.players.length, seats: match.seats }),
    playing: myTurn
      ? t("web-row-your-turn")
      : t("web-row-under-way", { role: roleOf(match, own), move: match.ply + 1 }),
    finished: verdict(match, seat, "past"),
    aborted: t("web-verdict-aborted"),
  }[match.status];
  const terms = termsOf(match);
  const invited = match.invited?.map(playerName) ?? [];
  return (
    <li>
      <a href={`${joinable ? "join" : "match"}/${match.code}`}>
        <GameMark game={match.game} />
        <span class="about">
          <span class="names">
            {match.players.map((seated) => (
              <SeatedName key={seated.seat} match={match} seated={seated} plain />
            ))}
            {invited.length > 0 && (
              <span class="name muted">{t("web-row-invited", { names: invited })}</span>
            )}
          </span>
          <small class="muted">
            {uiOf(match.game).name}
            {[...terms, ...note(match)].map((fact) => fact && [" · ", fact])}
          </small>
          {unavailable && (
            <small class="error">{sentence(tell(unavailable.sentence, unavailable.detail))}</small>
          )}
        </span>
        <span class={classes("state", (myTurn || joinable || own?.awaited) && "urgent")}>
          {unavailable && !match.ended_at ? t("web-row-unavailable") : state}
        </span>
      </a>
    </li>
  );
}

interface MatchListProps {
  matches: Match[];
  empty: string;
  note?: Note;
}

export function MatchList({ matches, empty, note = dated }: MatchListProps): JSX.Element {
  if (matches.length === 0) return <p class="muted">{empty}</p>;
  return (
    <ul class="matches">
      {matches.map((match) => (
        <Row key={match.id} match={match} note={note} />
      ))}
    </ul>
  );
}
