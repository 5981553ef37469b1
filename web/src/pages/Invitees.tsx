/** The part of the host's form that names those for whom seats are kept. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Description, Player } from "../api/types.ts";
import { redirect, route } from "../app/router.ts";
import { askedClub } from "../clubs/ForClub.tsx";
import { invitingQuery } from "../people/challenge.ts";
import { playerOf } from "../people/find.ts";
import { InviteField } from "../people/InviteField.tsx";
import { notifyFailure } from "../state/notice.ts";
import { me } from "../state/session.ts";
import { IconButton } from "../ui/Icon.tsx";
import { Name, playerName } from "../ui/Name.tsx";
import { t } from "../words/index.ts";

/** No table has more seats. */
const MOST_INVITED = 8;

export function including(invited: Player[], player: Player): Player[] {
  if (player.id === me.peek()?.id) throw new Error(t("web-create-invite-self"));
  return invited.some(({ id }) => id === player.id) ? invited : [...invited, player];
}

export interface Invited {
  players: Player[];
  set(players: Player[]): void;
}

/** They are kept in the address, and so outlast a reload or a change of game. Null while they load. */
export function useInvited(): Invited | null {
  const named = route.value.query.get("invite")?.split(",", MOST_INVITED).filter(Boolean) ?? [];
  const [players, setPlayers] = useState<Player[] | null>(named.length > 0 ? null : []);
  useEffect(() => {
    if (players) return;
    Promise.allSettled(named.map(playerOf)).then((outcomes) => {
      let found: Player[] = [];
      for (const outcome of outcomes) {
        if (outcome.status === "rejected") notifyFailure(outcome.reason);
        else if (outcome.value.id !== me.peek()?.id) found = including(found, outcome.value);
      }
      setPlayers(found);
    });
  }, []);
  function set(next: Player[]): void {
    setPlayers(next);
    redirect(location.pathname + invitingQuery(next, askedClub()));
  }
  return players && { players, set };
}

interface InviteesProps {
  invited: Invited;
  game: Description;
  /** How many more there are than the game can seat. */
  excess: number;
}

export function Invitees({ invited: { players, set }, game, excess }: InviteesProps): JSX.Element {
  return (
    <div class="stack tight">
      <InviteField invite={(player) => set(including(players, player))} />
      {players.length > 0 ? (
        <ul class="chips" aria-label={t("web-create-invited")}>
          {players.map((player) => (
            <li key={player.id}>
              <Name player={player} plain />
              <IconButton
                name="close"
                label={t("web-create-uninvite", { name: playerName(player) })}
                onClick={() => set(players.filter((other) => other !== player))}
              />
            </li>
          ))}
        </ul>
      ) : (
        <small class="muted">{t("web-create-invite-help")}</small>
      )}
      {excess > 0 && (
        <p class="callout" role="status">
          {t("web-create-too-many", { seats: game.max_seats, excess })}
        </p>
      )}
    </div>
  );
}
