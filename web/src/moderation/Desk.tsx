/** The door to the moderators' pages, and the links between them. */

import type { ComponentChildren, JSX } from "preact";
import { useFetched } from "../api/use-fetched.ts";
import { useSteady } from "../api/use-steady.ts";
import { me } from "../state/session.ts";
import { DeadEnd, Loaded } from "../ui/Page.tsx";
import { Sections } from "../ui/Sections.tsx";
import { t } from "../words/index.ts";
import "./moderation.css";

const SECTIONS = [
  { path: "", name: "web-desk-open-reports" },
  { path: "closed", name: "web-desk-closed-reports" },
  { path: "log", name: "web-desk-log" },
  { path: "players", name: "web-desk-players" },
] as const;

export function DeskSections({ current }: { current: string }): JSX.Element {
  return (
    <Sections
      label={t("web-desk-sections")}
      page="moderation"
      sections={SECTIONS}
      current={current}
    />
  );
}

export function ForModerators({ children }: { children: ComponentChildren }): JSX.Element {
  const standing = useSteady(useFetched("/api/v1/me/standing", me.value && {}));
  const refusal = <DeadEnd title={t("web-desk-closed")} why={t("web-desk-closed-why")} />;
  if (!me.value) return refusal;
  return <Loaded from={standing}>{({ moderator }) => (moderator ? children : refusal)}</Loaded>;
}
