/** Following and blocking a player. */

import type { JSX } from "preact";
import { http } from "../api/http.ts";
import type { Player, Schemas } from "../api/types.ts";
import { ensurePlayer } from "../state/guest.ts";
import { notifyFailure } from "../state/notice.ts";
import { Action } from "../ui/Action.tsx";
import { Confirm } from "../ui/Confirm.tsx";
import { playerName } from "../ui/Name.tsx";
import { t } from "../words/index.ts";
import { challengeLink } from "./challenge.ts";

async function relate(list: "follows" | "blocks", { id }: Player, on: boolean): Promise<void> {
  await ensurePlayer();
  const input = { path: { player: id } };
  const route = `/api/v1/me/${list}/{player}` as const;
  await (on ? http("PUT", route, input) : http("DELETE", route, input));
}

interface Changing {
  player: Player;
  changed(): void;
}

export function FollowButton(props: Changing & { following: boolean }): JSX.Element {
  const { player, following, changed } = props;
  return (
    <Action
      label={t("web-relation-follow-named", { following, name: playerName(player) })}
      run={() => relate("follows", player, !following).then(changed)}
    >
      {t("web-relation-follow", { following })}
    </Action>
  );
}

/** A profile's buttons. */
export function Relation(props: Changing & { relation?: Schemas["Relation"] }): JSX.Element {
  const { player, relation, changed } = props;
  if (relation?.blocked) {
    return (
      <Action run={() => relate("blocks", player, false).then(changed)}>
        {t("web-relation-unblock")}
      </Action>
    );
  }
  return (
    <>
      <a class="button primary" href={challengeLink([player])}>
        {t("web-friend-challenge")}
      </a>
      <FollowButton player={player} following={!!relation?.following} changed={changed} />
      <Confirm
        label={t("web-relation-block")}
        question={t("web-relation-really-block")}
        warning={t("web-relation-block-warning")}
        onConfirm={() => relate("blocks", player, true).then(changed, notifyFailure)}
      />
    </>
  );
}
