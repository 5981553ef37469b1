/** The decks, the boards and the rules sheets, as PDFs to print. */

import type { ComponentChildren, JSX } from "preact";
import { urlOf } from "../api/routes.ts";
import { amendQuery, route } from "../app/router.ts";
import type { Deck } from "../cards/decks.ts";
import { Spread } from "../cards/Spread.tsx";
import { type BoardKind, geometryOf, HOMES } from "../games/combat/geometry.ts";
import { boxOf, Tiling } from "../games/combat/Tiling.tsx";
import { gameIds, uiOf } from "../games/index.ts";
import { Segments } from "../ui/Form.tsx";
import { GameMark } from "../ui/GameMark.tsx";
import { Page, Panel, Problem } from "../ui/Page.tsx";
import { type Key, t } from "../words/index.ts";
import { PAPERS, type Paper, usualPaper } from "./paper.ts";
import "./print.css";

/** Each deck's name, and two cards that set it apart. */
const DECKS: [deck: Deck, name: Key, row: string][] = [
  ["standard", "web-print-standard", "KH . QS"],
  ["royal-ace", "web-print-royal-ace", "RD . 12C"],
  ["500", "web-print-500", "11H . JS"],
  ["zodiac", "web-print-zodiac", "QC . KH"],
];

const BOARDS: [board: BoardKind, name: Key][] = [
  ["diamond", "web-print-diamond"],
  ["classic", "web-print-classic"],
];

interface PieceProps {
  href: string;
  name: string;
  children: ComponentChildren;
}

function Piece({ href, name, children }: PieceProps): JSX.Element {
  return (
    <li>
      <a href={href} download>
        <span class="cloth">{children}</span>
        {name}
      </a>
    </li>
  );
}

function EmptyBoard({ board }: { board: BoardKind }): JSX.Element {
  const geometry = geometryOf(board, 0);
  return (
    <svg class="combat-board" viewBox={boxOf(geometry)} aria-hidden="true">
      <Tiling geometry={geometry} homes={HOMES} />
    </svg>
  );
}

export default function PrintPage(): JSX.Element {
  const asked = route.value.query.get("paper")?.trim().toLowerCase();
  const paper: Paper = PAPERS.find((id) => id === asked) ?? usualPaper();
  const query = { paper };
  return (
    <Page title={t("web-print-title")} lead={t("web-print-lead")}>
      {asked && asked !== paper && <Problem>{t("web-print-no-paper")}</Problem>}
      <Segments
        label={t("web-print-paper")}
        name="paper"
        options={PAPERS.map((id) => [id, t("web-print-paper-name", { paper: id })])}
        value={paper}
        help={t("web-print-paper-help")}
        onChange={(id) => amendQuery({ paper: id })}
      />
      <Panel title={t("web-print-decks")}>
        <p>{t("web-print-decks-about")}</p>
        <ul class="print-pieces">
          {DECKS.map(([deck, name, row]) => (
            <Piece
              key={deck}
              name={t(name)}
              href={urlOf("/api/v1/print/decks/{deck}", { path: { deck }, query })}
            >
              <Spread deck={deck} rows={[row, ". # ."]} />
            </Piece>
          ))}
        </ul>
      </Panel>
      <div class="columns">
        <Panel title={t("web-print-boards")}>
          <p>{t("web-print-boards-about")}</p>
          <ul class="print-pieces">
            {BOARDS.map(([board, name]) => (
              <Piece
                key={board}
                name={t(name)}
                href={urlOf("/api/v1/print/boards/{board}", { path: { board }, query })}
              >
                <EmptyBoard board={board} />
              </Piece>
            ))}
          </ul>
        </Panel>
        <Panel title={t("web-print-sheets")}>
          <p>{t("web-print-sheets-about")}</p>
          <ul class="print-sheets">
            {gameIds().map((game) => (
              <li key={game}>
                <a href={urlOf("/api/v1/print/rules/{game}", { path: { game }, query })} download>
                  <GameMark game={game} />
                  <bdi>{uiOf(game).name}</bdi>
                </a>
              </li>
            ))}
          </ul>
        </Panel>
      </div>
    </Page>
  );
}
