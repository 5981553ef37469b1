/** Making a recovery code, and the one showing of it. */

import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import type { Player } from "../api/types.ts";
import { absolute } from "../app/base.ts";
import { renewRecoveryCode, unsavedCode } from "../state/account.ts";
import { Action } from "../ui/Action.tsx";
import { copy } from "../ui/copy.ts";
import { Form } from "../ui/Form.tsx";
import { Panel } from "../ui/Page.tsx";
import { bare } from "../words/bidi.ts";
import { t } from "../words/index.ts";
import { OwnPassword, ownPassword } from "./OwnPassword.tsx";

export function NewRecoveryCode({ player }: { player: Player }): JSX.Element {
  return (
    <Panel title={t("web-code-title")}>
      <p class="muted">{t("web-code-why", { guest: player.kind === "guest" })}</p>
      <Form
        submit={t("web-code-make")}
        clears
        onSubmit={(field) => renewRecoveryCode(ownPassword(field))}
      >
        <OwnPassword player={player} />
      </Form>
    </Panel>
  );
}

export function UnsavedCode({ player }: { player: Player }): JSX.Element | null {
  const [id, ref] = [useId(), useRef<HTMLElement>(null)];
  const code = unsavedCode.value?.owner === player.id ? unsavedCode.value.code : null;
  useLayoutEffect(() => ref.current?.focus(), [code]);
  if (!code) return null;

  const file = t("web-code-file", { name: player.name, code, address: absolute("recover") });
  async function putAway(): Promise<void> {
    ref.current?.closest("main")?.focus();
    unsavedCode.value = null;
  }
  return (
    <section ref={ref} class="callout stack recovery-code" aria-labelledby={id} tabindex={-1}>
      <h2 id={id}>{t("web-code-save")}</h2>
      <code>{code}</code>
      <p>{t("web-code-shown-once")}</p>
      <div class="row">
        <Action run={() => copy(code)}>{t("web-code-copy")}</Action>
        <a
          class="button"
          download="lozenge-recovery-code.txt"
          href={`data:text/plain;charset=utf-8,${encodeURIComponent(`${bare(file)}\n`)}`}
        >
          {t("web-code-download")}
        </a>
        <Action primary sudden run={putAway}>
          {t("web-code-saved")}
        </Action>
      </div>
    </section>
  );
}
