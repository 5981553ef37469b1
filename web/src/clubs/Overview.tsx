/** What is on in a club: its tables and tournaments, and the link that brings people to it. */

import type { JSX } from "preact";
import { http } from "../api/http.ts";
import { useFetched } from "../api/use-fetched.ts";
import { useSteady } from "../api/use-steady.ts";
import { go } from "../app/router.ts";
import { MatchList } from "../match/MatchList.tsx";
import { notifyFailure } from "../state/notice.ts";
import { TournamentList } from "../tournaments/TournamentList.tsx";
import { Confirm } from "../ui/Confirm.tsx";
import { Invitation } from "../ui/Invitation.tsx";
import { Loaded, Panel } from "../ui/Page.tsx";
import { t } from "../words/index.ts";
import { type AtClub, belongs } from "./club.ts";

const REFRESH_MS = 5000;

export function Overview({ club }: AtClub): JSX.Element {
  const path = { club: club.id };
  const lobbies = useSteady(useFetched("/api/v1/clubs/{club}/lobbies", { path }, REFRESH_MS));
  const leave = (): Promise<void> =>
    http("POST", "/api/v1/clubs/{club}/leave", { path }).then(() => go("clubs"), notifyFailure);
  return (
    <div class="columns">
      <div class="stack">
        <Panel title={t("web-events-title")}>
          <TournamentList filter={path} />
          {club.role === "organiser" && (
            <p>
              <a class="button primary" href={`tournaments/new?club=${club.id}`}>
                {t("web-events-new")}
              </a>
            </p>
          )}
        </Panel>
        <Panel title={t("web-club-tables")}>
          <Loaded from={lobbies}>
            {({ matches }) => <MatchList matches={matches} empty={t("web-club-no-tables")} />}
          </Loaded>
          <div class="row links">
            {belongs(club) && (
              <a class="button primary" href={`new/combat?club=${club.id}`}>
                {t("web-club-host")}
              </a>
            )}
            <a href={`history?club=${club.id}`}>{t("web-club-history")}</a>
          </div>
        </Panel>
      </div>
      {belongs(club) && (
        <div class="stack">
          {club.code && (
            <Panel title={t("web-club-invite")}>
              <Invitation page="c" code={club.code} />
            </Panel>
          )}
          <div class="row asking">
            <Confirm
              label={t("web-club-leave")}
              question={t("web-club-really-leave")}
              warning={club.closed ? t("web-club-leave-closed") : undefined}
              onConfirm={leave}
            />
          </div>
        </div>
      )}
    </div>
  );
}
