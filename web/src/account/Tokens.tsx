/** The tokens with which programs play as the account. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { http } from "../api/http.ts";
import type { Schemas } from "../api/types.ts";
import { useFetched } from "../api/use-fetched.ts";
import { Action } from "../ui/Action.tsx";
import { copy } from "../ui/copy.ts";
import { Form, Input } from "../ui/Form.tsx";
import { Loaded, Panel } from "../ui/Page.tsx";
import { day } from "../ui/words.ts";
import { rich, t } from "../words/index.ts";

const REFRESH_MS = 15_000;

export function Tokens(): JSX.Element {
  const list = useFetched("/api/v1/me/tokens", {}, REFRESH_MS);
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

  const row = ({ id, label, created_at, used_at }: Schemas["TokenInfo"]): JSX.Element => (
    <li key={id}>
      <span class="device">
        <bdi>{label}</bdi>
        <small class="muted">
          {t("web-tokens-made", { day: day(created_at) })}
          {used_at && ` · ${t("web-devices-used", { day: day(used_at) })}`}
        </small>
      </span>
      <Action label={t("web-tokens-revoke-named", { label: label ?? "" })} run={() => revoke(id)}>
        {t("web-tokens-revoke")}
      </Action>
    </li>
  );

  return (
    <Panel title={t("web-tokens-title")}>
      <p class="muted">
        {rich("web-tokens-help", { link: (words) => <a href="reference">{words}</a> })}
      </p>
      <Loaded from={list}>
        {({ tokens }) => (
          <ul class="chairs">{tokens.filter(({ kind }) => kind === "api").map(row)}</ul>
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
    </Panel>
  );
}
