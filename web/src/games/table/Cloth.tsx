/** All that lies on a table, drawn to fit. One too large to play at that size can be zoomed. */

import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { HALF } from "../../cards/Card.tsx";
import { classes } from "../../ui/classes.ts";
import { type Point, polyline } from "../../ui/shapes.ts";
import { useSize } from "../../ui/use-size.ts";
import { words } from "../../words/bundle.ts";
import { t } from "../../words/index.ts";
import type { Turn } from "../game.ts";
import { useCamera } from "../grid/use-camera.ts";
import { Zoom } from "../grid/Zoom.tsx";
import { travel } from "../motion.ts";
import { arrange, type Scene, scaleToFit } from "./arrange.ts";
import { type Block, blocksOf, LINE, PITCH, type Place } from "./blocks.ts";
import { contentsOf } from "./contents.ts";
import { type Flights, flightsOf } from "./flights.ts";
import { Marks } from "./Marks.tsx";
import { Rim } from "./Rim.tsx";
import { Bed, clipped, Lying } from "./Things.tsx";
import type { Picking } from "./use-picking.ts";
import { type Fan, type Pile, type Table, touchesOf } from "./vocabulary.ts";

/** The margin, and the least width of what is to be picked, in pixels. */
const [MARGIN, FINGER] = [6, 30];
/** The least height of a line of writing, in pixels. */
const LEGIBLE = 14;
const GREATEST_SCALE = 1.8;
/** Below this scale a card's own design cannot be read. */
const PLAIN_BELOW = 0.45;

/** The last move, as a table shows it. */
export interface Touch {
  seat: number | null;
  touches: string[];
}

interface ClothProps {
  table: Table;
  turn: Turn;
  last: Touch | null;
  /** The hand that the viewer holds. */
  own: Fan | undefined;
  picking: Picking;
  pileInWords?(pile: Pile): string;
}

/** Sets the table out, and again with more room for the writing if that came out too small. */
function sceneOf(blocks: (line: number) => Block[], room: Point): Scene & { line: number } {
  const scene = arrange(blocks(LINE), room);
  const line = Math.min(LEGIBLE / scaleToFit(scene.size, room), 2 * LINE);
  return line > LINE ? { ...arrange(blocks(line), room), line } : { ...scene, line: LINE };
}

function Ground({ block, line }: { block: Block; line: number }): JSX.Element {
  const { name, titled, corner, size, lines } = block;
  const top = corner.y + (titled ? line : 0);
  return (
    <>
      {titled && (
        <text class="title" x={corner.x + size.x / 2} y={top - line * 0.25}>
          {clipped(name, Math.floor(size.x / (line * 0.36)))}
        </text>
      )}
      {lines && (
        <>
          <rect
            class="slab"
            x={corner.x}
            y={top}
            width={size.x}
            height={corner.y + size.y - top}
            rx={14}
          />
          <path class="lines" d={lines.map(polyline).join("")} />
        </>
      )}
    </>
  );
}

