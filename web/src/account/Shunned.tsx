/** Those whom a player has blocked, or has muted. */

import type { JSX } from "preact";
import { http } from "../api/http.ts";
import { useFetched } from "../api/use-fetched.ts";
import { Action } from "../ui/Action.tsx";
import { Name } from "../ui/Name.tsx";
import { Loaded, Panel } from "../ui/Page.tsx";
import { t } from "../words/index.ts";

const WORDS = {
  blocks: {
    heading: "web-blocks-title",
    about: "web-blocks-help",
    none: "web-blocks-none",
    lift: "web-blocks-lift",
    liftNamed: "web-blocks-lift-named",
  },
  mutes: {
    heading: "web-mutes-title",
    about: "web-mutes-help",
    none: "web-mutes-none",
    lift: "web-mutes-lift",
    liftNamed: "web-mutes-lift-named",
  },
} as const;

export function Shunned({ list }: { list: keyof typeof WORDS }): JSX.Element {
  const words = WORDS[list];
  const shunned = useFetched(`/api/v1/me/${list}`, {});
  const lift = (player: string): Promise<void> =>
    http("DELETE", `/api/v1/me/${list}/{player}`, { path: { player } }).finally(shunned.reload);
  return (
    <Panel title={t(words.heading)}>
      <Loaded from={shunned}>
        {({ players }) => (
          <>
            <p class="muted">{t(players.length > 0 ? words.about : words.none)}</p>
            <ul class="chairs">
              {players.map((player) => (
                <li key={player.id}>
                  <Name player={player} />
                  <Action
                    label={t(words.liftNamed, { name: player.name })}
                    run={() => lift(player.id)}
                  >
                    {t(words.lift)}
                  </Action>
                </li>
              ))}
            </ul>
          </>
        )}
      </Loaded>
    </Panel>
  );
}
