/** The page of one match, through its lobby, its play and its replay. */

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { go } from "../app/router.ts";
import { lazy } from "../ui/lazy.tsx";
import { DeadEnd, Waiting } from "../ui/Page.tsx";
import { t } from "../words/index.ts";
import { show } from "./calls.ts";
import { codeIn } from "./code.ts";
import { LiveMatch } from "./live.ts";
import { lastRefusal } from "./log.ts";
import { Play } from "./Play.tsx";
import { endingOf } from "./story.ts";

const Lobby = lazy(() => import("./Lobby.tsx"));

export default function MatchPage({ name }: { name: string }): JSX.Element {
  const code = codeIn(name);
  return code ? (
    <Found name={code} />
  ) : (
    <DeadEnd title={t("web-match-not-shown")} why={t("web-match-not-a-code")} />
  );
}

function Found({ name }: { name: string }): JSX.Element {
  const live = useMemo(() => new LiveMatch(name), [name]);
  useLayoutEffect(() => show(live), [live]);
  const match = live.match.value;

  // Only a rematch agreed just now is followed, so that the back button can return here.
  const known = useRef(match?.rematch);
  useEffect(() => {
    const mayFollow =
      match && (match.seat !== null || (!match.private && match.spectators === "anyone"));
    if (known.current === null && match?.rematch && mayFollow) go(`match/${match.rematch}`);
    known.current = match?.rematch;
  }, [match?.rematch]);

  if (live.closed.value)
    return <DeadEnd title={t("web-match-not-shown")} why={live.closed.value} />;
  if (!match) return <Waiting />;
  if (match.view) return <Play live={live} match={match} view={match.view} />;
  const refusal = match.ending === "declined" ? lastRefusal(live.entries.value) : undefined;
  if (match.status !== "waiting")
    return (
      <DeadEnd title={t("web-match-never-began")} why={refusal ?? endingOf(match) ?? ""}>
        <p>
          <a href={`new/${match.game}`}>{t("web-match-new-table")}</a>
        </p>
      </DeadEnd>
    );
  // People keep their lobby, and its chat, up to the start.
  if (match.players.length === match.seats && !match.wait_for_all)
    return <Waiting>{t("web-match-setting")}</Waiting>;
  return <Lobby live={live} match={match} />;
}
