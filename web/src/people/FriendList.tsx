/** Those whom the player follows, with what each is doing. */

import type { JSX } from "preact";
import type { Player, Schemas } from "../api/types.ts";
import { classes } from "../ui/classes.ts";
import { Name, playerName } from "../ui/Name.tsx";
import { t } from "../words/index.ts";
import { challengeLink } from "./challenge.ts";

export function ChallengeButton({ player }: { player: Player }): JSX.Element {
  const label = t("web-friend-challenge-named", { name: playerName(player) });
  return (
    <a class="button" href={challengeLink([player])} aria-label={label}>
      {t("web-friend-challenge")}
    </a>
  );
}

function Row({ player, online, playing }: Schemas["Friend"]): JSX.Element {
  const state = playing ? "playing" : online ? "online" : "offline";
  return (
    <li>
      <span class={classes("lamp", state !== "offline" && "lit")} />
      <span class="about">
        <b>
          <Name player={player} />
        </b>
        <small class="muted">{t("web-friend-state", { state })}</small>
      </span>
      <div class="row">
        {playing && (
          <a
            class="button"
            href={`match/${playing}`}
            aria-label={t("web-friend-watch-named", { name: playerName(player) })}
          >
            {t("web-friend-watch")}
          </a>
        )}
        <ChallengeButton player={player} />
      </div>
    </li>
  );
}

export function FriendList({ friends }: { friends: Schemas["Friend"][] }): JSX.Element {
  return (
    <ul class="roster">
      {friends.map((friend) => (
        <Row key={friend.player.id} {...friend} />
      ))}
    </ul>
  );
}
