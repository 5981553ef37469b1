/** Shows whether an ended match's deal passes the browser's check, and what was checked. */

import type { ComponentChildren, JSX } from "preact";
import { download } from "../api/http.ts";
import type { Match } from "../api/types.ts";
import { useFetched } from "../api/use-fetched.ts";
import { Action } from "../ui/Action.tsx";
import { classes } from "../ui/classes.ts";
import { Icon } from "../ui/Icon.tsx";
import { count } from "../ui/words.ts";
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
  if (!proof) return <p class="muted">This deal can be checked when its day is over.</p>;
  if (!first.data) return <p class="muted">{first.error ?? "Checking the deal…"}</p>;

  const { secret, seats, redeals, opening, nonce } = verify(match, proof, first.data.view);
  const holds = secret && seats && redeals && opening;
  const sound =
    nonce === false ? "checked, but without this browser's nonce" : "verified by this browser";
  const save = (): Promise<Headers> =>
    download(`lozenge-${code}.json`, "/api/v1/matches/{match}/record", { path: { match: code } });
  return (
    <details class={classes("deal-check", holds && nonce !== false && "holds")} open={!holds}>
      <summary>
        {match.game === "combat" ? "Dice" : "Deal"} {holds ? sound : "failed this browser's check"}
      </summary>
      <ul>
        <Finding holds={secret}>
          The secret {secret ? "matches" : "does not match"} the commitment
          {nonce === null
            ? " that the server shows now."
            : " that this browser saw before the deal."}
        </Finding>
        {!seats && <Finding holds={false}>The seed's nonces do not fit the seats.</Finding>}
        {!redeals && (
          <Finding holds={false}>
            The server passed over deals, though no winnable deal was asked for.
          </Finding>
        )}
        {nonce !== null && (
          <Finding holds={nonce}>
            {nonce
              ? "This browser's random nonce is part of the seed."
              : "This browser's nonce is not in the seed. It may have come late, or after another device's."}
          </Finding>
        )}
        <Finding holds={opening}>
          The seed, worked out here, {opening ? "gives" : "does not give"} the opening that was
          played.
        </Finding>
      </ul>
      {!!proof.redeals && redeals && (
        <p>The server passed over {count(proof.redeals, "deal")} to find one that can be won.</p>
      )}
      <p>
        Seed <code>{seedOf(proof)}</code>
      </p>
      <Action run={save}>Download the record</Action>
    </details>
  );
}
