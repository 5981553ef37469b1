/** A lobby's seats: who has each, for whom one is kept, and what the host can do about it. */

import type { JSX } from "preact";
import { ask } from "../api/connection.ts";
import { http } from "../api/http.ts";
import { sentence } from "../api/refusal.ts";
import type { Entry, Match, Player, Seated } from "../api/types.ts";
import { go } from "../app/router.ts";
import { suggestedStep, useLadder, useStep } from "../ladder/ladder.ts";
import { StepField } from "../ladder/StepField.tsx";
import { InviteField } from "../people/InviteField.tsx";
import { described } from "../state/catalogue.ts";
import { Action } from "../ui/Action.tsx";
import { Name, playerName, SeatedName, seatName } from "../ui/Name.tsx";
import { Panel } from "../ui/Page.tsx";
import { SeatMark } from "../ui/SeatMark.tsx";
import { t } from "../words/index.ts";
import { lastRefusal, wordsOf } from "./log.ts";
import { departure } from "./own-seat.ts";
import { isHosting, isInvited, openSeats } from "./seating.ts";

function waitingFor(match: Match): string {
  const empty = match.seats - match.players.length;
  if (empty > 0 && openSeats(match) === 0 && !isInvited(match))
    return t("web-lobby-asked", { names: match.invited?.map(playerName) ?? [] });
  if (empty > 0) return t("web-lobby-waiting", { players: empty });
  const awaited = match.players.filter((seated) => seated.awaited);
  const names = awaited.map(({ seat }) =>
    seat === match.seat ? t("web-lobby-you") : seatName(match, seat),
  );
  if (names.length === 0) return t("web-match-setting");
  return t("web-lobby-awaited", { names });
}

function Taken({ match, seated }: { match: Match; seated: Seated }): JSX.Element {
  const { seat, player, awaited } = seated;
  return (
    <>
      <SeatedName match={match} seated={seated} />
      {player && player.id === match.host && <small class="tag">{t("web-lobby-host")}</small>}
      {awaited && <small class="tag">{t("web-seat-away")}</small>}
      {isHosting(match) && seat !== match.seat && (
        <Action run={() => ask({ type: "remove", match: match.code, seat })}>
          {t("web-lobby-remove")}
        </Action>
      )}
    </>
  );
}

function invitation(method: "PUT" | "DELETE", match: Match, player: Player): Promise<Match> {
  const path = { match: match.code, player: player.id };
  return http(method, "/api/v1/matches/{match}/invitations/{player}", { path });
}

function Kept({ match, player }: { match: Match; player: Player }): JSX.Element {
  return (
    <>
      <Name player={player} />
      <small class="tag">{t("web-lobby-invited")}</small>
      {isHosting(match) && (
        <Action
          label={t("web-lobby-withdraw", { name: playerName(player) })}
          run={() => invitation("DELETE", match, player)}
        >
          {t("web-offer-withdraw")}
        </Action>
      )}
    </>
  );
}

function Seats({ match }: { match: Match }): JSX.Element {
  const all = Array.from({ length: match.seats }, (_, seat) => seat);
  const empty = all.filter((seat) => !match.players.some((taken) => taken.seat === seat));
  return (
    <ol class="chairs" aria-label={t("web-lobby-seats")}>
      {all.map((seat) => {
        const seated = match.players.find((taken) => taken.seat === seat);
        const invited = match.invited?.[empty.indexOf(seat)];
        return (
          <li key={seat}>
            <SeatMark seat={seat} />
            {seated && <Taken match={match} seated={seated} />}
            {invited && <Kept key={invited.id} match={match} player={invited} />}
            {!seated && !invited && <i class="muted">{t("web-lobby-empty")}</i>}
          </li>
        );
      })}
    </ol>
  );
}

function AddBot({ match: { game, code } }: { match: Match }): JSX.Element {
  const rival = useStep(useLadder(), game);
  async function add(): Promise<void> {
    const body = { step: rival.step ?? (await suggestedStep(game)) };
    await http("POST", "/api/v1/matches/{match}/bots", { path: { match: code }, body });
  }
  return (
    <div class="row end">
      <StepField {...rival} />
      <Action run={add}>{t("web-lobby-add-bot")}</Action>
    </div>
  );
}

export function Chairs({ match, entries }: { match: Match; entries: Entry[] }): JSX.Element {
  const left = isInvited(match) ? undefined : departure(entries);
  const refusal = lastRefusal(entries);
  const full = match.players.length === match.seats;
  const hasRoom = openSeats(match) > 0;
  const hosting = isHosting(match);
  const at = { match: match.code };
  const enough = match.players.length >= (described(match.game)?.min_seats ?? match.seats);
  return (
    <Panel title={waitingFor(match)}>
      {left && (
        <p class="callout" role="status">
          {left.removed ? t("web-lobby-removed") : sentence(wordsOf(left) || t("web-lobby-left"))}
        </p>
      )}
      {!left && refusal && (
        <p class="callout" role="status">
          {refusal}
        </p>
      )}
      <Seats match={match} />
      {match.wait_for_all && <small class="muted">{t("web-lobby-no-clock-yet")}</small>}
      {hosting && hasRoom && <InviteField invite={(player) => invitation("PUT", match, player)} />}
      {hosting && hasRoom && !match.rated && <AddBot match={match} />}
      <div class="row">
        {hosting && enough && !full && (
          <Action primary run={() => ask({ type: "start", ...at })}>
            {t("web-lobby-start", { players: match.players.length })}
          </Action>
        )}
        {match.seat === null && hasRoom && !left?.removed && !isInvited(match) && (
          <a class={hosting ? "button" : "button primary"} href={`join/${match.code}`}>
            {t("web-lobby-take-seat")}
          </a>
        )}
        {(match.seat !== null || hosting) && (
          <Action run={() => ask({ type: "leave", ...at }).then(() => go("./"))}>
            {match.seat === null ? t("web-lobby-stand-down") : t("web-lobby-leave")}
          </Action>
        )}
        {left && <a href="./">{t("web-back-to-games")}</a>}
        <a href={`learn/${match.game}`}>{t("web-lobby-rules")}</a>
      </div>
    </Panel>
  );
}
