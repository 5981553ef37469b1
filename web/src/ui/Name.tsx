/** Players' names. Guests and programs are always marked, so that neither can pass for anyone else. */

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Match, Player, Seated } from "../api/types.ts";
import { t } from "../words/index.ts";

/** The server adds this to the name of a guest who has a registered namesake. */
const SAYS_GUEST = / \(guest \w+\)$/;

function ownName({ kind, name }: Player): string {
  if (kind === "deleted") return t("log-deleted");
  // not-words: what the server sends in place of the name, and nobody can take.
  const isBanned = name === "Banned player";
  return isBanned ? t("log-banned") : name;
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

/** For the tournament's match that was last shown, its bots' numbers in the standings, by seat. */
export const enteredBots = signal<{ match: string; numbers: (number | undefined)[] } | null>(null);

export function seatName(match: Match, seat: number): string {
  const seated = match.players.find((taken) => taken.seat === seat);
  if (seated?.player && !seated.bot) return playerName(seated.player);
  if (!seated?.bot) return t("web-name-seat", { seat: seat + 1 });
  const level = seated.bot;
  // A table numbers its own bots, and those numbers are not the tournament's.
  const entered = enteredBots.value?.match === match.id && enteredBots.value.numbers[seat];
  if (entered) return t("tournament-bot", { level, number: entered });
  const number = !match.tournament && seated.bot_number;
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
