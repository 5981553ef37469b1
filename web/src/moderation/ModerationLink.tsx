/** The masthead's link to the moderators' pages, for those who may open them. */

import type { JSX } from "preact";
import { useFetched } from "../api/use-fetched.ts";
import { route } from "../app/router.ts";
import { me } from "../state/session.ts";
import { t } from "../words/index.ts";

export function ModerationLink(): JSX.Element | null {
  const { data } = useFetched("/api/v1/me/standing", me.value?.kind === "registered" ? {} : null);
  if (!data?.moderator) return null;
  return (
    <a href="moderation" aria-current={route.value.parts[0] === "moderation" && "page"}>
      {t("web-moderation-link")}
    </a>
  );
}
