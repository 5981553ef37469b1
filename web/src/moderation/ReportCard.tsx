/** One report: who said what of whom, its evidence, what was done, and what else can be. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Schemas } from "../api/types.ts";
import { useFetched } from "../api/use-fetched.ts";
import { day, moment } from "../ui/words.ts";
import { rich, t } from "../words/index.ts";
import { ActButtons, ON_PLAYER } from "./ActButtons.tsx";
import type { Kind } from "./ActDialog.tsx";
import { ActEntry } from "./ActEntry.tsx";
import { useCurrent } from "./acting.ts";
import { Evidence } from "./Evidence.tsx";
import { Who } from "./Who.tsx";

type Report = Schemas["Report"];

/** The act that closed it, and any others on it among the player's latest. */
function useActsOn({ id, player, closed_by }: Report, any: boolean): Schemas["Act"][] {
  const latest = useCurrent(
    useFetched("/api/v1/moderation/acts", any ? { query: { player: player.id } } : null),
  );
  const closing = useCurrent(
    useFetched("/api/v1/moderation/acts/{id}", closed_by ? { path: { id: closed_by } } : null),
  );
  const others = latest.data?.acts.filter((act) => act.report === id && act.id !== closed_by) ?? [];
  return closing.data ? [...others, closing.data] : others;
}

function Case({ report }: { report: Report }): JSX.Element {
  const { id, player, evidence, match, line } = report;
  const [actedOn, setActedOn] = useState(report.closed_by !== null);
  const acts = useActsOn(report, actedOn);
  const stands = (kind: Kind): boolean => acts.some((act) => act.kind === kind && !act.undone);
  // Of all undoings, only that of a dismissal opens a report again.
  const open =
    !actedOn || (acts.length > 0 && acts.every((act) => act.kind === "dismiss" && act.undone));
  const said = evidence.find(({ number }) => number === line);
  const removed = said?.removed || stands("remove_line");
  const kinds: (Kind | false)[] = [
    !!said && !removed && "remove_line",
    ...ON_PLAYER,
    open && "dismiss",
  ];
  return (
    <div class="stack">
      <Evidence lines={evidence} reported={said} removed={removed} />
      {match && (
        <p>
          <a href={`match/${match}`}>{t("web-desk-match")}</a>
        </p>
      )}
      <ActButtons
        kinds={kinds.filter((kind) => kind !== false)}
        player={player}
        said={said}
        report={id}
        onActed={() => setActedOn(true)}
      />
      {acts.length > 0 && <h3>{t("web-queue-outcome")}</h3>}
      {acts.map((act) => (
        <ActEntry key={act.id} act={act} />
      ))}
    </div>
  );
}

export function ReportCard({ report }: { report: Report }): JSX.Element {
  const { subject, player, reporter, reason, at, kept_until } = report;
  const [unfolded, setUnfolded] = useState(false);
  return (
    <section class="panel report">
      <div>
        <h2>{rich("web-queue-about", { subject, player: <Who player={player} /> })}</h2>
        <small class="muted">
          {rich("web-queue-filed", {
            reporter: <Who player={reporter} />,
            time: moment(at),
            day: day(kept_until),
          })}
        </small>
      </div>
      {reason && (
        <blockquote class="quoted">
          <bdi>{reason}</bdi>
        </blockquote>
      )}
      {report.closed_by ? (
        <details onToggle={() => setUnfolded(true)}>
          <summary>{t("web-queue-details")}</summary>
          {unfolded && <Case report={report} />}
        </details>
      ) : (
        <Case report={report} />
      )}
    </section>
  );
}
