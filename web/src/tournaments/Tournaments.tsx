/** The page that lists tournaments: the player's own, and those of no club. */

import type { JSX } from "preact";
import { JoinForm } from "../pages/Join.tsx";
import { me } from "../state/session.ts";
import { Page, Panel } from "../ui/Page.tsx";
import { t } from "../words/index.ts";
import { TournamentList } from "./TournamentList.tsx";

export default function Tournaments(): JSX.Element {
  return (
    <Page title={t("web-events-title")} lead={t("web-events-lead")}>
      <p>
        <a class="button primary" href="tournaments/new">
          {t("web-events-new")}
        </a>
      </p>
      <div class="columns">
        <div class="stack">
          {me.value && (
            <Panel title={t("web-events-mine")}>
              <TournamentList key={me.value.id} filter={{ mine: true }} />
            </Panel>
          )}
          <Panel title={t("web-events-waiting")}>
            <TournamentList filter={{ status: "waiting" }} />
            <JoinForm />
          </Panel>
        </div>
        <div class="stack">
          <Panel title={t("web-events-playing")}>
            <TournamentList filter={{ status: "playing" }} />
          </Panel>
          <Panel title={t("web-events-finished")}>
            <TournamentList filter={{ status: "finished" }} />
          </Panel>
        </div>
      </div>
    </Page>
  );
}
