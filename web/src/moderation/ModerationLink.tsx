/** The masthead's link to the moderators' pages, for those who may open them. */

import type { JSX } from "preact";
import { route } from "../app/router.ts";
import { Icon } from "../ui/Icon.tsx";
import { t } from "../words/index.ts";
import { useModerator } from "./use-moderator.ts";
import "./moderation-link.css";

export function ModerationLink(): JSX.Element | null {
  if (!useModerator()) return null;
  return (
    <a
      class="moderation-link"
      title={t("web-moderation-link")}
      href="moderation"
      aria-current={route.value.parts[0] === "moderation" && "page"}
    >
      <Icon name="flag" />
      <span>{t("web-moderation-link")}</span>
    </a>
  );
}
