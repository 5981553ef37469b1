/** Players' names. Guests and programs are always marked, so that neither can pass for anyone else. */

import type { JSX } from "preact";
import type { Match, Player, Seated } from "../api/types.ts";
import { t } from "../words/index.ts";

/** The server adds this to the name of a guest who has a registered namesake. */
const SAYS_GUEST = / \(guest \w+\)$/;

function ownName({ kind, name }: Player): string {
  return kind === "deleted" ? t("web-name-deleted") : name;
}

export function Name({ player, plain }: { player: Player; plain?: boolean }): JSX.Element {
  const name = <bdi>{ownName(player)}</bdi>;
  return (
    <span class="name">
      {plain || player.kind === "deleted" ? name : <a href={`players/${player.id}`}>{name}</a>}
      {player.kind === "guest" && !SAYS_GUEST.test(player.name) && (
        <small class="tag"> {t("web-name-guest")}</small>
      )}
      {player.bot && (
        <>
          {" "}
          <small class="bot-mark">{t("web-name-program")}</small>
        </>
      )}
    </span>
  );
}

/** A name where only text can stand. */
export function playerName(player: Player): string {
  const name = ownName(player);
  return player.bot ? t("log-program", { name }) : name;
}

export function seatName(match: Match, seat: number): string {
  const seated = match.players.find((taken) => taken.seat === seat);
  if (seated?.player && !seated.bot) return playerName(seated.player);
  if (!seated?.bot) return t("web-name-seat", { seat: seat + 1 });
  const { bot: level, bot_number: number } = seated;
  return number ? t("web-name-bot-numbered", { level, number }) : t("web-name-bot", { level });
}

/** The bot that plays on a seat that its person has given up. */
export function standInName(match: Match, seat: number): string {
  return t("web-name-stand-in", { name: seatName(match, seat) });
}

interface SeatedNameProps {
  match: Match;
  seated: Seated;
  plain?: boolean;
}

export function SeatedName({ match, seated, plain }: SeatedNameProps): JSX.Element {
  if (seated.player) return <Name player={seated.player} plain={plain} />;
  return (
    <span class="name">
      <bdi>{seatName(match, seated.seat)}</bdi>
      {seated.step && <small class="tag"> {t("web-name-step", { step: seated.step })}</small>}
    </span>
  );
}
