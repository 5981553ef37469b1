/** A game's illustrated rules, and the way into a guided first game. */

import type { JSX } from "preact";
import type { GameId, OwnGame } from "../api/types.ts";
import { gameIds, isOwn, uiOf } from "../games/index.ts";
import { described } from "../state/catalogue.ts";
import { Action } from "../ui/Action.tsx";
import { GameTabs } from "../ui/GameTabs.tsx";
import { Page } from "../ui/Page.tsx";
import { t } from "../words/index.ts";
import { beginGuide } from "./begin.ts";
import { guideOf } from "./guides.ts";
import { lessonOf } from "./lessons.ts";
import { OutsideRules } from "./OutsideRules.tsx";
import { FirstWay, Ways } from "./Ways.tsx";

function Taught({ game }: { game: OwnGame }): JSX.Element {
  const { Rules } = lessonOf(game);
  const guide = guideOf(game);
  const begun = guide && !guide.over;
  return (
    <>
      <div class="callout row">
        <p>{t("web-learn-invitation")}</p>
        {begun && (
          <a class="button primary" href={`match/${guide.code}`}>
            {t("web-learn-go-on")}
          </a>
        )}
        <Action primary={!begun} run={() => beginGuide(game)}>
          {begun ? t("web-learn-afresh") : t("web-learn-begin")}
        </Action>
      </div>
      <FirstWay game={game} />
      <Rules />
      <Ways game={game} />
    </>
  );
}

export default function Learn({ game }: { game: GameId }): JSX.Element {
  const { name, blurb } = uiOf(game);
  const description = described(game);
  return (
    <Page title={t("web-learn-title", { game: name })} lead={blurb}>
      <GameTabs games={gameIds()} current={game} path="learn" />
      {isOwn(game) ? <Taught game={game} /> : description && <OutsideRules game={description} />}
    </Page>
  );
}
