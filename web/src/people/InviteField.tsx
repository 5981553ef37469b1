/** A field that invites one player after another. It is no form, so that it can stand in one. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { reason } from "../api/refusal.ts";
import type { Player } from "../api/types.ts";
import { Action } from "../ui/Action.tsx";
import { Problem } from "../ui/Page.tsx";
import { t } from "../words/index.ts";
import { playerOf } from "./find.ts";
import { type Named, Suggesting } from "./PlayerField.tsx";

export function InviteField({ invite }: { invite(player: Player): unknown }): JSX.Element {
  const [value, setValue] = useState<Named>("");
  const [error, setError] = useState<string | null>(null);

  async function add(named: Named): Promise<void> {
    if (typeof named === "string" && !named.trim()) return setError(t("web-people-no-name"));
    try {
      await invite(typeof named === "string" ? await playerOf(named) : named);
      // The next name may have been begun meanwhile.
      setValue((now) => (now === named ? "" : now));
    } catch (refused) {
      setError(reason(refused));
    }
  }

  function onChange(named: Named): void {
    setValue(named);
    setError(null);
    if (typeof named !== "string") add(named);
  }

  return (
    <div class="inline">
      <Suggesting
        label={t("web-people-invite-by-name")}
        name="invitee"
        value={value}
        onChange={onChange}
        onEnter={() => add(value)}
      />
      <Action run={() => add(value)}>{t("web-people-invite")}</Action>
      {error && <Problem>{error}</Problem>}
    </div>
  );
}
