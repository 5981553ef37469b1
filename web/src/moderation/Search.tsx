/** Finding any player. The name is in the address, so the back button returns to the list. */

import type { JSX } from "preact";
import { useFetched } from "../api/use-fetched.ts";
import { withQuery } from "../app/base.ts";
import { redirect, route } from "../app/router.ts";
import { type Fields, Form, Input } from "../ui/Form.tsx";
import { Loaded } from "../ui/Page.tsx";
import { t } from "../words/index.ts";
import { factsOf } from "./facts.ts";
import { Who } from "./Who.tsx";

/** The most that the server lists. */
const MOST = 50;

/** A pasted link to a profile or a dossier stands for its player. */
const LINK = /^https?:.*\/(?:players|dossier)\/([^/?#]+).*/;

export function Search(): JSX.Element {
  const name = route.value.query.get("name")?.trim() ?? "";
  const found = useFetched("/api/v1/moderation/players", name ? { query: { name } } : null);
  function find(field: Fields): undefined {
    const typed = field("name").trim();
    redirect(withQuery("moderation/players", { name: typed.replace(LINK, "$1") }));
    found.reload();
  }
  return (
    <div class="panel">
      <Form class="inline" submit={t("web-search-submit")} onSubmit={find}>
        <Input
          label={t("web-search-label")}
          name="name"
          defaultValue={name}
          autocomplete="off"
          required
        />
      </Form>
      {name ? (
        <Loaded from={found}>
          {({ players }) => (
            <>
              <ul class="chairs">
                {players.map((dossier) => (
                  <li key={dossier.player.id}>
                    <span class="device">
                      <Who player={dossier.player} />
                      <small class="muted">{factsOf(dossier)}</small>
                    </span>
                  </li>
                ))}
              </ul>
              <p class="muted" role="status">
                {players.length === 0 && t("web-search-none")}
                {players.length >= MOST && t("web-search-cut", { players: players.length })}
              </p>
            </>
          )}
        </Loaded>
      ) : (
        <p class="muted">{t("web-search-help")}</p>
      )}
    </div>
  );
}
