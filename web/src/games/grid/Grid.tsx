/** The table of Fantan and Cornerstones: tiled cards, and the cells that the picked card can take. */

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Deck } from "../../cards/decks.ts";
import { classes } from "../../ui/classes.ts";
import { useSize } from "../../ui/use-size.ts";
import { t } from "../../words/index.ts";
import { BetterCard, EmptyCell, LaidCard, type Tile, TileBadge } from "./Cells.tsx";
import { Compass } from "./Compass.tsx";
import { gapsAround, type Layout, layOf, layOut, placeName, scaleToFit } from "./layout.ts";
import { useCamera } from "./use-camera.ts";
import { Zoom } from "./Zoom.tsx";

/** Cards drawn smaller than this show one large index. */
const PLAIN_BELOW = 0.7;

/** The cards keep clear of the compass in the corners: either by its height, or by its width. */
const MARGINS = [
  { x: 56, y: 56 },
  { x: 160, y: 4 },
];

interface Fit {
  layout: Layout;
  scale: number;
}

interface GridProps {
  deck: Deck;
  columns: string;
  tiles: Tile[];
  /** The name of the place of the card laid last. */
  last: string | undefined;
  /** What to write in empty cells, by their names. */
  calls?: Map<string, string>;
  /** News to show over the table. */
  banner?: string;
  picked: string | null;
  legal: string[];
  hint: string | null;
  better?: string;
  play(move: string): void;
}

export function Grid(props: GridProps): JSX.Element {
  const { deck, tiles, picked, legal, play } = props;
  const stage = useRef<HTMLDivElement>(null);
  const size = useSize(stage);
  const gaps = gapsAround(tiles);
  const [wide, tall] = MARGINS.map((margin) => {
    const room = { x: Math.max(size.x - margin.x, 1), y: Math.max(size.y - margin.y, 1) };
    const layout = layOut([...tiles, ...gaps], room);
    return { layout, scale: Math.min(scaleToFit(layout.size, room), 1) };
  }) as [Fit, Fit];
  const { layout, scale } = tall.scale > wide.scale ? tall : wide;
  const { shot, ...camera } = useCamera({
    scale,
    x: (size.x - layout.size.x * scale) / 2,
    y: (size.y - layout.size.y * scale) / 2,
  });
  const better = props.better?.endsWith("@new") ? undefined : layOf(props.better, 0);

  return (
    <div class="stage cloth" ref={stage}>
      {/* biome-ignore lint/a11y/useSemanticElements: a drawing cannot be a fieldset. */}
      <svg class="grid" role="group" aria-label={t("web-grid")} data-fine {...camera.handlers}>
        {size.x > 0 && (
          <g
            class={classes(!camera.steered && "gliding")}
            style={{ transform: `translate(${shot.x}px, ${shot.y}px) scale(${shot.scale})` }}
          >
            {tiles.map((tile) => (
              <LaidCard
                key={placeName(tile)}
                tile={tile}
                at={layout.at(tile)}
                deck={deck}
                plain={shot.scale < PLAIN_BELOW}
                newest={placeName(tile) === props.last}
              />
            ))}
            {gaps.map((gap) => {
              const move = `${picked}@${placeName(gap)}`;
              const lit = legal.includes(move);
              return (
                <EmptyCell
                  key={lit ? move : placeName(gap)}
                  gap={gap}
                  at={layout.at(gap)}
                  deck={deck}
                  call={props.calls?.get(placeName(gap))}
                  lit={lit}
                  hinted={move === props.hint}
                  onPick={() => picked && play(move)}
                />
              );
            })}
            {better && (
              <BetterCard
                tile={better}
                at={layout.at(better)}
                deck={deck}
                plain={shot.scale < PLAIN_BELOW}
              />
            )}
            {tiles.map((tile) => (
              <TileBadge key={placeName(tile)} tile={tile} at={layout.at(tile)} />
            ))}
          </g>
        )}
      </svg>
      {props.banner && <p class="banner">{props.banner}</p>}
      <Compass columns={props.columns} />
      <Zoom camera={camera} size={size} />
    </div>
  );
}
