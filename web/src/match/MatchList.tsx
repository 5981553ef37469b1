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
import { waits } from "./waiting.ts";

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

interface RowProps {
  note?: Note;
  /** For a list of the player's own, in which their name would head every row. */
  rivalsOnly?: boolean;
}

function Row({ match, note = dated, rivalsOnly }: RowProps & { match: Match }): JSX.Element {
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
  const named = match.players.filter((seated) => !rivalsOnly || seated !== own);
  const invited = match.invited?.map(playerName) ?? [];
  const game = uiOf(match.game).name;
  const isNameless = named.length + invited.length === 0;
  const facts = [!isNameless && game, ...terms, ...note(match)].filter(Boolean);
  const isUrgent = joinable || ((myTurn || own?.awaited) && waits(match));
  return (
    <li>
      <a href={`${joinable ? "join" : "match"}/${match.code}`}>
        <GameMark game={match.game} />
        <span class="about">
          <span class="names">
            {isNameless && game}
            {named.map((seated) => (
              <SeatedName key={seated.seat} match={match} seated={seated} plain />
            ))}
            {invited.length > 0 && (
              <span class="name muted">{t("web-row-invited", { names: invited })}</span>
            )}
          </span>
          <small class="muted">{facts.map((fact, i) => [i > 0 && " · ", fact])}</small>
          {unavailable && (
            <small class="error">{sentence(tell(unavailable.sentence, unavailable.detail))}</small>
          )}
        </span>
        <span class={classes("state", isUrgent && "urgent")}>
          {unavailable && !match.ended_at ? t("web-row-unavailable") : state}
        </span>
      </a>
    </li>
  );
}

interface MatchListProps extends RowProps {
  matches: Match[];
  empty: string;
}

export function MatchList({ matches, empty, ...row }: MatchListProps): JSX.Element {
  if (matches.length === 0) return <p class="muted">{empty}</p>;
  return (
    <ul class="matches">
      {matches.map((match) => (
        <Row key={match.id} match={match} {...row} />
      ))}
    </ul>
  );
}
