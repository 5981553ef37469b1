/** The page on which a player finds people, and sees those whom they follow. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Schemas } from "../api/types.ts";
import { useFetched } from "../api/use-fetched.ts";
import { me } from "../state/session.ts";
import { Input } from "../ui/Form.tsx";
import { Name } from "../ui/Name.tsx";
import { Loaded, Page, Panel, Problem } from "../ui/Page.tsx";
import { t } from "../words/index.ts";
import { ChallengeButton, FriendList } from "./FriendList.tsx";
import { FollowButton } from "./Relation.tsx";
import { useFound } from "./use-found.ts";

const REFRESH_MS = 10_000;

interface SearchProps {
  friends: Schemas["Friend"][];
  changed(): void;
}

function Search({ friends, changed }: SearchProps): JSX.Element {
  const [text, setText] = useState("");
  const { players, error } = useFound(text);
  return (
    <Panel title={t("web-friends-find")}>
      <Input
        type="search"
        label={t("web-friends-name")}
        help={t("web-friends-name-help")}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      {error && <Problem>{error}</Problem>}
      <p class={players?.length === 0 ? "muted" : "unseen"} role="status">
        {players && t("web-friends-found", { count: players.length })}
      </p>
      {!!players?.length && (
        <ul class="roster">
          {players.map((player) => (
            <li key={player.id}>
              <b class="about">
                <Name player={player} />
              </b>
              {player.id !== me.value?.id && (
                <div class="row">
                  <FollowButton
                    player={player}
                    following={friends.some((friend) => friend.player.id === player.id)}
                    changed={changed}
                  />
                  <ChallengeButton player={player} />
                </div>
              )}
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}

export default function Friends(): JSX.Element {
  const follows = useFetched("/api/v1/me/follows", me.value && {}, REFRESH_MS);
  const none = <p class="muted">{t("web-friends-none")}</p>;
  return (
    <Page title={t("web-app-friends")} narrow>
      <Search friends={follows.data?.friends ?? []} changed={follows.reload} />
      <Panel title={t("web-friends-following")}>
        {me.value ? (
          <Loaded from={follows}>
            {({ friends }) => (friends.length > 0 ? <FriendList friends={friends} /> : none)}
          </Loaded>
        ) : (
          none
        )}
      </Panel>
    </Page>
  );
}
