/** Shows whether an ended match's deal passes the browser's check, and what was checked. */

import type { ComponentChildren, JSX } from "preact";
import { download } from "../api/http.ts";
import type { Match } from "../api/types.ts";
import { useFetched } from "../api/use-fetched.ts";
import { Action } from "../ui/Action.tsx";
import { classes } from "../ui/classes.ts";
import { Icon } from "../ui/Icon.tsx";
import { rich, t } from "../words/index.ts";
import { seedOf } from "./chance.ts";
import { verify } from "./verify.ts";

function Finding({
  holds,
  children,
}: {
  holds: boolean;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <li>
      <Icon name={holds ? "check" : "close"} />
      {children}
    </li>
  );
}

export default function DealCheck({ match }: { match: Match }): JSX.Element {
  const { proof, code } = match;
  const first = useFetched(
    "/api/v1/matches/{match}/positions/{ply}",
    proof && { path: { match: code, ply: 0 } },
  );
  if (!proof)
    return <p class="muted">{t(match.sealed ? "web-check-sealed" : "web-check-not-yet")}</p>;
  if (!first.data) return <p class="muted">{first.error ?? t("web-check-waiting")}</p>;

  const { secret, seats, redeals, opening, nonce } = verify(match, proof, first.data.view);
  const holds = secret && seats && redeals && opening !== false;
  const sound = nonce === false ? "web-check-without-nonce" : "web-check-verified";
  const verdict =
    holds && opening === null
      ? t("web-check-seed-only", { hasNonce: nonce !== false })
      : t(holds ? sound : "web-check-failed", { dice: match.game === "combat" });
  const save = (): Promise<Headers> =>
    download(`lozenge-${code}.json`, "/api/v1/matches/{match}/record", { path: { match: code } });
  return (
    <details class={classes("deal-check", holds && nonce !== false && "holds")} open={!holds}>
      <summary>{verdict}</summary>
      <ul>
        <Finding holds={secret}>
          {t(nonce === null ? "web-check-secret-shown" : "web-check-secret-seen", {
            holds: secret,
          })}
        </Finding>
        {!seats && <Finding holds={false}>{t("web-check-bad-seats")}</Finding>}
        {!redeals && <Finding holds={false}>{t("web-check-bad-redeals")}</Finding>}
        {nonce !== null && (
          <Finding holds={nonce}>{t("web-check-nonce", { holds: nonce })}</Finding>
        )}
        {opening !== null && (
          <Finding holds={opening}>{t("web-check-opening", { holds: opening })}</Finding>
        )}
      </ul>
      {opening === null && <p>{t("web-check-no-opening")}</p>}
      {!!proof.redeals && redeals && <p>{t("web-check-redeals", { count: proof.redeals })}</p>}
      <p>{rich("web-check-seed", { seed: <code>{seedOf(proof)}</code> })}</p>
      <Action run={save}>{t("web-check-download")}</Action>
    </details>
  );
}
