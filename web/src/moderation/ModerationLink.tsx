/** The masthead's link to the moderators' pages, for those who may open them. */

import type { JSX } from "preact";
import { route } from "../app/router.ts";
import { t } from "../words/index.ts";
import { useModerator } from "./use-moderator.ts";

export function ModerationLink(): JSX.Element | null {
  if (!useModerator()) return null;
  return (
    <a href="moderation" aria-current={route.value.parts[0] === "moderation" && "page"}>
      {t("web-moderation-link")}
    </a>
  );
}
