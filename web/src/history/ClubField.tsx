/** The history's choice of club: the player's own, and whichever the address names. */

import type { JSX } from "preact";
import { useFetched } from "../api/use-fetched.ts";
import { me } from "../state/session.ts";
import { Select } from "../ui/Form.tsx";
import { t } from "../words/index.ts";

export function ClubField({ club }: { club: string }): JSX.Element | false {
  const mine = useFetched("/api/v1/me/clubs", me.value && {});
  const named = useFetched("/api/v1/clubs/{club}", club ? { path: { club } } : null);
  const others = mine.data?.clubs.filter(({ id }) => id !== club && id !== named.data?.id) ?? [];
  const options = others.map(({ id, name }) => [id, name] as const);
  if (club) options.unshift([club, named.data?.name ?? "…"]);
  return (
    options.length > 0 && (
      <Select
        label={t("web-history-club")}
        name="club"
        options={[["", t("web-history-any")], ...options]}
        value={club}
      />
    )
  );
}
