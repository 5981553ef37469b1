/** The club that a form's address names, for which a table or a tournament is then made. */

import type { JSX } from "preact";
import { useFetched } from "../api/use-fetched.ts";
import { route } from "../app/router.ts";
import { Problem } from "../ui/Page.tsx";
import { rich } from "../words/index.ts";

export function askedClub(): string | undefined {
  return route.value.query.get("club") || undefined;
}

export function ForClub(): JSX.Element | null {
  const club = askedClub();
  const { data, error } = useFetched("/api/v1/clubs/{club}", club ? { path: { club } } : null);
  if (!data) return error ? <Problem>{error}</Problem> : null;
  const name = (
    <a href={`c/${data.id}`}>
      <bdi>{data.name}</bdi>
    </a>
  );
  return <p class="callout">{rich("web-create-for-club", { club: name })}</p>;
}
