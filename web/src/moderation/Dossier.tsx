/** One player as a moderator sees them: what is in force, what they said, and what was done. */

import type { JSX } from "preact";
import { useFetched } from "../api/use-fetched.ts";
import { Name } from "../ui/Name.tsx";
import { DeadEnd, Page, Panel, Waiting } from "../ui/Page.tsx";
import { t } from "../words/index.ts";
import { ActButtons, ON_PLAYER } from "./ActButtons.tsx";
import { useCurrent } from "./acting.ts";
import { DeskSections, ForModerators } from "./Desk.tsx";
import { factsOf } from "./facts.ts";
import { Log } from "./Log.tsx";
import { Sayings } from "./Sayings.tsx";

function Opened({ name }: { name: string }): JSX.Element {
  const path = { player: name };
  const { data, error } = useCurrent(useFetched("/api/v1/moderation/players/{player}", { path }));
  if (!data) return error ? <DeadEnd title={t("web-dossier-failed")} why={error} /> : <Waiting />;
  const { player, moderator } = data;
  return (
    <Page title={t("web-moderation-link")} tab={player.name} narrow>
      <DeskSections current="players" />
      <section class="panel">
        <div>
          <h2>
            <Name player={player} plain />
          </h2>
          <p class="muted">{factsOf(data)}</p>
        </div>
        <p class="row links">
          <a href={`players/${player.id}`}>{t("web-dossier-profile")}</a>
          <a href={`history?player=${player.id}`}>{t("web-dossier-matches")}</a>
        </p>
        {moderator && <p>{t("web-dossier-untouchable")}</p>}
        {!moderator && player.kind !== "deleted" && (
          <ActButtons kinds={ON_PLAYER} player={player} />
        )}
      </section>
      <Panel title={t("web-dossier-acts")}>
        <Log player={player.id} />
      </Panel>
      <Panel title={t("web-dossier-said")}>
        <Sayings player={player.id} removable={!moderator} />
      </Panel>
    </Page>
  );
}

export default function Dossier({ name }: { name: string }): JSX.Element {
  return (
    <ForModerators>
      <Opened name={name} />
    </ForModerators>
  );
}
