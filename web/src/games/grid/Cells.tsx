/** What a cell of the grid holds: a card, a badge on a card, or room for one. */

import type { JSX } from "preact";
import { Badge } from "../../cards/Badge.tsx";
import { CardFace, OUTLINE, TILED } from "../../cards/Card.tsx";
import { cardName, type Deck } from "../../cards/decks.ts";
import { classes } from "../../ui/classes.ts";
import { diamond, type Point, translate } from "../../ui/shapes.ts";
import { t } from "../../words/index.ts";
import { Spot } from "../Spots.tsx";
import { type Gap, type Lay, placeName } from "./layout.ts";

const ROOM = diamond(52, 65.5);

export interface Tile extends Lay {
  /** A few characters to pin on the card, and what they mean. */
  badge?: { text: string; meaning: string; class?: string };
}

interface TileProps {
  tile: Tile;
  at: Point;
  deck: Deck;
  plain: boolean;
  newest: boolean;
}

export function LaidCard({ tile, at, deck, plain, newest }: TileProps): JSX.Element {
  const { card, badge } = tile;
  const laid = { card: cardName(card, deck), cell: placeName(tile) };
  const label = badge
    ? t("web-grid-card-badged", { ...laid, meaning: badge.meaning })
    : t("web-grid-card", laid);
  return (
    // biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: an SVG group is not interactive.
    <g role="img" aria-label={label} transform={`${translate(at)} ${TILED}`}>
      <g class={classes(newest && "landing")}>
        <CardFace card={card} deck={deck} plain={plain} />
      </g>
      {newest && <path class="newest" d={OUTLINE} />}
    </g>
  );
}

/** A card as it would lie, had the better move been made. */
export function BetterCard({ tile, at, deck, plain }: Omit<TileProps, "newest">): JSX.Element {
  return (
    <g transform={`${translate(at)} ${TILED}`} data-better={placeName(tile)}>
      <g opacity={0.75}>
        <CardFace card={tile.card} deck={deck} plain={plain} />
      </g>
      <path class="better-mark" d={OUTLINE} />
    </g>
  );
}

export function TileBadge({
  tile: { badge },
  at,
}: Pick<TileProps, "tile" | "at">): JSX.Element | null {
  if (!badge) return null;
  return <Badge at={{ x: at.x + 41, y: at.y + 4 }} class={badge.class} text={badge.text} />;
}

interface GapProps {
  gap: Gap;
  at: Point;
  deck: Deck;
  /** The rank that it calls for; empty if a sequence reaches it but calls for none. */
  call: string | undefined;
  lit: boolean;
  hinted: boolean;
  onPick(): void;
}

export function EmptyCell({ gap, at, deck, call, lit, hinted, onPick }: GapProps): JSX.Element {
  const name = placeName(gap);
  const face = (
    <>
      <path d={ROOM} />
      {call && <text y={8}>{call}</text>}
      <text class="place" y={call ? 34 : 8}>
        {gap.cell.x},{gap.cell.y}
      </text>
    </>
  );
  if (!lit) {
    return (
      // biome-ignore lint/a11y/noStaticElementInteractions: it only asks why not, which the keyboard does by typing the move.
      <g
        class={classes("gap", call !== undefined && "reached")}
        transform={translate(at)}
        data-gap={name}
        onClick={onPick}
      >
        {face}
      </g>
    );
  }
  const label = t("web-grid-lay", {
    side: gap.side,
    neighbour: cardName(gap.neighbour, deck),
    cell: name,
  });
  return (
    <Spot
      name={name}
      label={label}
      at={at}
      class={classes("gap lit", hinted && "hinted")}
      target
      onPick={onPick}
    >
      {face}
    </Spot>
  );
}
