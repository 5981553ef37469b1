/** What can be done about a line of chat: muting or blocking its speaker, and reporting it. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { http } from "../api/http.ts";
import { reason } from "../api/refusal.ts";
import type { ChatLine } from "../api/types.ts";
import type { AtTable } from "../match/Controls.tsx";
import { ensurePlayer } from "../state/guest.ts";
import { notify } from "../state/notice.ts";
import { Action } from "../ui/Action.tsx";
import { playerName } from "../ui/Name.tsx";
import { Problem } from "../ui/Page.tsx";
import { t } from "../words/index.ts";
import { DossierLink } from "./DossierLink.tsx";
import { ReportForm } from "./ReportForm.tsx";

interface LineMenuProps extends AtTable {
  line: ChatLine;
  onDone(): void;
}

export default function LineMenu({ live, match, line, onDone }: LineMenuProps): JSX.Element {
  const { player, number, text } = line;
  const [report, setReport] = useState<"unasked" | "begun" | "sent">("unasked");
  const [error, setError] = useState<string | null>(null);

  async function shun(list: "mutes" | "blocks"): Promise<void> {
    try {
      await ensurePlayer();
      await http("PUT", `/api/v1/me/${list}/{player}`, { path: { player: player.id } });
      await live.resume();
      notify(
        t(list === "mutes" ? "web-line-muted" : "web-line-blocked", { name: playerName(player) }),
      );
      onDone();
    } catch (refused) {
      // The masthead's notice would be behind the dialog.
      setError(reason(refused));
    }
  }

  return (
    <>
      <blockquote class="quoted">
        <bdi>{text}</bdi>
      </blockquote>
      {report !== "unasked" && (
        <ReportForm
          player={player}
          at={{ match: match.code, line: number }}
          onSent={() => setReport("sent")}
        />
      )}
      {error && <Problem>{error}</Problem>}
      {report !== "begun" && (
        <div class="remedies">
          <Action sudden run={() => shun("mutes")}>
            {t("web-line-mute")}
          </Action>
          <small class="muted">{t("web-line-mute-help")}</small>
          <Action sudden run={() => shun("blocks")}>
            {t("web-line-block")}
          </Action>
          <small class="muted">{t("web-line-block-help")}</small>
          {report === "unasked" && (
            <>
              <button type="button" class="button" onClick={() => setReport("begun")}>
                {t("web-report")}
              </button>
              <small class="muted">{t("web-line-report-help")}</small>
            </>
          )}
        </div>
      )}
      <DossierLink player={player} />
    </>
  );
}
