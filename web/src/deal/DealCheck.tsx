/** Shows whether an ended match's deal passes the browser's check, and what was checked. */

import type { JSX } from "preact";
import { download } from "../api/http.ts";
import type { Match, Schemas } from "../api/types.ts";
import { useFetched } from "../api/use-fetched.ts";
import { Action } from "../ui/Action.tsx";
import { Icon } from "../ui/Icon.tsx";
import { count } from "../ui/words.ts";
import { seedOf } from "./chance.ts";
import { verify } from "./verify.ts";

export default function DealCheck({ match }: { match: Match }): JSX.Element {
  const { proof, code } = match;
  const first = useFetched<Schemas["ReplayPosition"]>(proof && `matches/${code}/positions/0`);
  if (!proof) return <p class="muted">This deal can be checked when its day is over.</p>;
  if (!first.data) return <p class="muted">{first.error ?? "Checking the deal…"}</p>;

  const findings = verify(match, proof, first.data.view);
  const holds = findings.every((finding) => finding.holds);
  const what = match.game === "combat" ? "Dice" : "Deal";
  return (
    <details class={holds ? "deal-check holds" : "deal-check"} open={!holds}>
      <summary>
        {holds ? `${what} verified by this browser` : `${what} failed this browser's check`}
      </summary>
      <ul>
        {findings.map(({ claim, holds }) => (
          <li key={claim}>
            <Icon name={holds ? "check" : "close"} />
            {holds ? claim : `Not so: ${claim}`}
          </li>
        ))}
      </ul>
      {!!proof.redeals && (
        <p>The server passed over {count(proof.redeals, "deal")} to find one that can be won.</p>
      )}
      <p>
        Seed <code>{seedOf(proof)}</code>
      </p>
      <Action run={() => download(`matches/${code}/record`, `lozenge-${code}.json`)}>
        Download the record
      </Action>
    </details>
  );
}
