/** An account's tokens, and those whom it has muted. */

import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { http } from "../api/http.ts";
import type { Schemas } from "../api/types.ts";
import { useFetched } from "../api/use-fetched.ts";
import { Action } from "../ui/Action.tsx";
import { copy } from "../ui/copy.ts";
import { Form, Input } from "../ui/Form.tsx";
import { Name } from "../ui/Name.tsx";
import { Loaded, Panel } from "../ui/Page.tsx";
import { day } from "../ui/words.ts";
import { rich, t } from "../words/index.ts";

const REFRESH_MS = 15_000;

/** `version` changes when something else on the page has changed the list. */
export function Tokens({ version }: { version: number }): JSX.Element {
  const list = useFetched("/api/v1/me/tokens", {}, REFRESH_MS);
  useEffect(() => {
    if (version > 0) list.reload();
  }, [version]);
  const [made, setMade] = useState<Schemas["NewTokenCreated"] | null>(null);

  async function make(label: string): Promise<void> {
    // The list is read again whatever the answer, since a lost one may have changed it.
    const making = http("POST", "/api/v1/me/tokens", { body: { label } });
    setMade(await making.finally(list.reload));
  }

  async function revoke(id: string): Promise<void> {
    await http("DELETE", "/api/v1/me/tokens/{id}", { path: { id } }).finally(list.reload);
    if (made?.info.id === id) setMade(null);
  }

  return (
    <Panel title={t("web-tokens-title")}>
      <Loaded from={list}>
        {({ tokens }) => (
          <ul class="chairs">
            {tokens.map(({ id, label, current, created_at, used_at }) => (
              <li key={id}>
                <span class="device">
                  <bdi>
                    {label ??
                      (current ? t("web-tokens-this-device") : t("web-tokens-other-device"))}
                  </bdi>
                  <small class="muted">
                    {t("web-tokens-made", { api: !!label, day: day(created_at) })}
                    {used_at && ` · ${t("web-tokens-used", { day: day(used_at) })}`}
                  </small>
                </span>
                {!current && <Action run={() => revoke(id)}>{t("web-tokens-revoke")}</Action>}
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      {made && (
        <div class="callout stack tight" role="status">
          <p>{t("web-tokens-shown-once")}</p>
          <code>{made.token}</code>
          <Action run={() => copy(made.token)}>{t("web-tokens-copy")}</Action>
        </div>
      )}
      <Form
        class="inline"
        submit={t("web-tokens-make")}
        clears
        onSubmit={(field) => make(field("label"))}
      >
        <Input label={t("web-tokens-label")} name="label" autocomplete="off" required />
      </Form>
      <small class="muted">
        {rich("web-tokens-help", { link: (words) => <a href="reference">{words}</a> })}
      </small>
    </Panel>
  );
}

export function Mutes(): JSX.Element | null {
  const list = useFetched("/api/v1/me/mutes", {});
  const unmute = (player: string): Promise<void> =>
    http("DELETE", "/api/v1/me/mutes/{player}", { path: { player } }).then(list.reload);
  if (!list.data?.players.length) return null;
  return (
    <Panel title={t("web-mutes-title")}>
      <ul class="chairs">
        {list.data.players.map((player) => (
          <li key={player.id}>
            <Name player={player} />
            <Action run={() => unmute(player.id)}>{t("web-mutes-unmute")}</Action>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
