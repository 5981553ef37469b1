/** What stands in for a tournament that has yet to load, or that the server will not show. */

import type { JSX } from "preact";
import { LogInHere } from "../people/Entering.tsx";
import { DeadEnd, Waiting } from "../ui/Page.tsx";
import { t } from "../words/index.ts";

export function Unshown({ error, refused }: { error?: string; refused?: boolean }): JSX.Element {
  if (!error || !refused) return <Waiting>{error}</Waiting>;
  return (
    <DeadEnd title={t("web-event-not-shown")} why={error}>
      <p>{t("web-event-maybe-closed")}</p>
      <LogInHere />
    </DeadEnd>
  );
}
