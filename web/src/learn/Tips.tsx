/** The guide of a first game, who gives one tip at a time as each comes to matter, and a last word. */

import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { Kind, Match } from "../api/types.ts";
import type { TableProps } from "../games/game.ts";
import { isPatience } from "../games/index.ts";
import { playAtOnce } from "../match/start.ts";
import { Action } from "../ui/Action.tsx";
import { IconButton } from "../ui/Icon.tsx";
import { t } from "../words/index.ts";
import { beginGuide } from "./begin.ts";
import { type Guided, guideOf, setGuide } from "./guides.ts";
import { lessonOf } from "./lessons.ts";

function lastWord(match: Match): string {
  if (match.winners?.some((seat) => seat === match.seat)) return t("web-guide-won");
  return match.ending === "played_out" ? t("web-guide-lost") : t("web-guide-cut-short");
}

function NextSteps({ match }: { match: Guided }): JSX.Element {
  const { game } = match;
  const won = match.winners?.some((seat) => seat === match.seat);
  return (
    <div class="row">
      <Action primary run={() => playAtOnce(game)}>
        {t("web-guide-full-game")}
      </Action>
      {!won && <Action run={() => beginGuide(game)}>{t("web-guide-again")}</Action>}
      {won && isPatience(game) && <a href="daily">{t("web-guide-daily")}</a>}
      {won && !isPatience(game) && <a href={`new/${game}`}>{t("web-guide-invite")}</a>}
    </div>
  );
}

interface TipsProps {
  match: Guided;
  table: TableProps<Kind>;
  askHint(): Promise<void>;
}

export default function Tips({ match, table, askHint }: TipsProps): JSX.Element | null {
  const { game } = match;
  const { tips } = lessonOf(game);
  const guide = guideOf(game);
  const deciding = table.legal.length > 0;
  const over = match.ended_at !== null;

  useEffect(() => {
    if (guide && over && !guide.over) setGuide(game, { ...guide, over });
    if (!guide || !deciding || guide.ply === table.ply) return;
    const next = tips.findIndex(
      ({ when }, i) => !guide.read.includes(i) && (when?.(table) ?? true),
    );
    const read = next < 0 ? guide.read : [...guide.read, next];
    setGuide(game, { ...guide, read, tip: next < 0 ? null : next, ply: table.ply });
  }, [deciding, table.ply, over]);

  if (!guide) return null;
  const tip = tips[guide.tip ?? -1];
  const idle = guide.read.length === 0 ? t("web-guide-watch") : t("web-guide-play-on");
  return (
    <section class="callout tips" aria-label={t("web-guide")}>
      <p aria-live="polite">{over ? lastWord(match) : tip ? t(tip.says) : idle}</p>
      <IconButton name="close" label={t("web-guide-end")} onClick={() => setGuide(game, null)} />
      {over ? (
        <NextSteps match={match} />
      ) : (
        <div class="row">
          <Action run={askHint} disabled={!deciding}>
            {t("web-guide-show")}
          </Action>
          <small>{t("web-guide-progress", { tip: guide.read.length, tips: tips.length })}</small>
        </div>
      )}
    </section>
  );
}