export function Cloth({ table, turn, last, own, picking, pileInWords }: ClothProps): JSX.Element {
  const { ply, names, legal, hint, better, slip, pending } = turn;
  const box = useRef<HTMLDivElement>(null);
  const size = useSize(box);
  const room = { x: Math.max(size.x - 2 * MARGIN, 1), y: Math.max(size.y - 2 * MARGIN, 1) };
  const { blocks, places, line, ...scene } = useMemo(
    () => sceneOf((line) => blocksOf(table, own, names, line), room),
    [table, own, names.join(), room.x, room.y, words.value],
  );
  const scale = Math.min(scaleToFit(scene.size, room), GREATEST_SCALE);
  const fitted = {
    scale,
    x: (size.x - scene.size.x * scale) / 2,
    y: (size.y - scene.size.y * scale) / 2,
  };
  const hasBoard = blocks.some(({ lines }) => lines);
  const isCramped = size.x > 0 && scale * (hasBoard ? PITCH : 2 * HALF.x) < FINGER;
  const camera = useCamera(fitted);
  const shot = isCramped ? camera.shot : fitted;
  const plain = shot.scale < PLAIN_BELOW;

  const shown = useRef<{ ply: number; places: Place[] }>(undefined);
  const flights = useMemo((): Flights => {
    const before = shown.current;
    // Nothing flies backwards, or across a jump in a replay.
    if (!before || !last || ply < before.ply || ply > before.ply + names.length) return new Map();
    const edge = last.seat === turn.seat ? size.y - shot.y : -shot.y;
    const hand = { x: scene.size.x / 2, y: edge / shot.scale };
    return flightsOf(before.places, places, last.touches, hand);
  }, [table]);
  const fliers = useRef(new Map<string, SVGGElement | null>()).current;
  useLayoutEffect(() => {
    shown.current = { ply, places };
  });
  useLayoutEffect(() => {
    for (const [id, stops] of flights) {
      const flier = fliers.get(id);
      if (flier) travel(flier, stops);
    }
  }, [flights]);

  // What flies passes over the rest, and goes on doing so when the server confirms its move.
  const height = ({ id, key }: Place): number =>
    flights.has(id) ? places.length : (last?.touches.indexOf(key) ?? -1);
  const hinted = touchesOf(table, hint).slice(picking.isOwn ? picking.picks.length : -1);
  const marks = { table, places, plain };
  return (
    <div class="spread-out" ref={box}>
      {/* biome-ignore lint/a11y/useSemanticElements: a drawing cannot be a fieldset. */}
      <svg
        class={classes("shared", isCramped && "steerable")}
        style={{ "--line-height": `${line}px`, "--pixel": `${1 / shot.scale}px` }}
        role="group"
        aria-label={t("web-shared-cloth")}
        data-fine={hasBoard || isCramped || undefined}
        {...(isCramped && camera.handlers)}
      >
        {size.x > 0 && (
          <g transform={`translate(${shot.x} ${shot.y}) scale(${shot.scale})`}>
            {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: nothing in it takes the focus. */}
            <g aria-hidden="true">
              {blocks.map((block, i) => (
                <Ground key={i} block={block} line={line} />
              ))}
              {places.map((place) => (
                <Bed key={place.id} place={place} line={line} />
              ))}
              {places
                .toSorted((a, b) => height(a) - height(b))
                .map((place) => (
                  <Lying
                    key={place.id}
                    place={place}
                    deck={table.deck}
                    plain={plain}
                    flier={height(place) >= 0 ? (g) => void fliers.set(place.id, g) : undefined}
                  />
                ))}
            </g>
            {blocks.map((block, i) => (
              // biome-ignore lint/a11y/useSemanticElements lint/a11y/noInteractiveElementToNoninteractiveRole: this is a part of one.
              <g key={i} role="group" aria-label={block.name}>
                {block.places.map((place) => (
                  <Rim
                    key={place.id}
                    place={place}
                    state={
                      (place.kind === "pile" && pileInWords?.(place.pile)) ||
                      contentsOf(place, table.deck, names)
                    }
                    picking={legal.length > 0 ? picking : undefined}
                    hinted={hinted.includes(place.key)}
                    isNews={last?.seat !== turn.seat}
                    touched={!!last?.touches.includes(place.key)}
                  />
                ))}
              </g>
            ))}
            {/* biome-ignore lint/a11y/noAriaHiddenOnFocusable: nothing in it takes the focus. */}
            <g aria-hidden="true">
              {pending && <Marks {...marks} move={pending} as="pending" />}
              {slip && <Marks {...marks} move={slip} as="wrong" />}
              {better && <Marks {...marks} move={better} as="better" />}
            </g>
          </g>
        )}
      </svg>
      {isCramped && <Zoom camera={camera} size={size} />}
    </div>
  );
}
